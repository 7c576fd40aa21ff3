"""A race room: the race for two to six, each on their own device. Times are in milliseconds."""

from typing import NamedTuple

from game.rules import race as racing
from game.rules.board import Direction
from game.rules.position import Move, Status
from game.rules.race import RACE_MS, Phase, Race
from game.rules.refusals import IllegalActionError, Reason
from game.rules.results import Result, race_result

FEWEST_RACERS = 2
# A racer is known by one of these tiles' treasures, so there are as many seats.
TREASURES = (4, 128, 32, 2, 1024, 16)
MOST_RACERS = len(TREASURES)


class Elf(NamedTuple):
    move_ms: int
    slips_in_100: int  # A slip is any move at all.


ELVES = {1: Elf(1100, 75), 2: Elf(520, 14), 3: Elf(333, 0)}


class Seat(NamedTuple):
    key: int  # Never given out again in this room.
    treasure: int
    level: int = 0  # An elf's, or 0 for a person.
    revision: int = 0  # Counts what this racer has done, and nothing that rivals have.
    is_back: bool = True  # After a race: whether they have come back to the lobby.
    result: Result | None = None  # Of their last race, for a ledger that hasn't had it yet.


class Room(NamedTuple):
    """A racer is a place in `seats`, and in the race's positions and head starts."""

    race: Race
    seats: tuple[Seat, ...] = ()
    keys_given: int = 0

    def racer_of(self, key: int | None) -> int | None:
        return next((racer for racer, seat in enumerate(self.seats) if seat.key == key), None)

    def turn(self, racer: int) -> str:
        seat = self.seats[racer]
        return f"{seat.key}-{self.race._replace(revision=seat.revision).turn}"

    @property
    def people(self) -> int:
        return sum(not seat.level for seat in self.seats)

    @property
    def away(self) -> int:
        return sum(not seat.is_back for seat in self.seats)

    @property
    def is_left_to_elves(self) -> bool:
        """Every person is deadlocked, so the result is only a matter of waiting."""
        people = (racer for racer, seat in enumerate(self.seats) if not seat.level)
        return all(self.race.is_under_way and self.status(each) is Status.STUCK for each in people)

    @property
    def is_full(self) -> bool:
        return len(self.seats) == MOST_RACERS

    @property
    def has_enough(self) -> bool:
        return len(self.seats) >= FEWEST_RACERS

    @property
    def places(self) -> list[int]:
        """By highest tile and then score. Equal racers share a place, and the next is skipped."""
        marks = [(position.highest, position.score.total) for position in self.race.positions]
        return [1 + sum(other > mark for other in marks) for mark in marks]

    @property
    def last_results(self) -> list[Result | None]:
        """Each seat's in the room's last race, if it ran in that."""
        results = [seat.result for seat in self.seats]
        last = max(filter(None, results), key=lambda result: result.minute, default=None)
        return [each if each and last and each.game == last.game else None for each in results]

    def status(self, racer: int) -> Status:
        if self.race.phase is not Phase.OVER:
            return self.race.status(racer)
        if self.places[racer] > 1:
            return Status.LOST
        return Status.WON if self.places.count(1) == 1 else Status.DRAW

    def can_free(self, racer: int) -> bool:
        """Elves can't start a race, so the last person stays."""
        return bool(self.seats[racer].level) or self.people > 1

    def with_seat(self, racer: int, seat: Seat) -> "Room":
        return self._replace(seats=(*self.seats[:racer], seat, *self.seats[racer + 1 :]))


def new_room(seed: int) -> Room:
    return _in_the_lobby(Room(racing.lobby(seed)), ())


def join(room: Room, head_start: int = 0, level: int = 0) -> Room:
    """Seat a person, or an elf of that level, in the last place."""
    _require_lobby(room)
    if room.is_full:
        raise IllegalActionError(Reason.ROOM_FULL)
    taken = {seat.treasure for seat in room.seats}
    seat = Seat(room.keys_given + 1, next(tile for tile in TREASURES if tile not in taken), level)
    seated = room._replace(seats=(*room.seats, seat), keys_given=seat.key)
    return _in_the_lobby(seated, (*room.race.head_starts, head_start))


def free_seat(room: Room, racer: int) -> Room:
    _require_lobby(room)
    if not room.can_free(racer):
        raise IllegalActionError(Reason.LAST_PERSON)
    seats, starts = list(room.seats), list(room.race.head_starts)
    del seats[racer], starts[racer]
    return _in_the_lobby(room._replace(seats=tuple(seats)), tuple(starts))


def choose_head_start(room: Room, racer: int, tile: int) -> Room:
    _require_lobby(room)
    starts = room.race.head_starts
    return _in_the_lobby(room, (*starts[:racer], tile, *starts[racer + 1 :]))


def start(room: Room, seed: int, now: int) -> Room:
    """From the lobby, or as a rematch."""
    if room.race.is_under_way:
        raise IllegalActionError(Reason.ALREADY_STARTED)
    if not room.has_enough:
        raise IllegalActionError(Reason.TOO_FEW)
    seats = tuple(seat._replace(revision=0) for seat in room.seats)
    return room._replace(race=racing.new_race(seed, now, room.race.head_starts), seats=seats)


def reopen(room: Room, seed: int) -> Room:
    """After a race, back to the lobby. At any other time, a rival has done so already."""
    if room.race.phase is not Phase.OVER:
        return room
    seats = tuple(seat._replace(is_back=bool(seat.level)) for seat in room.seats)
    reopened = room._replace(race=room.race._replace(seed=seed), seats=seats)
    return _in_the_lobby(reopened, room.race.head_starts)


def skip_to_the_end(room: Room, now: int) -> Room:
    """As if the race had begun that much earlier: the elves still make all their moves."""
    if not room.is_left_to_elves:
        return room
    return room._replace(race=room.race._replace(starts_at=now - RACE_MS))


def at_time(room: Room, now: int) -> Room:
    """The room as the clock alone leaves it. `game.coach.elves` also moves its elves."""
    return _with_race(room, racing.at_time(room.race, now), now)


def move(room: Room, racer: int, direction: Direction, now: int) -> tuple[Room, Move | None]:
    race, played = racing.move(room.race, racer, direction, now)
    if played:
        seat = room.seats[racer]
        room = room.with_seat(racer, seat._replace(revision=seat.revision + 1))
    return _with_race(room, race, now), played


def next_elf(room: Room) -> tuple[int, int] | None:
    """When the next elf's move is due, and whose it is."""
    race = room.race
    due = [
        (race.starts_at + (position.moves + 1) * ELVES[seat.level].move_ms, racer)
        for racer, (seat, position) in enumerate(zip(room.seats, race.positions, strict=True))
        if seat.level and position.status is Status.PLAYING
    ]
    return min(due, default=None) if race.is_under_way else None


def _with_race(room: Room, race: Race, now: int) -> Room:
    later = room._replace(race=race)
    if race.phase is not Phase.OVER or room.race.phase is Phase.OVER:
        return later
    whole = race_result(race, now)._replace(racers=len(room.seats))
    seats = (
        # A racer who never came back keeps the result of the race that they did run.
        seat._replace(result=whole._replace(standings=(standing,), place=place))
        if seat.is_back
        else seat
        for seat, standing, place in zip(room.seats, whole.standings, later.places, strict=True)
    )
    return later._replace(seats=tuple(seats))


def _require_lobby(room: Room) -> None:
    if room.race.phase is not Phase.LOBBY:
        raise IllegalActionError(Reason.ALREADY_STARTED)


def _in_the_lobby(room: Room, head_starts: tuple[int, ...]) -> Room:
    dealt = racing.new_race(room.race.seed, 0, head_starts)
    return room._replace(race=dealt._replace(phase=Phase.LOBBY))
