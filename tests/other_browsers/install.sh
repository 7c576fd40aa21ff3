#!/bin/sh
# Installs the browsers of `make test-browsers`. $1 is the folder for Firefox.
set -eu
packages="python3-pyqt5.qtwebengine python3-pyqt6.qtwebengine webkit2gtk-driver w3m xvfb scrot
    fonts-liberation libgtk-3-0 libdbus-glib-1-2 libxt6 libasound2"

grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release || {
    echo "make test-browsers needs Debian 12, whose Qt packages hold Chromium 87 and 102." >&2
    exit 1
}
if ! dpkg -s $packages >/dev/null 2>&1; then
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
fi
if [ ! -x "$1/bin/geckodriver" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "make test-browsers needs micromamba, mamba or conda, to install Firefox 102." >&2
        exit 1
    }
    "$conda" create -y -q -p "$1" --override-channels -c conda-forge firefox=102 geckodriver=0.33
fi
