"""Prepared rooms, put where the tests' servers find them."""

from pathlib import Path

from game.rules import race
from game.rules import room as rooms
from game.rules.position import Position
from game.rules.scoring import Score
from game.web.saved.room_format import SavedRoom, fresh_code, write_room
from game.web.saved.sqlite_rooms import SqliteRooms
from game.web.saved.visitor import system_clock
from tests import saved
from tests.boards import board
from tests.servers import DATA_DIR

SEATS = "hyper2048_seats"
DEADLOCK = "2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 256"


def lobby(*levels, seed=7):
    """A seat for each level: 0 is a person. Their keys count from 1."""
    room = rooms.new_room(seed)
    for level in levels:
        room = rooms.join(room, level=level)
    return room


def racing(*boards, now=None, seconds_left=100, scores=()):
    """People at these boards, with that long to go."""
    now = system_clock() if now is None else now
    room = lobby(*[0] * len(boards))
    scores = scores or [2 * sum(board(text)) for text in boards]
    positions = tuple(
        Position(board(text), Score(score), 120) for text, score in zip(boards, scores, strict=True)
    )
    starts_at = now + int(1000 * seconds_left) - race.RACE_MS
    under_way = room.race._replace(
        positions=positions, starts_at=starts_at, phase=race.Phase.RUNNING
    )
    return room._replace(race=under_way)


def put(room, store=None, now=None):
    """Its code."""
    code, now = fresh_code(), now or system_clock()
    store = store or SqliteRooms(Path(DATA_DIR.name))
    assert store.create(code, write_room(SavedRoom(room, now)), now)
    return code


def seat_cookie(code, key):
    return {SEATS: saved.SIGNER.dumps("seats", {"v": "1", code: f"{key:x}"})}
