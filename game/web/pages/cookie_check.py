"""Telling blocked cookies from an old address that says "gone": neither comes with a cookie."""

from flask import Response, request, url_for

from game.rules.modes import Mode
from game.web.saved.note import NOTE_SECONDS, Note
from game.web.saved.visitor import Visitor
from game.web.text.notices import Notice


def start(visitor: Visitor, mode: Mode) -> Response | None:
    """If the address raises the question: a redirect that sets a cookie and names the time."""
    if request.args.get("notice") != Notice.GONE or _has_cookies(visitor):
        return None
    address = url_for("games.page", mode=mode, notice=Notice.NO_COOKIES, at=visitor.now // 1000)
    return visitor.send_to(address, Note())


def failed(visitor: Visitor) -> bool:
    """Whether this is where that redirect led just now, and the cookie didn't come."""
    started = request.args.get("at", 0, type=int)
    return abs(visitor.now // 1000 - started) < NOTE_SECONDS and not _has_cookies(visitor)


def _has_cookies(visitor: Visitor) -> bool:
    return visitor.has_games or visitor.note is not None
