"""The search's own form of a board: rows of ranks, whose slides are quick to look up."""

from functools import lru_cache

from game.coach.network import RANKS
from game.rules.board import CELLS, SIZE, Board, Direction, slide

Row = tuple[int, ...]  # A frozen tile has its rank negated.
Rows = tuple[Row, ...]

CACHED_ROWS = 2048  # Many times as many as one search meets.
_UP, _DOWN, _LEFT, _RIGHT = Direction
# The network knows boards up to this rank well, and a merge can still go one rank higher.
_HIGHEST_FAMILIAR_RANK = RANKS - 2
_LOWEST_SKIPPED_RANK = 3


def rank_of(tile: int) -> int:
    return max(tile.bit_length() - 1, 0)


def rows_of(board: Board, frozen: int | None = None) -> Rows:
    """Convert a board. One with huge tiles is scaled down, by skipping the highest that it lacks.

    That preserves the tiles' order, and which of them match.
    """
    ranks = list(map(rank_of, board))
    if (excess := max(ranks) - _HIGHEST_FAMILIAR_RANK) > 0:
        lacking = [rank for rank in range(_LOWEST_SKIPPED_RANK, max(ranks)) if rank not in ranks]
        ranks = [rank - sum(gap < rank for gap in lacking[-excess:]) for rank in ranks]
    if frozen is not None:
        ranks[frozen] *= -1
    return tuple(tuple(ranks[first : first + SIZE]) for first in range(0, CELLS, SIZE))


def slides(rows: Rows) -> dict[Direction, Rows]:
    """Return the board after each legal move.

    After up or down it is left transposed, since the network judges a mirror image alike.
    """
    columns = tuple(zip(*rows, strict=False))
    up, down = zip(*map(_both_ways, columns), strict=False)
    left, right = zip(*map(_both_ways, rows), strict=False)
    ways = ((_UP, up, columns), (_DOWN, down, columns), (_LEFT, left, rows), (_RIGHT, right, rows))
    return {way: slid for way, slid, before in ways if slid != before}


def thawed(rows: Rows) -> Rows:
    return tuple(tuple(map(abs, row)) for row in rows)


@lru_cache(CACHED_ROWS)
def _both_ways(row: Row) -> tuple[Row, Row]:
    return _to_the_left(row), _to_the_left(row[::-1])[::-1]


def _to_the_left(row: Row) -> Row:
    frozen = next((cell for cell, rank in enumerate(row) if rank < 0), None)
    board = (*(1 << abs(rank) if rank else 0 for rank in row), *[0] * (CELLS - SIZE))
    slid = slide(board, _LEFT, frozen).board
    return tuple(row[cell] if cell == frozen else rank_of(slid[cell]) for cell in range(SIZE))
