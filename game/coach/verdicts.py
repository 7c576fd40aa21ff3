"""Which move to play on a board, and how each of the others compares."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from game.coach.options import Option, option
from game.coach.search import ABOUT_EQUAL, margin, search
from game.rules.board import DIRECTIONS, GOAL, Direction
from game.rules.position import Position


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    WORSE = "worse"
    BLOCKED = "blocked"


class Rating(NamedTuple):
    best: Direction
    verdicts: Mapping[Direction, Verdict]
    dangers: Mapping[Direction, float]  # Of each legal move, the lowest first.
    moves: Mapping[Direction, Option]  # In the same order.


def rate(position: Position, ruled_out: Collection[Direction] = ()) -> Rating:
    """Rate every move. One in `ruled_out` is rated worse whatever its danger, unless it wins."""
    board, frozen, frozen_moves = position.board, position.frozen, position.frozen_moves
    dangers = search(board, frozen, frozen_moves, position.winning_tile)
    moves = {way: option(board, way, frozen, frozen_moves) for way in dangers}
    winning = [way for way in moves if moves[way].wins(position.winning_tile)]
    ways = winning or [way for way in moves if way not in ruled_out]
    best, least = ways[0], dangers[ways[0]]
    good = [way for way in ways if dangers[way] - least < margin(least)]
    # Until 2048 the coach can afford to choose as the guide teaches. After that it can't.
    if max(board) < GOAL:
        equal = [way for way in ways if dangers[way] - least < ABOUT_EQUAL]
        best = min(equal, key=lambda way: (moves[way].losing_percent, moves[way].strays))
    verdicts = {way: Verdict.WORSE if way in moves else Verdict.BLOCKED for way in DIRECTIONS}
    verdicts |= {**dict.fromkeys(good, Verdict.FINE), best: Verdict.BEST}
    return Rating(best, verdicts, dangers, moves)
