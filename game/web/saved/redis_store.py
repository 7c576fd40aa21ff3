"""Games in Redis, through Flask-Session. The cookie then holds only a random id."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any, cast

from flask import Flask, Request, Response, request
from flask import session as current_session
from flask_session.base import ServerSideSessionInterface
from redis import Redis, RedisError

from game.rules.modes import MODES
from game.web.http.repeating import ask_to_repeat
from game.web.saved import format1, redis_games
from game.web.saved.cookies import GAMES, Cookies
from game.web.saved.entries import UNREADABLE, read_entries, write_entries
from game.web.saved.redis_games import OvertakenError, Stored, as_text
from game.web.saved.session import PERMANENT, GamesSession

KEY_PREFIX = "hyper2048:"

_ID = re.compile(r"[\w-]+", re.ASCII)


class Opened(dict[str, Any]):
    """The games as they were read, with Redis's own text of them for the write to check."""

    stored = Stored()


class RedisSession(GamesSession):
    def __init__(
        self, opened: Opened | None = None, sid: str = "", permanent: bool = False
    ) -> None:
        """Flask-Session passes `permanent`, but a new session never is."""
        super().__init__(opened)
        self.sid, self.stored = sid, opened.stored if opened else Stored()


class RedisStore(ServerSideSessionInterface):  # type: ignore[misc]
    """The three underscored methods on storage are those that Flask-Session asks of a back end."""

    session_class = RedisSession

    def __init__(
        self,
        app: Flask,
        client: Redis,
        cookies: Cookies,
        is_needed: Callable[[Request], bool],
        refuse: Callable[[Response], None],
    ) -> None:
        """`refuse` turns an answer into the error for games that couldn't be saved."""
        app.config.update(
            SESSION_COOKIE_NAME=cookies.name(GAMES), SESSION_REFRESH_EACH_REQUEST=False
        )
        super().__init__(app, key_prefix=KEY_PREFIX, permanent=False)
        self.client, self._cookies = client, cookies
        self._is_needed, self._refuse = is_needed, refuse
        self._failing = ""  # "read" or "write": a full Redis can still be read.

    def open_session(self, app: Flask, request: Request) -> RedisSession:
        if not self._is_needed(request):
            return RedisSession()
        try:
            session: RedisSession = super().open_session(app, request)
        except RedisError as error:
            self._log_failure("read", error)
            session = RedisSession()
            session.unreachable = True
        if session and self._failing == "read":
            self._failing = ""
        sid = self._cookies.value(request, GAMES)
        if sid and not _ID.fullmatch(sid) and not session.unreachable:
            return RedisSession(Opened(dict.fromkeys(MODES, UNREADABLE)), session.sid)
        return session

    def save_session(self, app: Flask, session: RedisSession, response: Response) -> None:
        try:
            super().save_session(app, session, response)
        except OvertakenError:
            self._refuse(response)
            ask_to_repeat(request)
        except RedisError as error:
            self._log_failure("write", error)
            self._refuse(response)
        else:
            if session.modified and session:
                self._cookies.send(response, GAMES, session.sid, kept=session.permanent)

    def should_set_cookie(self, app: Flask, session: RedisSession) -> bool:
        """Sent above instead: Flask-Session's would expire by the server's clock."""
        return False

    def get_cookie_path(self, app: Flask) -> str:
        return self._cookies.path

    def _retrieve_session_data(self, store_id: str) -> Opened | None:
        if not _ID.fullmatch(store_id.removeprefix(KEY_PREFIX)):
            return None
        stored = redis_games.read(self.client, store_id)
        games = Opened(format1.redis_session(stored.format_1) if stored.format_1 else {})
        games.stored = stored
        for name, text in stored.fields.items():
            games[name] = as_text(text) == "1" if name == PERMANENT else read_entries(as_text(text))
        return games or None

    def _upsert_session(self, lifetime: timedelta, session: RedisSession, store_id: str) -> None:
        # What the hash lacks is carried over from format 1.
        changes = {
            name: _field(value)
            for name, value in session.items()
            if value != session.opened.get(name) or (value and name not in session.stored.fields)
        }
        redis_games.replace(self.client, store_id, session.stored, changes)
        self._failing = ""

    def _delete_session(self, store_id: str) -> None:
        redis_games.erase(self.client, store_id, cast(RedisSession, current_session).stored)

    def _log_failure(self, access: str, error: RedisError) -> None:
        """Once an outage."""
        if not self._failing:
            self._failing = access
            self.app.logger.error("The Redis of REDIS_URL failed: %s.", redis_games.cause_of(error))


def _field(value: Any) -> str:
    return f"{value:d}" if isinstance(value, bool) else write_entries(value)
