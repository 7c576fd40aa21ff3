"""Prepared rooms, put where the tests' servers find them."""

from pathlib import Path

from game.rules import race, seating
from game.rules.board import with_tile
from game.rules.position import Position
from game.rules.scoring import Score
from game.web.saved.rooms.code import fresh_code
from game.web.saved.rooms.format import SavedRoom, read_room, write_room
from game.web.saved.rooms.sqlite_store import SqliteRooms
from game.web.saved.visitor import system_clock
from tests import saved
from tests.boards import board
from tests.servers import DATA_DIR, wait_until

SEATS = "hyper2048_seats"
DEADLOCK = "2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 256"


def lobby(*levels, seed=7):
    """A seat for each level: 0 is a person. Their keys count from 1, which is the host's."""
    room = seating.new_room(seed)
    for level in levels:
        room = seating.join(room, level=level)
    return room._replace(host=1)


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


def named(room, *names):
    """A name for each seat, or the level of an elf who takes it."""
    seats = (
        seat._replace(**{"level" if isinstance(name, int) else "name": name})
        for seat, name in zip(room.seats, names, strict=True)
    )
    return room._replace(seats=tuple(seats))


def put(room, store=None, now=None):
    """Its code."""
    code, now = fresh_code(), now or system_clock()
    store = store or SqliteRooms(Path(DATA_DIR.name))
    assert store.create(code, write_room(SavedRoom(room, now)), now)
    return code


def seat_cookie(code, key):
    return {SEATS: saved.SIGNER.dumps("seats", {"v": "1", code: f"{key:x}"})}


def wind_on(code, seconds_left, store=None, leader=None):
    """As if that room's race had begun earlier. A `leader` gets a tile that no Apprentice makes."""

    def set_back(saved):
        starts_at = system_clock() + 1000 * seconds_left - race.RACE_MS
        positions = tuple(
            at._replace(board=with_tile(at.board, 12, 1024)) if racer == leader else at
            for racer, at in enumerate(saved.room.race.positions)
        )
        wound = saved.room.race._replace(starts_at=starts_at, positions=positions)
        return saved._replace(room=saved.room._replace(race=wound))

    _change(code, set_back, store)


def fall_silent(code, key, store=None):
    """As if that visitor's last request had been long ago."""
    _change(code, lambda saved: saved._replace(heard={**saved.heard, key: 1}), store)


def _change(code, change, store):
    store = store or SqliteRooms(Path(DATA_DIR.name))

    def write():
        saved = read_room(text := store.read(code))
        later = change(saved)._replace(version=saved.version + 1)
        return store.replace(code, text, write_room(later), saved.used_at)

    wait_until(write, "a turn to write")
