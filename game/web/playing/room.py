"""Commands in a race room. These functions change a saved room, and store nothing."""

from typing import NamedTuple

from game.coach.elves import catch_up
from game.rules import room as rooms
from game.rules.race import Phase
from game.rules.refusals import IllegalActionError, Reason
from game.rules.room import Room, Seat
from game.web.playing.commands import PageClock
from game.web.playing.outcomes import Effect
from game.web.playing.referee import fresh_seed
from game.web.playing.room_commands import RoomAction, RoomCommand
from game.web.saved.room_format import SavedRoom
from game.web.saved.seats import HOST
from game.web.text.notices import Notice

SHORTEST_SECRET_TAB = 16  # A shorter name, such as a script's own, may be shared by two.


class RoomOutcome(NamedTuple):
    saved: SavedRoom
    key: int | None  # Of the visitor's seat, or HOST.
    effects: tuple[Effect, ...] = ()
    refusal: str = ""  # Why nothing was applied.

    @property
    def racer(self) -> int | None:
        return self.saved.room.racer_of(self.key)

    @property
    def seat(self) -> Seat | None:
        """In this race or for the next."""
        return self.saved.room.seat_of(self.key)

    @property
    def may_arrange(self) -> bool:
        """In a full room that everyone has left, a newcomer has to make room."""
        room = self.saved.room
        return bool(self.seat) or self.key == HOST or (room.is_full and room.is_deserted)


def open_room(command: RoomCommand, now: int, *, seated: bool) -> RoomOutcome:
    room, key = rooms.new_room(fresh_seed()), HOST
    if seated:
        room = rooms.join(room, command.head_start, name=command.name)
        key = room.keys_given
    if command.level:
        room = rooms.join(room, level=command.level)
    return RoomOutcome(SavedRoom(room, now), key)


def carry_out(saved: SavedRoom, key: int | None, command: RoomCommand, now: int) -> RoomOutcome:
    found = RoomOutcome(saved._replace(room=catch_up(saved.room, now)), key)
    try:
        return _with_clock(_apply(found, command, now), command, now)
    except IllegalActionError as error:
        return found._replace(refusal=error.reason)


def _apply(found: RoomOutcome, command: RoomCommand, now: int) -> RoomOutcome:
    room, racer = found.saved.room, found.racer
    if command.action in (RoomAction.SHOW, RoomAction.LEAVE):
        return found
    if command.action is RoomAction.JOIN:
        return _join(found, command)
    if command.action is RoomAction.NAME and (seat := found.seat):
        renamed = room.with_own_seat(seat._replace(name=command.name))
        return found._replace(saved=found.saved._replace(room=renamed))
    if racer is not None:
        return _as_racer(found, racer, command, now)
    if command.action in (RoomAction.MOVE, RoomAction.NAME) or not found.may_arrange:
        raise IllegalActionError(Reason.WATCHING)
    return _arranged(found, command, now)


def _with_clock(outcome: RoomOutcome, command: RoomCommand, now: int) -> RoomOutcome:
    clock = PageClock.ENDED if command.action is RoomAction.LEAVE else command.clock
    if outcome.racer is None or outcome.refusal or not clock:
        return outcome
    room = rooms.await_racer(outcome.saved.room, outcome.racer, clock is PageClock.RUNNING, now)
    return outcome._replace(saved=outcome.saved._replace(room=room))


def _join(found: RoomOutcome, command: RoomCommand) -> RoomOutcome:
    if found.seat:
        raise IllegalActionError(Reason.ALREADY_SEATED)
    for key, request in found.saved.requests.items():
        if len(command.tab) >= SHORTEST_SECRET_TAB and request == command.fingerprint:
            return found._replace(key=key)  # The first answer, and its cookie, never arrived.
    saved = found.saved._replace(is_joined=True)
    if command.for_the_next:
        room = rooms.join_the_next(saved.room, fresh_seed(), command.head_start, command.name)
    else:
        room = rooms.join(saved.room, command.head_start, name=command.name)
    return _applied(RoomOutcome(saved, room.keys_given), room, command)


def _as_racer(found: RoomOutcome, racer: int, command: RoomCommand, now: int) -> RoomOutcome:
    room, key = found.saved.room, found.saved.room.seats[racer].key
    if command.turn and command.fingerprint == found.saved.requests.get(key):
        return found
    if command.action is RoomAction.MOVE:
        return _move(found, racer, command, now)
    arranged = _arranged(found, command, now)
    # Everyone presses Rematch on their own podium, however old that is by then.
    if command.turn not in ("", room.turn(racer)) and command.action is not RoomAction.AGAIN:
        return found._replace(refusal=Notice.STALE)
    changed, seat = arranged.saved.room, arranged.seat
    if arranged.refusal or changed.race.phase is not Phase.LOBBY or not seat:
        return arranged
    # A new turn, so that the same command a second time isn't taken for a repeat.
    return _applied(
        found, changed.with_own_seat(seat._replace(revision=seat.revision + 1)), command
    )


def _move(found: RoomOutcome, racer: int, command: RoomCommand, now: int) -> RoomOutcome:
    room, effects = found.saved.room, []
    if _named(found, command) != racer:
        raise IllegalActionError(Reason.NOT_YOUR_SEAT)
    if command.turn not in ("", room.turn(racer)):
        if command.turn in map(room.turn, range(len(room.seats))):
            raise IllegalActionError(Reason.NOT_YOUR_SEAT)
        return found._replace(refusal=Notice.STALE)
    for press in command.presses:
        in_time = command.clock is PageClock.RUNNING
        room, move = rooms.move(room, racer, press.direction, now, in_time)
        effects.append(Effect(press, move))
    moved = found._replace(effects=tuple(effects))
    return moved if room == found.saved.room else _applied(moved, room, command)


def _arranged(found: RoomOutcome, command: RoomCommand, now: int) -> RoomOutcome:
    room = found.saved.room
    match command.action:
        case RoomAction.ELF:
            room = rooms.join(room, command.head_start, command.level)
        case RoomAction.REMOVE:
            chosen = _named(found, command)
            is_a_person, room = not room.seats[chosen].level, rooms.free_seat(room, chosen)
            if is_a_person and command.asks:
                return found._replace(refusal=Notice.CONFIRM)
        case RoomAction.HEAD_START:
            chosen = _named(found, command)
            if chosen != found.racer and not room.seats[chosen].level:
                raise IllegalActionError(Reason.NOT_YOUR_SEAT)
            room = rooms.choose_head_start(room, chosen, command.head_start)
        case RoomAction.START:
            room = rooms.start(room, fresh_seed(), now)
        case RoomAction.SKIP:
            room = catch_up(rooms.skip_to_the_end(room, now), now)
        case RoomAction.AGAIN:
            room = rooms.reopen(room, fresh_seed())
    return _applied(found, room, command)


def _named(found: RoomOutcome, command: RoomCommand) -> int:
    keys = [str(seat.key) for seat in found.saved.room.seats]
    if (key := command.seat or str(found.key)) not in keys:
        raise IllegalActionError(Reason.NO_SUCH_SEAT)
    return keys.index(key)


def _applied(found: RoomOutcome, room: Room, command: RoomCommand) -> RoomOutcome:
    requests = {**found.saved.requests, found.key or 0: command.fingerprint}
    return found._replace(saved=found.saved._replace(room=room, requests=requests))
