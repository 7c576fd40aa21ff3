"""Commands in a race room. These functions change a saved room, and store nothing."""

from typing import NamedTuple

from game.coach.elves import catch_up
from game.rules import room as rooms
from game.rules.race import Phase
from game.rules.refusals import IllegalActionError, Reason
from game.rules.room import Room
from game.web.playing.outcomes import Effect
from game.web.playing.referee import fresh_seed
from game.web.playing.room_commands import RoomAction, RoomCommand
from game.web.saved.room_format import SavedRoom
from game.web.text.notices import Notice

SHORTEST_SECRET_TAB = 16  # A shorter name, such as a script's own, may be shared by two.


class RoomOutcome(NamedTuple):
    saved: SavedRoom
    key: int | None  # Of the visitor's seat.
    effects: tuple[Effect, ...] = ()
    refusal: str = ""  # Why nothing was applied.

    @property
    def racer(self) -> int | None:
        return self.saved.room.racer_of(self.key)


def open_room(command: RoomCommand, now: int, *, seated: bool) -> RoomOutcome:
    room, key = rooms.new_room(fresh_seed()), None
    if seated:
        room = rooms.join(room, command.head_start)
        key = room.keys_given
    if command.level:
        room = rooms.join(room, level=command.level)
    return RoomOutcome(SavedRoom(room, now), key)


def welcome_back(room: Room, key: int | None) -> Room:
    racer = room.racer_of(key)
    return (
        room if racer is None else room.with_seat(racer, room.seats[racer]._replace(is_back=True))
    )


def carry_out(saved: SavedRoom, key: int | None, command: RoomCommand, now: int) -> RoomOutcome:
    found = RoomOutcome(saved._replace(room=catch_up(saved.room, now)), key)
    try:
        if command.action is RoomAction.SHOW:
            return found
        if command.action is RoomAction.JOIN:
            return _join(found, command)
        if found.racer is None:
            raise IllegalActionError(Reason.WATCHING)
        return _as_racer(found, found.racer, command, now)
    except IllegalActionError as error:
        return found._replace(refusal=error.reason)


def _join(found: RoomOutcome, command: RoomCommand) -> RoomOutcome:
    if found.racer is not None:
        raise IllegalActionError(Reason.ALREADY_SEATED)
    for key, request in found.saved.requests.items():
        if len(command.tab) >= SHORTEST_SECRET_TAB and request == command.fingerprint:
            return found._replace(key=key)  # The first answer, and its cookie, never arrived.
    room = rooms.join(found.saved.room, command.head_start)
    return _applied(found._replace(key=room.keys_given), room, command)


def _as_racer(found: RoomOutcome, racer: int, command: RoomCommand, now: int) -> RoomOutcome:
    room, seat = found.saved.room, found.saved.room.seats[racer]
    if command.turn and command.fingerprint == found.saved.requests.get(seat.key):
        return found
    if command.action is RoomAction.MOVE:
        return _move(found, racer, command, now)
    changed = _arrange(room, racer, command, now)
    # Everyone presses Rematch on their own podium, however old that is by then.
    if command.turn not in ("", room.turn(racer)) and command.action is not RoomAction.AGAIN:
        return found._replace(refusal=Notice.STALE)
    # A new turn, so that the same command a second time isn't taken for a repeat.
    if changed.race.phase is Phase.LOBBY and (still := changed.racer_of(seat.key)) is not None:
        changed = changed.with_seat(still, seat._replace(revision=seat.revision + 1))
    return _applied(found, changed, command)


def _move(found: RoomOutcome, racer: int, command: RoomCommand, now: int) -> RoomOutcome:
    room, effects = found.saved.room, []
    rivals_turns = {room.turn(each) for each in range(len(room.seats)) if each != racer}
    if command.turn in rivals_turns or _named(room, racer, command) != racer:
        raise IllegalActionError(Reason.NOT_YOUR_SEAT)
    if command.turn not in ("", room.turn(racer)):
        return found._replace(refusal=Notice.STALE)
    for press in command.presses:
        room, move = rooms.move(room, racer, press.direction, now)
        effects.append(Effect(press, move))
    moved = found._replace(effects=tuple(effects))
    return moved if room == found.saved.room else _applied(moved, room, command)


def _arrange(room: Room, racer: int, command: RoomCommand, now: int) -> Room:
    match command.action:
        case RoomAction.ELF:
            return rooms.join(room, command.head_start, command.level)
        case RoomAction.REMOVE:
            return rooms.free_seat(room, _named(room, racer, command))
        case RoomAction.HEAD_START:
            chosen = _named(room, racer, command)
            if chosen != racer and not room.seats[chosen].level:
                raise IllegalActionError(Reason.NOT_YOUR_SEAT)
            return rooms.choose_head_start(room, chosen, command.head_start)
        case RoomAction.START:
            return rooms.start(room, fresh_seed(), now)
        case RoomAction.SKIP:
            return catch_up(rooms.skip_to_the_end(room, now), now)
        case RoomAction.AGAIN:
            return rooms.reopen(room, fresh_seed())
    return room


def _named(room: Room, racer: int, command: RoomCommand) -> int:
    keys = [str(seat.key) for seat in room.seats]
    if command.seat and command.seat not in keys:
        raise IllegalActionError(Reason.NO_SUCH_SEAT)
    return keys.index(command.seat) if command.seat else racer


def _applied(found: RoomOutcome, room: Room, command: RoomCommand) -> RoomOutcome:
    requests = {**found.saved.requests, found.key or 0: command.fingerprint}
    return found._replace(saved=found.saved._replace(room=room, requests=requests))
