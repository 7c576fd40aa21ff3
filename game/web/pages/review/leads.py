"""Where a move leads, before its new tile."""

from typing import NamedTuple

from game.coach.health import health_after
from game.coach.hints import Advice
from game.coach.verdicts import Verdict
from game.rules.board import Board, Direction, slide


class Lead(NamedTuple):
    direction: Direction
    verdict: Verdict
    board: Board
    health: float


def lead_of(board: Board, way: Direction, advice: Advice) -> Lead:
    # Among equals the hint may be a hair less safe than another move, which mustn't outshine it.
    danger = max(advice.dangers[way], advice.dangers[advice.direction])
    return Lead(way, advice.verdicts[way], slide(board, way).board, health_after(danger))
