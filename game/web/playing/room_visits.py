"""A visit to a room: read it, carry out a command, and write it back unless a rival was quicker."""

from contextlib import suppress

from game.coach.elves import catch_up
from game.web.playing.room import RoomOutcome, carry_out
from game.web.playing.room_commands import RoomCommand
from game.web.saved.room_format import SavedRoom, read_room, write_room
from game.web.saved.room_store import ROOM_MS, RoomsDownError, RoomStore
from game.web.saved.seats import held_seats
from game.web.saved.visitor import Visitor

MOST_TRIES = 40


def visit(
    store: RoomStore, code: str, visitor: Visitor, command: RoomCommand, *, is_a_use: bool = True
) -> RoomOutcome | None:
    """None if there is no such room."""
    key, now = held_seats().get(code), visitor.now
    for _ in range(MOST_TRIES):
        text = store.read(code) or ""
        if (saved := _living(text, now)) is None:
            return None
        outcome = carry_out(saved, key, command, now)
        later = outcome.saved._replace(version=saved.version + (outcome.saved != saved))
        if is_a_use and not outcome.refusal:
            later = later._replace(used_at=max(now, saved.used_at))
        if later == saved or store.replace(code, text, write_room(later), later.used_at):
            _enter_result(visitor, later, outcome.key)
            return outcome._replace(saved=later)
    raise RoomsDownError("a room changes too fast to be written")


def collect_results(store: RoomStore, visitor: Visitor) -> None:
    """For the ledger: a race may have ended after its racer left the page."""
    with suppress(RoomsDownError):
        for code, key in held_seats().items():
            if saved := _living(store.read(code) or "", visitor.now):
                _enter_result(visitor, saved._replace(room=catch_up(saved.room, visitor.now)), key)


def _living(text: str, now: int) -> SavedRoom | None:
    try:
        saved = read_room(text)
    except ValueError:
        return None
    return saved if now < saved.used_at + ROOM_MS else None


def _enter_result(visitor: Visitor, saved: SavedRoom, key: int | None) -> None:
    records = visitor.records
    for seat in saved.room.seats:
        if seat.key == key and seat.result and seat.result not in records.ledger:
            records.enter(seat.result)
