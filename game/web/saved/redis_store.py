"""Games in Redis, through Flask-Session: a hash with a field for each mode.

The cookie then holds only a random id.
"""

import re
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any

from flask import Flask, Request, Response
from flask_session.base import ServerSideSessionInterface
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from game.rules.modes import MODES
from game.web.saved import format1
from game.web.saved.cookies import GAMES, KEPT_SECONDS, UNKEPT_DAYS, Cookies
from game.web.saved.entries import UNREADABLE, read_entries, write_entries
from game.web.saved.session import PERMANENT, GamesSession
from game.web.settings import SettingError

KEY_PREFIX = "hyper2048:"
HASH_SUFFIX = ":games"  # Format 1 has the key without it.
UNKEPT_LIFETIME = timedelta(days=UNKEPT_DAYS)
TIMEOUT_SECONDS = 1

_ID = re.compile(r"[\w-]+", re.ASCII)


class RedisSession(GamesSession):
    def __init__(
        self, opened: Mapping[str, Any] | None = None, sid: str = "", permanent: bool = False
    ) -> None:
        """Flask-Session passes `permanent`, but a new session never is."""
        super().__init__(opened)
        self.sid = sid


def connect(url: str, threads: int) -> Redis:
    """A client that all of a worker's threads can use at once. It connects when first needed."""
    try:
        client = Redis.from_url(
            url,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 1),
            max_connections=threads + 1,  # Checking the options uses one up.
        )
        # redis-py takes some options on trust, so they are tried here.
        connection: Any = client.connection_pool.make_connection()
        connection.pack_command("PING", "in the chosen encoding")
        if min(connection.socket_timeout, connection.socket_connect_timeout) <= 0:
            raise ValueError("a timeout must be positive")
    except (TypeError, ValueError, LookupError, RedisError):
        raise SettingError("REDIS_URL has an option that Redis doesn't accept.") from None
    return client


class RedisStore(ServerSideSessionInterface):  # type: ignore[misc]
    """The three underscored methods on storage are those that Flask-Session asks of a back end."""

    session_class = RedisSession

    def __init__(
        self, app: Flask, client: Redis, cookies: Cookies, refuse: Callable[[Response], None]
    ) -> None:
        """`refuse` turns an answer into the error for games that couldn't be saved."""
        app.config.update(
            SESSION_COOKIE_NAME=cookies.name(GAMES),
            SESSION_COOKIE_PATH=cookies.path,
            SESSION_REFRESH_EACH_REQUEST=False,
            PERMANENT_SESSION_LIFETIME=KEPT_SECONDS,
        )
        super().__init__(app, key_prefix=KEY_PREFIX, permanent=False)
        self.client, self._cookies, self._refuse = client, cookies, refuse
        self._failing = ""  # "read" or "write": a full Redis can still be read.

    def open_session(self, app: Flask, request: Request) -> RedisSession:
        if request.path.startswith(("/static/", "/healthz")):
            return RedisSession()
        try:
            session: RedisSession = super().open_session(app, request)
        except RedisError as error:
            self._log_failure("read", error)
            session = RedisSession()
            session.unreachable = True
            return session
        if session and self._failing == "read":
            self._failing = ""
        if not session and self._cookies.value(request, GAMES):
            return RedisSession(dict.fromkeys(MODES, UNREADABLE), session.sid)
        return session

    def save_session(self, app: Flask, session: RedisSession, response: Response) -> None:
        try:
            super().save_session(app, session, response)
        except RedisError as error:
            self._log_failure("write", error)
            self._refuse(response)
        else:
            if session.modified and session:
                self._cookies.send(response, GAMES, session.sid, kept=session.permanent)

    def should_set_cookie(self, app: Flask, session: RedisSession) -> bool:
        """Sent above instead: Flask-Session's would expire by the server's clock."""
        return False

    def _retrieve_session_data(self, store_id: str) -> dict[str, Any] | None:
        if not _ID.fullmatch(store_id.removeprefix(KEY_PREFIX)):
            return None
        # In this order, a session that is being migrated is found in one place or the other.
        reading = self.client.pipeline(transaction=False)
        reading.get(store_id)
        reading.hgetall(store_id + HASH_SUFFIX)
        old, fields = reading.execute()
        games = format1.redis_session(old) if old else {}
        for name, stored in fields.items():
            name, text = _text(name), _text(stored)
            games[name] = text == "1" if name == PERMANENT else read_entries(text)
        return games or None

    def _upsert_session(self, lifetime: timedelta, session: RedisSession, store_id: str) -> None:
        key, writing = store_id + HASH_SUFFIX, self.client.pipeline()
        for name, value in session.items():
            if value != session.opened.get(name):
                writing.hset(key, name, _field(value))
            elif value:
                # This carries a game over from format 1, and never replaces a newer one.
                writing.hsetnx(key, name, _field(value))
        writing.expire(key, lifetime if session.permanent else UNKEPT_LIFETIME)
        writing.delete(store_id)
        writing.execute()
        self._failing = ""

    def _delete_session(self, store_id: str) -> None:
        self.client.delete(store_id, store_id + HASH_SUFFIX)

    def _log_failure(self, access: str, error: RedisError) -> None:
        """Once an outage, and only its kind: Redis's own words may quote the password."""
        if not self._failing:
            self._failing = access
            self.app.logger.error("The Redis of REDIS_URL failed: %s.", type(error).__name__)


def _field(value: Any) -> str:
    return f"{value:d}" if isinstance(value, bool) else write_entries(value)


def _text(stored: bytes | str) -> str:
    return stored if isinstance(stored, str) else stored.decode("ascii", "replace")
