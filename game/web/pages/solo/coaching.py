"""What Learn's coach shows: its warnings while a game lasts, and the lesson at its end."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.coach.hints import Advice
from game.coach.lessons import Teaching, teaching
from game.coach.watching import watch
from game.rules.board import Direction
from game.rules.learn import Lesson, lesson_of, stopped_here
from game.rules.position import Status
from game.rules.solo import Game


class Coaching(NamedTuple):
    lesson: Lesson
    teaching: Teaching | None = None
    hint: Advice | None = None
    # These include stops that haven't happened yet, so the page can show one without the server.
    warnings: Mapping[Direction, Advice] = {}
    shown: Direction | None = None
    warned: Sequence[Direction] = ()  # Stopped already, so pressing one again plays it.

    @property
    def stops(self) -> list[Direction]:
        return [way for way in self.warnings if way not in self.warned]


def coaching_of(game: Game) -> Coaching:
    lesson = lesson_of(game.position.moves, game.unwatched, game.stops)
    if game.position.status is not Status.PLAYING:
        return Coaching(lesson)
    seen = watch(game.position)
    warned = [way for way in stopped_here(game) if way in seen.stops]
    # A stop remains until the player moves, or asks for a hint.
    shown = warned[-1] if warned and warned[-1][0] == game.help_here[-1] else None
    return Coaching(
        lesson,
        teaching=teaching(game.taught, game.position),
        hint=seen.advice() if game.hinted and not shown else None,
        warnings={way: seen.advice(way) for way in seen.stops if way == shown or way not in warned},
        shown=shown,
        warned=warned,
    )
