"""Clients in a process of their own, so that they don't share the measured player's interpreter."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import Event, Pool

_stop = None


@contextmanager
def running(clients, allowed, lead_seconds=3):
    """Each client takes an event that stops it, and returns a count of the statuses that it got."""
    stop = Event()
    with Pool(1, _take, (stop,)) as pool:
        counting = pool.apply_async(_run_all, (clients,))
        time.sleep(lead_seconds)
        yield
        stop.set()
        statuses = counting.get()
    assert statuses[200], statuses
    assert set(statuses) <= allowed, statuses


def _take(stop):
    global _stop
    _stop = stop


def _run_all(clients):
    with ThreadPoolExecutor(len(clients)) as threads:
        return sum(threads.map(lambda client: client(_stop), clients), Counter())
