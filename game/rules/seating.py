"""Arranging a room between races: who sits where, with which treasure and head start."""

from game.rules import race as racing
from game.rules.commentary import Call
from game.rules.race import Phase
from game.rules.racer_names import LONGEST_NAME, unused_name
from game.rules.refusals import IllegalActionError, Reason
from game.rules.room import MOST_RACERS, TREASURES, Room, Seat


def new_room(seed: int) -> Room:
    return _in_the_lobby(Room(racing.lobby(seed)), ())


def join(room: Room, head_start: int = 0, level: int = 0, name: str = "") -> Room:
    """Seat a person, or an elf of that level, in the last place."""
    _require_lobby(room)
    seat = _named(room, _next_seat(room)._replace(level=level), name)
    seated = room._replace(seats=(*room.seats, seat), keys_given=seat.key)
    return _in_the_lobby(seated, (*room.race.head_starts, head_start))


def join_the_next(room: Room, seed: int, head_start: int = 0, name: str = "") -> Room:
    """Seat a person for the next race, at any time.

    After a race this reopens the lobby, because everyone who ran in it may have gone.
    """
    if not room.race.is_under_way:
        return join(reopen(room, seed), head_start, name=name)
    seat = _named(room, _next_seat(room), name)
    return room._replace(waiting=(*room.waiting, seat), keys_given=seat.key)


def free_seat(room: Room, racer: int, by: int | None) -> Room:
    """Free a seat for the visitor with the key `by`.

    A host who gives up their own seat hands the room to the person seated longest. A host whose
    seat is freed by their stand-in remains the host.
    """
    _require_lobby(room)
    if not room.can_free(racer):
        raise IllegalActionError(Reason.LAST_PERSON)
    seats, starts = list(room.seats), list(room.race.head_starts)
    freed, _ = seats.pop(racer), starts.pop(racer)
    if freed.key == by == room.host:
        heir = next(seat for seat in seats if not seat.level)
        room = room._replace(host=heir.key, is_host_away=heir.is_gone)
    if freed.result and not freed.level:
        room = room._replace(freed=(*room.freed, freed)[-MOST_RACERS:])
    return _in_the_lobby(room._replace(seats=tuple(seats)), tuple(starts))


def choose_name(room: Room, seat: Seat, name: str) -> Room:
    return room.with_changed_seat(_named(room, seat, name))


def choose_treasure(room: Room, seat: Seat, treasure: int) -> Room:
    if any(each.treasure == treasure and each.key != seat.key for each in room.everyone):
        raise IllegalActionError(Reason.TREASURE_TAKEN)
    return room.with_changed_seat(seat._replace(treasure=treasure))


def choose_head_start(room: Room, racer: int, tile: int) -> Room:
    _require_lobby(room)
    starts = room.race.head_starts
    return _in_the_lobby(room, (*starts[:racer], tile, *starts[racer + 1 :]))


def start(room: Room, seed: int, now: int) -> Room:
    """Start a race, from the lobby or as a rematch."""
    if room.race.is_under_way:
        raise IllegalActionError(Reason.ALREADY_STARTED)
    room = reopen(room, seed)
    if not room.has_enough:
        raise IllegalActionError(Reason.TOO_FEW)
    race = racing.new_race(seed, now, room.race.head_starts)
    seats = tuple(seat._replace(revision=0) for seat in room.seats)
    return room._replace(race=race, seats=seats, call=Call(at=race.starts_at))


def reopen(room: Room, seed: int) -> Room:
    """Reopen the lobby after a race. At any other time, return the room unchanged."""
    if room.race.phase is not Phase.OVER:
        return room
    seats = tuple(seat._replace(is_back=bool(seat.level)) for seat in room.seats)
    race = room.race._replace(seed=seed)
    reopened = room._replace(race=race, seats=(*seats, *room.waiting), waiting=())
    return _in_the_lobby(reopened, race.head_starts + (0,) * len(room.waiting))


def _next_seat(room: Room) -> Seat:
    if room.is_full:
        raise IllegalActionError(Reason.ROOM_FULL)
    taken = {seat.treasure for seat in room.everyone}
    return Seat(room.keys_given + 1, next(tile for tile in TREASURES if tile not in taken))


def _named(room: Room, seat: Seat, name: str) -> Seat:
    """Return the seat with that name, numbered if another racer has it already."""
    taken = (each.name for each in room.everyone if each.key != seat.key)
    return seat._replace(name=name and unused_name(name, taken, cut_to=LONGEST_NAME - len(" 2")))


def _require_lobby(room: Room) -> None:
    if room.race.phase is not Phase.LOBBY:
        raise IllegalActionError(Reason.ALREADY_STARTED)


def _in_the_lobby(room: Room, head_starts: tuple[int, ...]) -> Room:
    dealt = racing.new_race(room.race.seed, 0, head_starts)
    return room._replace(race=dealt._replace(phase=Phase.LOBBY))
