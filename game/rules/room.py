"""A race room: the race for two to six, each on their own device. Times are in milliseconds."""

from typing import NamedTuple

from game.rules import race as racing
from game.rules.board import Direction
from game.rules.commentary import Call, after_move
from game.rules.position import Move, Status
from game.rules.race import RACE_MS, Phase, Race
from game.rules.results import SHARED, Result, Winner, race_result
from game.rules.track import places_of

FEWEST_RACERS = 2
MOST_RACERS = 6
# Each seat has one of these tiles' treasures as its picture and default name.
TREASURES = (4, 128, 32, 2, 1024, 16, 256, 64, 8, 512)
SCREEN = 0  # The key of a screen that made a room and took no seat.
GRACE_MS = 10_000  # How long others wait after 0:00 for moves that were made in time.
# A waiting page polls more often than this, so a longer gap means that the server was out of reach.
LONGEST_SILENCE_MS = 4_000


class Elf(NamedTuple):
    move_ms: int
    random_in_100: int  # How many moves in 100 are chosen at random.


ELVES = {1: Elf(1100, 75), 2: Elf(520, 14), 3: Elf(333, 0)}


class Seat(NamedTuple):
    key: int  # Never given out again in this room.
    treasure: int
    level: int = 0  # An elf's level, or 0 for a person.
    revision: int = 0  # Counts this racer's own actions. Rivals' actions don't change it.
    is_back: bool = True  # After a race: whether they have come back to the lobby.
    result: Result | None = None  # Their last race's result, which their ledger collects.
    name: str = ""
    wins: int = 0
    is_awaited: bool = False  # Their page is in this race, and may have unsent moves.
    is_gone: bool = False  # They have left, or their page has been silent for a while.
    has_left: bool = False  # They chose to leave, so a poll doesn't bring them back.


class Finisher(NamedTuple):
    """A seat as it was when a race ended."""

    key: int
    treasure: int
    level: int
    name: str
    place: int  # 0 if they sat the race out.
    tile: int
    score: int


class Room(NamedTuple):
    """A race with its seats. A `racer` is an index into `seats` and the race's positions."""

    race: Race
    seats: tuple[Seat, ...] = ()
    keys_given: int = 0
    waiting: tuple[Seat, ...] = ()  # The seats taken for the next race.
    is_closing: bool = False  # It is past 0:00, and the room is waiting for unsent moves.
    last_game: str = ""  # The name of the last race to end.
    waited_ms: int = 0  # How long others have waited for the awaited racers.
    waited_at: int = 0  # When one of those others last asked for the room.
    host: int = SCREEN  # The key of whoever made the room.
    is_host_away: bool = False
    is_locked: bool = False
    call: Call = Call()
    podium: tuple[Finisher, ...] = ()  # Every seat of the last race to end, in seat order.
    freed: tuple[Seat, ...] = ()  # The last seats to be freed, whose results may be uncollected.

    @property
    def everyone(self) -> tuple[Seat, ...]:
        """The seats in this race and for the next, the longest seated first."""
        return (*self.seats, *self.waiting)

    def is_in_charge(self, key: int | None) -> bool:
        """Return whether that visitor is the host, or stands in while the host is away."""
        present = (seat.key for seat in self.everyone if not (seat.level or seat.is_gone))
        return key == self.host or (self.is_host_away and key == next(present, self.host))

    def racer_of(self, key: int | None) -> int | None:
        return next((racer for racer, seat in enumerate(self.seats) if seat.key == key), None)

    def seat_of(self, key: int | None) -> Seat | None:
        """Return the seat with that key, in this race or for the next."""
        return next((seat for seat in self.everyone if seat.key == key), None)

    def turn(self, racer: int) -> str:
        seat = self.seats[racer]
        return f"{seat.key}-{self.race._replace(revision=seat.revision).turn}"

    @property
    def people(self) -> int:
        return sum(not seat.level for seat in self.seats)

    @property
    def away(self) -> int:
        """How many racers are present but haven't come back from the podium."""
        return sum(not (seat.is_back or seat.is_gone) for seat in self.seats)

    @property
    def is_deserted(self) -> bool:
        return self.is_host_away and all(seat.level or seat.is_gone for seat in self.everyone)

    @property
    def awaited(self) -> list[Seat]:
        racers = zip(self.seats, self.race.positions, strict=True)
        return [seat for seat, at in racers if seat.is_awaited and at.status is Status.PLAYING]

    def awaits_others(self, key: int | None) -> bool:
        return self.is_closing and any(seat.key != key for seat in self.awaited)

    @property
    def is_left_to_elves(self) -> bool:
        """Whether every person is deadlocked or gone, so that only elves can still move."""
        return self.race.is_under_way and all(
            seat.level
            or self.status(racer) is Status.STUCK
            or (seat.is_gone and not seat.is_awaited)
            for racer, seat in enumerate(self.seats)
        )

    @property
    def free_seats(self) -> int:
        return MOST_RACERS - len(self.everyone)

    @property
    def is_full(self) -> bool:
        return not self.free_seats

    @property
    def has_enough(self) -> bool:
        return len(self.seats) >= FEWEST_RACERS

    @property
    def places(self) -> list[int]:
        """Each racer's place. Once the race is over, a racer who made no move has the place 0."""
        positions, is_open = self.race.positions, self.race.phase is not Phase.OVER
        placed = zip(places_of(positions), positions, strict=True)
        return [place if is_open or at.moves else 0 for place, at in placed]

    @property
    def by_place(self) -> list[Finisher]:
        """The racers who ran in the last race, the winner first."""
        return sorted((each for each in self.podium if each.place), key=lambda each: each.place)

    @property
    def winner(self) -> Finisher | None:
        """The last race's winner, unless nobody ran or first place was shared."""
        first = [each for each in self.podium if each.place == 1]
        return first[0] if len(first) == 1 else None

    def finish_of(self, key: int | None) -> Finisher | None:
        """Return how that seat did in the last race, if it ran."""
        return next((each for each in self.podium if each.key == key and each.place), None)

    def status(self, racer: int) -> Status:
        if self.race.phase is not Phase.OVER:
            return self.race.status(racer)
        places = self.places
        if places[racer] != 1 and any(places):
            return Status.LOST
        return Status.WON if places.count(1) == 1 else Status.DRAW

    def can_free(self, racer: int) -> bool:
        """Return whether that seat can be freed. A host needs another person to take over."""
        return self.seats[racer].key != self.host or self.people > 1

    def with_changed_seat(self, seat: Seat) -> "Room":
        """Return the room with this seat replacing the one that has the same key."""
        seats, waiting = (
            tuple([seat if each.key == seat.key else each for each in listed])
            for listed in (self.seats, self.waiting)
        )
        return self._replace(seats=seats, waiting=waiting)


def skip_to_the_end(room: Room, now: int) -> Room:
    """End a race that is left to elves by moving its start back, so they make all their moves."""
    if not room.is_left_to_elves:
        return room
    return room._replace(race=room.race._replace(starts_at=now - RACE_MS))


def at_time(room: Room, now: int) -> Room:
    """Return the room at `now`, without the elves' moves. `game.coach.elves` makes those."""
    race = racing.at_time(room.race, now)
    if race.phase is Phase.OVER and room.awaited and room.waited_ms < GRACE_MS:
        return room._replace(race=race._replace(phase=Phase.RUNNING), is_closing=True)
    return _with_race(room._replace(is_closing=False), race, now)


def note_waiting(room: Room, key: int | None, now: int) -> Room:
    """Count the time that this visitor has waited for another racer's moves.

    Only requests use up the grace, so none passes while the server is down or nobody is waiting.
    """
    if not room.awaits_others(key):
        return room
    silence = max(now - (room.waited_at or now), 0)
    waited_ms = room.waited_ms + min(silence, LONGEST_SILENCE_MS)
    return at_time(room._replace(waited_ms=waited_ms, waited_at=now), now)


def stop_awaiting_others(room: Room, key: int | None, now: int) -> Room:
    """Stop waiting for other racers' moves, if the grace is over.

    This is for a visitor who wants the result and won't stay to wait for it.
    """
    if now < room.race.ends_at + GRACE_MS:
        return room
    for racer, seat in enumerate(room.seats):
        if seat.key != key:
            room = await_racer(room, racer, False, now)
    return room


def result_so_far(room: Room, key: int | None, now: int) -> Result | None:
    """Return a racer's last result. A race that waits only for their own moves counts as over."""
    if room.is_closing and not room.awaits_others(key):
        room = at_time(room._replace(waited_ms=GRACE_MS), now)
    return next((seat.result for seat in (*room.everyone, *room.freed) if seat.key == key), None)


def await_racer(room: Room, racer: int, is_awaited: bool, now: int) -> Room:
    """Note whether a racer's page may have more moves to send. No wait can begin after 0:00."""
    if not room.race.is_under_way or (is_awaited and room.is_closing):
        return room
    return at_time(room.with_changed_seat(room.seats[racer]._replace(is_awaited=is_awaited)), now)


def move(
    room: Room, racer: int, direction: Direction, now: int, in_time: bool = False
) -> tuple[Room, Move | None]:
    """Play a racer's move. `in_time` means that their page says it was made before 0:00."""
    room = at_time(room, now)
    seat = room.seats[racer]
    if room.is_closing and not (in_time and seat.is_awaited):
        return room, None
    play = racing.move_in_time if room.is_closing else racing.move
    race, played = play(room.race, racer, direction, now)
    if played:
        call = after_move(room.call, racer, room.race.positions[racer], race.positions, now)
        room = room.with_changed_seat(seat._replace(revision=seat.revision + 1))._replace(call=call)
    return at_time(_with_race(room, race, now), now), played


def next_elf(room: Room) -> tuple[int, int] | None:
    """Return the time of the next elf's move and that elf's number, or None if none can move."""
    race = room.race
    due = [
        (race.starts_at + (position.moves + 1) * ELVES[seat.level].move_ms, racer)
        for racer, (seat, position) in enumerate(zip(room.seats, race.positions, strict=True))
        if seat.level and position.status is Status.PLAYING
    ]
    return min(due, default=None) if race.is_under_way and not room.is_closing else None


def _with_race(room: Room, race: Race, now: int) -> Room:
    later = room._replace(race=race)
    if race.phase is not Phase.OVER or room.race.phase is Phase.OVER:
        return later
    places, whole = later.places, race_result(race, now)
    podium = tuple(
        Finisher(seat.key, seat.treasure, seat.level, seat.name, place, at.highest, at.score.total)
        for seat, at, place in zip(room.seats, race.positions, places, strict=True)
    )
    later = later._replace(podium=podium)
    first = later.winner
    winner = Winner(first.treasure, first.level, first.name) if first else SHARED
    whole = whole._replace(racers=sum(map(bool, places)), winner=winner)
    seats = tuple(
        seat._replace(
            # A racer who sat this race out keeps their earlier result.
            result=whole._replace(standings=(standing,), place=place) if place else seat.result,
            wins=seat.wins + (later.status(racer) is Status.WON),
            is_awaited=False,
        )
        for racer, (seat, standing, place) in enumerate(
            zip(room.seats, whole.standings, places, strict=True)
        )
    )
    return later._replace(
        seats=seats, is_closing=False, last_game=whole.game, waited_ms=0, waited_at=0, call=Call()
    )
