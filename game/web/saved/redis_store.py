"""Flask's session in Redis, through Flask-Session. The cookie then holds only a random id."""

import json
from datetime import timedelta
from typing import Any

from flask import Flask, Request, Response, request
from flask_session.redis import RedisSession, RedisSessionInterface
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from game.web.errors import problem_page
from game.web.player import STORE_DOWN
from game.web.saved.cookie_store import UNREADABLE
from game.web.saved.signing import KEPT_SECONDS, Cookie
from game.web.server import THREADS
from game.web.settings import SettingError

KEY_PREFIX = "hyper2048:"
UNKEPT_LIFETIME = timedelta(days=30)
TIMEOUT_SECONDS = 1


class _Json:
    """Stands in for Flask-Session's own, which unpickles whatever it can't decode."""

    def encode(self, session: dict[str, Any]) -> str:
        return json.dumps(dict(session), separators=(",", ":"))

    def decode(self, stored: bytes) -> dict[str, Any]:
        try:
            parts = json.loads(stored)
        except ValueError:
            parts = None
        if not isinstance(parts, dict):
            return dict(UNREADABLE)
        return {name: part if name == "_permanent" else str(part) for name, part in parts.items()}


def _check_options(client: Redis) -> None:
    """Try the address's options without connecting. redis-py takes some of them on trust."""
    connection: Any = client.connection_pool.make_connection()
    connection.pack_command("PING", "in the chosen encoding")
    if min(connection.socket_timeout, connection.socket_connect_timeout) <= 0:
        raise ValueError("a timeout must be positive")


class RedisStore(RedisSessionInterface):  # type: ignore[misc]
    def __init__(self, app: Flask, url: str, cookie: Cookie) -> None:
        try:
            client = Redis.from_url(
                url,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 1),
                max_connections=THREADS + 1,  # Checking the options uses one up.
            )
            _check_options(client)
        except (TypeError, ValueError, LookupError, RedisError):
            raise SettingError("REDIS_URL has an option that Redis doesn't accept.") from None
        app.config.update(
            SESSION_COOKIE_NAME=cookie.name,
            SESSION_COOKIE_PATH=cookie.path,
            SESSION_REFRESH_EACH_REQUEST=False,
            PERMANENT_SESSION_LIFETIME=KEPT_SECONDS,
        )
        super().__init__(app, client, key_prefix=KEY_PREFIX, permanent=False)
        self.serializer = _Json()
        self._cookie = cookie
        self._failing = ""  # "read" or "write": a full Redis can still be read.

    def open_session(self, app: Flask, request: Request) -> RedisSession:
        if request.path.startswith(("/static/", "/healthz")):
            return RedisSession(sid="")
        try:
            session = super().open_session(app, request)
        except RedisError as error:
            self._log_failure("read", error)
            session = RedisSession(sid="")
            session.unreachable = True
            return session
        if session and self._failing == "read":
            self._failing = ""
        if not session and self._cookie.received(request):
            return RedisSession(UNREADABLE, sid=session.sid)
        return session

    def save_session(self, app: Flask, session: RedisSession, response: Response) -> None:
        try:
            super().save_session(app, session, response)
        except RedisError as error:
            self._log_failure("write", error)
            # The move wasn't saved, so its board and any new records must not go out.
            refusal = problem_page(503, STORE_DOWN)
            response.status_code = refusal.status_code
            response.set_data(refusal.get_data())
            for header in ("Set-Cookie", "Location", "Content-Encoding"):
                response.headers.remove(header)
        else:
            if session.modified and session:
                self._cookie.send(response, session.sid, session.permanent, request.is_secure)

    def should_set_cookie(self, app: Flask, session: RedisSession) -> bool:
        """Sent above instead: Flask-Session's would expire by the server's clock."""
        return False

    def _upsert_session(self, lifetime: timedelta, session: RedisSession, store_id: str) -> None:
        lifetime = lifetime if session.permanent else UNKEPT_LIFETIME
        super()._upsert_session(lifetime, session, store_id)
        self._failing = ""

    def _log_failure(self, access: str, error: RedisError) -> None:
        """Once an outage, and only its kind: Redis's own words may quote the password."""
        if not self._failing:
            self._failing = access
            self.app.logger.error("The Redis of REDIS_URL failed: %s.", type(error).__name__)
