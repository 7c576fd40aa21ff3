"""What a worker process does before it serves."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from threading import Thread

from flask import Flask

# From glibc's malloc.h.
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def start_worker(load_app: Callable[[], Flask]) -> Flask:
    _share_one_heap()
    if parent := multiprocessing.parent_process():
        # The terminal's signals reach workers too, just ahead of their parent's SIGTERM. With two
        # pending, one of Granian's own threads takes them and the worker sleeps on.
        if hasattr(signal, "pthread_sigmask"):
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})
        Thread(target=_end_with, args=(parent,), daemon=True).start()
    return load_app()


def _end_with(parent: BaseProcess) -> None:
    """A killed parent can't stop its workers, and they would keep the port."""
    parent.join()
    os._exit(1)


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each keeps the most that it ever needed."""
    # Other systems have no mallopt, and a Python may be built without ctypes.
    with suppress(ImportError, AttributeError, OSError, TypeError):
        from ctypes import CDLL

        mallopt = CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 64 * 1024)  # Larger blocks go back to the system when freed.
