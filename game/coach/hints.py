"""The best move on a board, and why."""

from typing import NamedTuple

from game.coach.options import option
from game.coach.reasons import explain
from game.coach.search import search
from game.rules.board import GOAL, Board, Direction


class Hint(NamedTuple):
    direction: Direction
    reason: str


def hint(board: Board, frozen: int | None = None, frozen_moves: int = 0, goal: int = GOAL) -> Hint:
    """The board must have a legal move."""
    ranked = list(search(board, frozen, frozen_moves, goal))
    best, *rivals = (option(board, direction, frozen, frozen_moves) for direction in ranked)
    return Hint(ranked[0], explain(best, rivals, goal))
