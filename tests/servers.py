"""Real programs on loopback, started and stopped by the tests."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.web.settings import PARSERS
from tests.saved import KEY

ROOT = Path(__file__).resolve().parent.parent
LOOPBACK = "127.0.0.1"

# Each pytest worker draws from a range of its own, below the ports that the system hands out.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw-1")[2:]) + 1
_ports = iter(range(12_000 + (os.getpid() % 8 * 5 + _WORKER % 5) * 400, 32_000))


# Rooms must not be written to the data folder of whoever runs the tests.
DATA_DIR = tempfile.TemporaryDirectory()


def free_port():
    for port in _ports:
        with socket.socket() as probe, suppress(OSError):
            probe.bind((LOOPBACK, port))
            return port
    raise AssertionError("no free port")


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def system_program(name):
    """The program's path. CI must have it; elsewhere the test is skipped, saying why."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def clean_environment(**settings):
    """This process's environment with the product's settings replaced by these."""
    inherited = {name: text for name, text in os.environ.items() if name not in PARSERS}
    return (
        inherited
        | {"DATA_DIR": DATA_DIR.name}
        | {name: str(value) for name, value in settings.items()}
    )


class Program:
    """A server process and its children. Use it in a `with` block."""

    def __init__(self, command, port, env=None, cwd=ROOT):
        self.command, self.port, self.env, self.cwd = command, port, env, cwd
        self.url = f"http://{LOOPBACK}:{port}"
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._log.close()

    @property
    def output(self):
        self._log.seek(0)
        return self._log.read()

    @property
    def workers(self):
        """The ids of its living children."""
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
        rows = map(str.split, listing.splitlines())
        own = str(self.process.pid)
        return [int(pid) for pid, parent, state in rows if parent == own and "Z" not in state]

    def start(self):
        self.process = subprocess.Popen(
            self.command,
            env=self.env,
            cwd=self.cwd,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        wait_until(lambda: listening(self.port) or self.process.poll() is not None, self.command)
        assert self.process.poll() is None, self.output
        return self

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not listening(self.port), "the port to close")


def game_server(**settings):
    """`python app.py` with these settings, and the tests' key unless they say otherwise."""
    settings = {"PORT": free_port(), "SECRET_KEY": KEY, **settings}
    return Program([sys.executable, "app.py"], settings["PORT"], clean_environment(**settings))


def python_server(*arguments):
    port = free_port()
    env = clean_environment(PORT=port, FLASK_RUN_PORT=port, SECRET_KEY=KEY)
    return Program([sys.executable, *arguments], port, env)


def redis_server(folder, *more):
    """A Redis that keeps its data in `folder`, so that it outlives a kill."""
    port = free_port()
    options = ["--bind", LOOPBACK, "--port", str(port), "--dir", str(folder), "--appendonly", "yes"]
    server = Program([system_program("redis-server"), *options, *more], port)
    server.url = f"redis://{LOOPBACK}:{port}/0"
    return server
