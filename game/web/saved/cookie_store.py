"""Flask's session in a signed cookie, sent only when it changed and never refused for its age."""

from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SessionInterface, SessionMixin

from game.web.saved.signing import Cookie

# What a store hands over when something was saved that it can't read.
UNREADABLE = {"v": "unreadable"}


class GamesSession(dict[str, Any], SessionMixin):
    """Whoever changes it sets `modified`."""

    modified = False
    by_old_key = False

    @property
    def permanent(self) -> bool:
        return "kept" in self

    @permanent.setter
    def permanent(self, value: bool) -> None:
        self.pop("kept", None)
        if value:
            self["kept"] = "1"


class CookieStore(SessionInterface):
    def __init__(self, cookie: Cookie) -> None:
        self._cookie = cookie

    def open_session(self, app: Flask, request: Request) -> GamesSession:
        value = self._cookie.received(request)
        if not value:
            return GamesSession()
        unsealed = self._cookie.seal.open(value)
        if unsealed is None:
            return GamesSession(UNREADABLE)
        session = GamesSession(unsealed.parts)
        session.by_old_key = unsealed.by_old_key
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified and session:
            value = self._cookie.seal.close(session)
            self._cookie.send(response, value, session.permanent, request.is_secure)
