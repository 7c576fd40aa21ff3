"""Which threads run a view, so that a move never waits behind a page or a review.

A view names its pool with `@runs_in`. Without that it runs in PAGES, where it may block.
"""

from collections.abc import Callable
from typing import Any, TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Flask, current_app, request
from werkzeug.exceptions import HTTPException

from game.web.hosting.limits import REFUSAL
from game.web.hosting.pools import Pool
from game.web.http.gateway import own_path
from game.web.settings import Settings

EVENT_LOOP = None  # The quickest, but only for a view that never waits for a disk or a network.
PAGES = Pool(threads=1)
# One thread, so that people who open the same link together find the first one's review ready.
# The timeout lets a whole class open their own reviews at once.
REVIEWS = Pool(threads=1, timeout=30)
ONE_POSITION = Pool(threads=1, timeout=3)  # A hint, a typed board or a cached review's step.
# One thread, so that a worker's racers never overtake each other's writes.
ROOMS = Pool(threads=1, timeout=5)
LEARNERS = Pool(threads=1, timeout=5)  # Each move in Learn takes a search.
REDIS = Pool(threads=16, timeout=5)

View = TypeVar("View", bound=Callable[..., Any])


def runs_in(pool: Pool | Callable[..., Pool | None] | None) -> Callable[[View], View]:
    """Name a view's pool, or a function that chooses it from the view's arguments."""

    def mark(view: View) -> View:
        vars(view)["pool"] = pool
        return view

    return mark


def uses_games(view: View) -> View:
    """Mark a view that needs the visitor's games. Only these views wait for Redis."""
    vars(view)["uses_games"] = True
    return view


def choose_pool(settings: Settings, app: Flask, environ: WSGIEnvironment) -> Pool | None:
    if REFUSAL in environ:
        return PAGES
    marks, arguments = _find_view(app, own_path(environ, settings), environ["REQUEST_METHOD"])
    named = marks.get("pool", PAGES)
    pool: Pool | None = named(**arguments) if callable(named) else named
    waits_for_redis = settings.redis_url and "uses_games" in marks
    return REDIS if waits_for_redis and pool in (EVENT_LOOP, PAGES) else pool


def view_uses_games() -> bool:
    """Flask opens the session before it routes the request, so this looks the view up itself."""
    marks, _ = _find_view(current_app, request.path, request.method)
    return "uses_games" in marks and REFUSAL not in request.environ


def _find_view(app: Flask, path: str, method: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return what the decorators set on the view for that path, and the view's arguments."""
    try:
        endpoint, arguments = app.url_map.bind("").match(path, method)
    except HTTPException:
        return {}, {}
    return vars(app.view_functions[endpoint]), dict(arguments)
