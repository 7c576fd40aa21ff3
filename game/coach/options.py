"""One legal move, and the plain facts about it from which reasons are made."""

from itertools import pairwise
from typing import NamedTuple

from game.coach.search import deals, replies, still_frozen
from game.rules.board import CELLS, COLUMNS, ROWS, SIZE, Board, Direction, Slide, can_move, slide

CORNERS = (0, SIZE - 1, CELLS - SIZE, CELLS - 1)
_EDGES = (ROWS[0], ROWS[-1], COLUMNS[0], COLUMNS[-1])
_TOUCHING = tuple(pair for line in ROWS + COLUMNS for pair in pairwise(line))
_NEIGHBOURS = tuple(
    tuple(other for pair in _TOUCHING if cell in pair for other in pair if other != cell)
    for cell in range(CELLS)
)


class Option(NamedTuple):
    before: Board
    slid: Slide
    frozen_next: int | None

    @property
    def after(self) -> Board:
        """The board before its new tile."""
        return self.slid.board

    @property
    def losing_percent(self) -> int:
        if self.after.count(0) > 1:
            return 0
        return round(100 * sum(chance for each, chance in deals(self.after) if not can_move(each)))

    @property
    def largest_merged(self) -> int:
        """The value of the largest pair that this move merges, or 0."""
        return max((self.after[cell] // 2 for cell in self.slid.merged), default=0)

    @property
    def largest_moved(self) -> int:
        """The largest tile that leaves its cell."""
        targets = self.slid.targets
        return max(tile for cell, tile in enumerate(self.before) if targets[cell] != cell)

    @property
    def matched(self) -> list[int]:
        """The tiles left touching an equal one, with which they are free to merge."""
        after = self.after
        pairs = (pair for pair in _TOUCHING if self.frozen_next not in pair)
        cells = {cell for a, b in pairs if after[a] and after[a] == after[b] for cell in (a, b)}
        return [after[cell] for cell in cells]

    def may_be_forced_from(self, corner: int) -> bool:
        """Whether some new tile leaves no move that keeps the corner's tile there."""
        tile = self.after[corner]
        return any(
            all(reply[corner] < tile for reply in replies(dealt, self.frozen_next).values())
            for dealt, _ in deals(self.after)
        )


def option(board: Board, direction: Direction, frozen: int | None, frozen_moves: int) -> Option:
    return Option(board, slide(board, direction, frozen), still_frozen(frozen, frozen_moves))


def home_corner(board: Board) -> int | None:
    """A corner that holds the highest tile."""
    highest = max(board)
    return next((cell for cell in CORNERS if board[cell] == highest), None)


def touching(board: Board, first: int, second: int) -> bool:
    return any({board[a], board[b]} == {first, second} for a, b in _TOUCHING)


def boxed_in(board: Board) -> set[int]:
    """The tiles that have a larger one on every side."""
    return {
        tile
        for cell, tile in enumerate(board)
        if tile and all(board[other] > tile for other in _NEIGHBOURS[cell])
    }


def on_full_edge(board: Board, tile: int) -> bool:
    edges = ([board[cell] for cell in edge] for edge in _EDGES)
    return any(tile in edge and all(edge) for edge in edges)


def roughness(board: Board) -> float:
    """How many doublings apart touching tiles are, on average."""
    powers = [tile.bit_length() for tile in board]
    steps = [abs(powers[a] - powers[b]) for a, b in _TOUCHING if board[a] and board[b]]
    return sum(steps) / len(steps) if steps else 0
