"""Serving the app with Granian."""

import errno
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from flask import Flask
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from game.web.hosting.worker import start_worker
from game.web.settings import SettingError, Settings

# A request holds a thread until its body has arrived, so slow clients need many. Each costs memory.
THREADS = 40
CONNECTIONS = 4096
STOP_SECONDS = 3

# "Every address" isn't one that a browser can open.
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class _Server(Granian):  # type: ignore[misc,valid-type]
    base_path = ""
    under_nohup = False

    def signal_handler_reload(self, *_: Any) -> None:
        """SIGHUP: the terminal has closed. Granian would restart its workers and stay."""
        if not self.under_nohup:
            self.signal_handler_interrupt()

    def startup(self, *arguments: Any) -> None:
        """Print the address only once it works: Granian's own hook runs before workers listen."""
        super().startup(*arguments)
        bound: str = self.bind_addr
        address, port = _LOOPBACK_OF.get(bound, bound), self.bind_port
        host = f"[{address}]" if ":" in address else address
        reach = "" if address == bound else " and at this machine's other addresses"
        while not self.main_loop_interrupt.wait(0.01):
            with suppress(OSError), socket.create_connection((address, port), timeout=1):
                print(f"hyper2048 is at http://{host}:{port}{self.base_path}/{reach}", flush=True)
                return


def serve(load_app: Callable[[], Flask], settings: Settings) -> None:
    server = _Server(
        "hyper2048",
        address=_free_address(settings),
        port=settings.port,
        interface=Interfaces.WSGI,
        workers=settings.workers,
        blocking_threads=THREADS,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        http=HTTPModes.http1,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
        log_access=settings.access_log,
    )
    server.base_path = settings.base_path
    server.under_nohup = os.name == "posix" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    server.serve(target_loader=partial(start_worker, load_app), wrap_loader=False)


def _free_address(settings: Settings) -> str:
    """Granian shares its port with any other copy, so a busy one has to be found beforehand."""
    host, port = settings.bind_host, settings.port
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind(address)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise SettingError(f"PORT {port} is already in use: choose another.") from None
        if code == errno.EACCES:
            raise SettingError(f"PORT {port} needs privileges: choose one above 1023.") from None
        raise SettingError(f"BIND_HOST {host} isn't an address of this machine.") from None
    return str(address[0])
