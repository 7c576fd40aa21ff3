"""Two ways to build the Dockerfile and run the image, each on one volume and on loopback."""

import json
import os
import shutil
import signal
import subprocess
import sys
from ast import literal_eval
from pathlib import Path

import pytest

from tests.hosting.commands import run
from tests.servers import LOOPBACK, ROOT, Program, system_program

NAME = f"hyper2048-check-{os.getpid()}"
STAND_IN = "localhost/hyper2048-stand-in"


def find_engine(folder):
    return Docker() if shutil.which("docker") and succeeds("docker", "info") else Buildah(folder)


def succeeds(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


class Docker:
    def build(self):
        """Returns the image's configuration."""
        run("docker", "build", "--tag", NAME, ROOT)
        return json.loads(run("docker", "image", "inspect", NAME))[0]["Config"]

    def container(self, port):
        options = [f"--publish={LOOPBACK}:{port}:{port}", f"--env=PORT={port}", "--read-only"]
        volume = f"--volume={NAME}:/data"
        return Program(["docker", "run", "--rm", f"--name={NAME}", volume, *options, NAME], port)

    def inside(self, port, *command):
        return ["docker", "exec", f"--env=PORT={port}", NAME, *command]

    def terminate(self, container):
        run("docker", "kill", "--signal=TERM", NAME)

    def clean_up(self):
        for kind in ("container", "volume", "image"):
            succeeds("docker", kind, "rm", "--force", NAME)


class Buildah:
    """Needs neither a daemon nor a registry. A container shares the machine's network."""

    def __init__(self, folder):
        if os.geteuid() != 0:
            pytest.fail("No Docker engine answers, and buildah with debootstrap needs root.")
        self.buildah = [system_program("buildah"), "--storage-driver=vfs"]
        self.folder, self.volume = folder, folder / "volume"

    def build(self):
        """Returns the image's configuration."""
        if not succeeds(*self.buildah, "inspect", "--type=image", STAND_IN):
            self._make_stand_in()
        options = ["--isolation=chroot", "--format=docker", "--pull-never", *self._pip_mounts()]
        run(*self.buildah, "build", *options, f"--build-arg=BASE={STAND_IN}", f"--tag={NAME}", ROOT)
        image = json.loads(run(*self.buildah, "inspect", "--type=image", NAME))
        self.config = image["Docker"]["config"]
        return self.config

    def container(self, port):
        succeeds(*self.buildah, "rm", NAME)
        run(*self.buildah, "from", "--pull-never", f"--name={NAME}", NAME)
        if not self.volume.exists():  # Docker fills a new volume from the image, owner included.
            run("cp", "--archive", Path(run(*self.buildah, "mount", NAME), "data"), self.volume)
        return Program(self.inside(port, *self.config["Entrypoint"]), port)

    def inside(self, port, *command):
        # Buildah has no read-only root. These are the other places where the user could write.
        (empty := self.folder / "empty").mkdir(exist_ok=True)
        closed = [f"--volume={empty}:{path}:ro" for path in ("/tmp", "/var/tmp", "/dev/shm")]
        options = [f"--env=PORT={port}", f"--env=BIND_HOST={LOOPBACK}", "--isolation=chroot"]
        volume = f"--volume={self.volume}:/data"
        return [*self.buildah, "run", *options, *closed, volume, NAME, "--", *command]

    def terminate(self, container):
        """Signal the entry point alone, as Docker does. Buildah's own helpers stand above it."""
        process = Path("/proc", str(container.process.pid))
        while (process / "comm").read_text() != "hyper2048\n":
            (child,) = "".join(map(Path.read_text, process.glob("task/*/children"))).split()
            process = Path("/proc", child)
        os.kill(int(process.name), signal.SIGTERM)

    def clean_up(self):
        succeeds(*self.buildah, "rm", NAME)
        succeeds(*self.buildah, "rmi", NAME)

    def _make_stand_in(self):
        """The Debian and Python of the official base. It is kept for the next run."""
        packages = "--include=python3-venv,python-is-python3,ca-certificates"
        run(*self.buildah, "from", f"--name={NAME}", "scratch")
        root = run(*self.buildah, "mount", NAME)
        run(system_program("debootstrap"), "--variant=minbase", packages, "trixie", root)
        run(*self.buildah, "config", "--env=PATH=/usr/local/bin:/usr/bin:/usr/sbin", NAME)
        run(*self.buildah, "commit", "--rm", NAME, STAND_IN)

    def _pip_mounts(self):
        """Let the build's pip find and trust the index that this machine's pip uses."""
        lines = run(sys.executable, "-m", "pip", "config", "list").splitlines()
        pairs = (line.partition("=")[::2] for line in reversed(lines))  # The environment wins.
        found = {name.rpartition(".")[2]: literal_eval(value) for name, value in pairs}
        names = found.keys() & {"index-url", "trusted-host", "proxy", "cert"}
        config = self.folder / "pip.conf"
        config.write_text("\n".join(["[global]", *(f"{name} = {found[name]}" for name in names)]))
        mounts = [f"--volume={config}:/etc/pip.conf:ro"]
        if "cert" in found:
            mounts.append(f"--volume={found['cert']}:{found['cert']}:ro")
        return mounts
