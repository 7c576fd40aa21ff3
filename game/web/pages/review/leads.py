"""Where a move leads, before its new tile."""

from typing import NamedTuple

from game.coach.health import outlook
from game.coach.hints import Advice
from game.coach.verdicts import Verdict
from game.rules.board import Board, Direction, slide


class Lead(NamedTuple):
    direction: Direction
    verdict: Verdict
    board: Board
    outlook: float


def lead_of(board: Board, way: Direction, advice: Advice) -> Lead:
    slid = slide(board, way).board
    return Lead(way, advice.verdicts[way], slid, min(outlook(advice.dangers[way]), 1))
