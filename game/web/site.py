"""What every request of one app shares."""

from collections.abc import Callable
from dataclasses import dataclass
from time import time_ns

from flask import current_app

from game.web.saved.signing import Cookie
from game.web.settings import Settings

# The time in milliseconds since 1970.
Clock = Callable[[], int]


def system_clock() -> int:
    return time_ns() // 1_000_000


@dataclass(frozen=True)
class Site:
    settings: Settings
    clock: Clock
    games_cookie: Cookie
    records_cookie: Cookie


def current_site() -> Site:
    site: Site = current_app.extensions["site"]
    return site
