"""Rooms in Redis: a key for each, and a sorted set of their claims."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis, RedisError

from game.web.saved.redis_games import as_text
from game.web.saved.room_store import MOST_ROOMS, ROOM_MS, RoomsDownError

KEY_PREFIX = "hyper2048:room:"
USES = f"{KEY_PREFIX}uses"

_WRITE = f"""
redis.call("SET", KEYS[1], ARGV[1], "PX", {ROOM_MS})
redis.call("ZADD", KEYS[2], ARGV[2], KEYS[1])
redis.call("PEXPIRE", KEYS[2], {ROOM_MS})
return 1
"""
_CREATE = f"""
redis.call("ZREMRANGEBYSCORE", KEYS[2], "-inf", ARGV[2] - {ROOM_MS})
if redis.call("ZCARD", KEYS[2]) >= tonumber(ARGV[3]) then
  local spare = redis.call("ZRANGEBYSCORE", KEYS[2], "-inf", ARGV[2] + {ROOM_MS}, "LIMIT", 0, 1)[1]
  if not spare then return 0 end
  redis.call("ZREM", KEYS[2], spare)
  redis.call("DEL", spare)
end
{_WRITE}"""
_REPLACE = f"""
if redis.call("GET", KEYS[1]) ~= ARGV[3] then return 0 end
{_WRITE}"""


class RedisRooms:
    is_off = False

    def __init__(self, client: Redis) -> None:
        self._client = client

    def read(self, code: str) -> str | None:
        with _reaching_redis():
            stored = self._client.get(KEY_PREFIX + code)
        return as_text(stored) if stored else None

    def create(self, code: str, text: str, now: int) -> bool:
        return self._run(_CREATE, code, text, now, MOST_ROOMS)

    def replace(self, code: str, before: str, text: str, claim: int) -> bool:
        return self._run(_REPLACE, code, text, claim, before)

    def _run(self, script: str, code: str, *arguments: str | int) -> bool:
        with _reaching_redis():
            return bool(self._client.eval(script, 2, KEY_PREFIX + code, USES, *arguments))


@contextmanager
def _reaching_redis() -> Iterator[None]:
    try:
        yield
    except RedisError as error:  # Its own words may quote the password.
        raise RoomsDownError(f"the Redis of REDIS_URL: {type(error).__name__}") from None
