"""Learn's stops, and what they say of a player's progress. The coach decides what is stopped."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.rules.board import DIRECTIONS, Direction
from game.rules.solo import Game

Stops = Iterable[tuple[str, int]]  # Each habit, and how many stops it caused.

NO_HABIT = "other"
RECENT_LESSONS = 10
FEWEST_RATED_MOVES = 30  # With fewer watched moves, a game gives no rate of stops.
# A game this long, with at most this many stops in 100 moves, hardly needed the coach.
TELLING_MOVES = 300
FEW_STOPS = 1
# A smaller change in the rate of stops counts as steady.
NOTICEABLE = 0.25


class Lesson(NamedTuple):
    """The moves and stops of one finished game of Learn."""

    moves: int  # Only the moves that the coach watched.
    stops: int

    @property
    def rate(self) -> float:
        """Stops in 100 moves."""
        return 100 * self.stops / max(self.moves, 1)

    @property
    def needed_few(self) -> bool:
        return self.moves >= TELLING_MOVES and self.rate <= FEW_STOPS


class Trend(StrEnum):
    RARER = "rarer"
    STEADY = "steady"
    COMMONER = "commoner"


class Progress(NamedTuple):
    stops: Mapping[str, int] = {}  # Of all the games, by habit.
    recent: tuple[Lesson, ...] = ()  # The latest last.

    @property
    def watched(self) -> list[Lesson]:
        return [lesson for lesson in self.recent if lesson.moves >= FEWEST_RATED_MOVES]

    @property
    def trend(self) -> Trend | None:
        """Whether the later half of the recent games had fewer stops than the earlier half."""
        half = len(self.watched) // 2
        if not half:
            return None
        earlier, later = _rate_of(self.watched[:half]), _rate_of(self.watched[-half:])
        if abs(later - earlier) <= NOTICEABLE * earlier:
            return Trend.STEADY
        return Trend.RARER if later < earlier else Trend.COMMONER

    def plus(self, other: "Progress") -> "Progress":
        recent = (*self.recent, *other.recent)[-RECENT_LESSONS:]
        return Progress(Counter(self.stops) + Counter(other.stops), recent)

    def without_last(self, its_stops: Stops) -> "Progress":
        return Progress(Counter(self.stops) - Counter(dict(its_stops)), self.recent[:-1])


def stopped_here(game: Game) -> list[Direction]:
    """Return the directions that the coach has stopped in this position, the latest last."""
    return [way for kind in game.help_here for way in DIRECTIONS if way[0] == kind]


def stop(game: Game, direction: Direction, habit: str | None) -> Game:
    """Return the game with this stop noted. A position counts each direction only once."""
    stops = Counter(dict(game.stops))
    if direction not in stopped_here(game):
        stops[habit or NO_HABIT] += 1
    return game.with_help(direction[0])._replace(stops=tuple(sorted(stops.items())))


def lesson_of(moves: int, unwatched: int, stops: Stops) -> Lesson:
    # A game that was mostly played offline says nothing of how often the coach is needed.
    watched = moves - unwatched if 2 * unwatched <= moves else 0
    return Lesson(watched, sum(count for _, count in stops))


def _rate_of(lessons: Sequence[Lesson]) -> float:
    return Lesson(*map(sum, zip(*lessons, strict=True))).rate
