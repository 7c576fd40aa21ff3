#!/bin/sh
# Makes sure that the browser tests have a Chromium. $1 is the virtual environment's bin folder.
set -eu
for name in chromium-headless-shell chromium chromium-browser; do
    if command -v "$name" >/dev/null; then
        exit 0
    fi
done
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell fonts-wqy-microhei
elif [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    "$1/playwright" install --with-deps chromium
else
    "$1/playwright" install chromium
fi
