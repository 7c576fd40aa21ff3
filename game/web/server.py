"""Serving the app with Granian."""

import errno
import os
import socket
from collections.abc import Callable

from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from game.web.settings import SettingError, Settings

# A request holds a thread until its body has arrived, so slow clients need many.
THREADS = 128
CONNECTIONS = 4096
STOP_SECONDS = 3


def serve(load_app: Callable[[], Flask], settings: Settings) -> None:
    address = _free_address(settings)
    server = Granian(
        "hyper2048",
        address=address,
        port=settings.port,
        interface=Interfaces.WSGI,
        workers=settings.workers,
        blocking_threads=THREADS,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
        log_access=settings.access_log,
    )
    host = f"[{address}]" if ":" in address else address
    url = f"http://{host}:{settings.port}{settings.base_path}/"
    server.on_startup(lambda: print(f"hyper2048 is at {url}", flush=True))
    server.serve(target_loader=load_app, wrap_loader=False)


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
