"""Learn's coach: which moves it stops before they are played, and what it says instead."""

from typing import NamedTuple

from game.coach.costs import BLUNDER
from game.coach.habits import Habit, broken_by
from game.coach.hints import Advice, advice_from
from game.coach.verdicts import Rating, Verdict, rate
from game.rules.board import Direction
from game.rules.position import Position


class Watch(NamedTuple):
    """The coach's rating of one position, and the moves that it would stop there."""

    position: Position
    rating: Rating
    stops: tuple[Direction, ...]

    def advice(self, against: Direction | None = None) -> Advice:
        return advice_from(self.rating, self.position, against)

    def habit(self, stopped: Direction) -> Habit | None:
        return broken_by(self.rating.moves[stopped], self.rating.moves[self.rating.best])


def watch(position: Position) -> Watch:
    """Find the moves to stop: blunders, and any that may lose at once while another can't."""
    rating = rate(position)
    risky = [
        way
        for way, move in rating.moves.items()
        if move.losing_percent and not move.wins(position.winning_tile)
    ]
    if len(risky) == len(rating.moves):
        risky = []
    elif any(rating.verdicts[way] != Verdict.WORSE for way in risky):
        rating = rate(position, ruled_out=risky)  # Never advise a move that would be stopped.
    least = min(danger for way, danger in rating.dangers.items() if way not in risky)
    blunders = [way for way, danger in rating.dangers.items() if danger - least >= BLUNDER]
    return Watch(position, rating, tuple(way for way in rating.moves if way in risky + blunders))
