"""Rooms in a SQLite file, which is made when the first is needed."""

import sqlite3
import tempfile
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any

from game.web.saved.room_store import MOST_ROOMS, ROOM_MS, RoomsDownError

FILE = "rooms.sqlite3"

# Without a sync for each move. A power cut can cost the last moves, but not the file.
_SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, room TEXT NOT NULL, used INTEGER NOT NULL);
"""


class SqliteRooms:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()

    @cached_property
    def is_off(self) -> bool:
        with suppress(OSError):
            nearest = next(each for each in (self._folder, *self._folder.parents) if each.exists())
            with tempfile.TemporaryFile(dir=nearest):
                return False
        return True

    def read(self, code: str) -> str | None:
        rows, _ = self._run("SELECT room FROM rooms WHERE code = ?", code)
        return str(rows[0][0]) if rows else None

    def create(self, code: str, text: str, now: int) -> bool:
        self._run("DELETE FROM rooms WHERE used <= ?", now - ROOM_MS)
        adding = "INSERT INTO rooms SELECT ?, ?, ? WHERE (SELECT count(*) FROM rooms) < ?"
        return self._run(adding, code, text, now, MOST_ROOMS)[1]

    def replace(self, code: str, before: str, text: str, used_at: int) -> bool:
        changing = "UPDATE rooms SET room = ?, used = ? WHERE code = ? AND room = ?"
        return self._run(changing, text, used_at, code, before)[1]

    def _run(self, statement: str, *values: object) -> tuple[list[Any], bool]:
        """Its rows, and whether it changed any. Each statement is a transaction."""
        try:
            with self._lock:
                cursor = self._connection.execute(statement, values)
                return cursor.fetchall(), cursor.rowcount > 0
        except (sqlite3.Error, OSError) as error:
            raise RoomsDownError(f"{FILE} in DATA_DIR: {error}") from error

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self._folder / FILE
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        connection.executescript(_SET_UP)
        return connection
