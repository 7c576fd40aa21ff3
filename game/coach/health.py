"""Health: the one measure that players see of how safe a board is, from 0 to 1."""

from game.coach.danger import LOST
from game.coach.search import Dangers
from game.rules.position import Position


def health_after(danger: float) -> float:
    """Return a move's health. It is squared, so that the first signs of trouble show in a chart."""
    return min(LOST - danger, 1) ** 2


def health_of(position: Position, dangers: Dangers) -> float:
    """Return a position's health, which is that of its best move."""
    return 1.0 if position.won else health_after(min(dangers.values(), default=LOST))
