"""One legal move, and the plain facts about it from which reasons are made."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.rules.board import (
    CELLS,
    COLUMNS,
    ROWS,
    SIZE,
    Board,
    Direction,
    Slide,
    can_move,
    open_slides,
    slide,
    with_tile,
)
from game.rules.new_tiles import ONE_FOUR_IN

BIG_TILE = 16
CORNERS = (0, SIZE - 1, CELLS - SIZE, CELLS - 1)
# Each edge, by the direction that leads away from it.
_EDGES = {
    Direction.UP: ROWS[-1],
    Direction.DOWN: ROWS[0],
    Direction.RIGHT: COLUMNS[0],
    Direction.LEFT: COLUMNS[-1],
}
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
    def direction(self) -> Direction:
        targets = self.slid.targets
        step = max((targets[at] - at for at, tile in enumerate(self.before) if tile), key=abs)
        if abs(step) < SIZE:
            return Direction.LEFT if step < 0 else Direction.RIGHT
        return Direction.UP if step < 0 else Direction.DOWN

    @property
    def losing_percent(self) -> int:
        if self.after.count(0) > 1:
            return 0
        return round(100 * sum(chance for each, chance in _deals(self.after) if not can_move(each)))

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
        return [self.after[cell] for cell in {cell for pair in self.pairs for cell in pair}]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The cells of each two equal tiles that are left touching, and free to merge."""
        after, free = self.after, (pair for pair in _TOUCHING if self.frozen_next not in pair)
        return [(a, b) for a, b in free if after[a] and after[a] == after[b]]

    @property
    def strays(self) -> tuple[bool, bool]:
        """Whether the move takes the highest tile from its corner, and from its wall."""
        home = home_of(self.before)
        if home is None:
            return False, False
        return not self.keeps(home.corner), self.direction is home.fourth

    def sources(self, cells: Collection[int]) -> tuple[int, ...]:
        """Return the cells, before the move, of the tiles that end up on these cells."""
        return tuple(cell for cell, target in enumerate(self.slid.targets) if target in cells)

    def keeps(self, cell: int) -> bool:
        """Return whether that cell still has its tile, or one merged from it."""
        return self.slid.targets[cell] == cell

    def may_be_forced_from(self, corner: int) -> bool:
        """Whether some new tile leaves no move that keeps the corner's tile there."""
        tile = self.after[corner]
        return any(
            all(reply.board[corner] < tile for reply in _replies(dealt, self.frozen_next))
            for dealt, _ in _deals(self.after)
        )

    def wins(self, goal: int) -> bool:
        return max(self.before) < goal <= max(self.after)


def option(board: Board, direction: Direction, frozen: int | None, frozen_moves: int) -> Option:
    return Option(board, slide(board, direction, frozen), frozen if frozen_moves > 1 else None)


def options(board: Board) -> dict[Direction, Option]:
    """Return the legal moves of a board with no frozen tile."""
    return {way: Option(board, slid, None) for way, slid in open_slides(board).items()}


def _deals(slid: Board) -> Iterator[tuple[Board, float]]:
    """Yield every board that the new tile can make, with its chance."""
    empty = [cell for cell, tile in enumerate(slid) if not tile]
    for cell in empty:
        for tile, chance in ((2, 1 - 1 / ONE_FOUR_IN), (4, 1 / ONE_FOUR_IN)):
            yield with_tile(slid, cell, tile), chance / len(empty)


def _replies(board: Board, frozen: int | None) -> Collection[Slide]:
    """Return the legal slides after a new tile. A frozen tile thaws if there would be none."""
    return (open_slides(board, frozen) or open_slides(board)).values()


def home_corner(board: Board) -> int | None:
    """Return a corner that has the highest tile, if any does."""
    highest = max(board)
    return next((cell for cell in CORNERS if board[cell] == highest), None)


class Home(NamedTuple):
    """Where a player who follows the rulebook is building."""

    corner: int
    wall: tuple[int, ...]  # Whichever of the corner's two edges has the greater sum.
    fourth: Direction  # The direction that leads away from the wall.


def home_of(board: Board) -> Home | None:
    """Return where the player is building, or None if no big highest tile is in a corner."""
    highest = max(board)
    homes = (
        Home(corner, wall, fourth)
        for fourth, wall in _EDGES.items()
        for corner in (wall[0], wall[-1])
        if board[corner] == highest >= BIG_TILE
    )
    return max(homes, key=lambda home: sum(board[cell] for cell in home.wall), default=None)


def touching(board: Board, first: int, second: int) -> bool:
    return bool(side_by_side(board, first, second))


def side_by_side(board: Board, first: int, second: int) -> tuple[int, ...]:
    """Return two neighbouring cells that have these tiles, or an empty tuple."""
    return next(((a, b) for a, b in _TOUCHING if {board[a], board[b]} == {first, second}), ())


def order_kept(move: Option, rival: Option) -> tuple[int, int] | None:
    """Two big tiles, next in size, that touch after the move and not after its rival."""
    held = {tile for tile in move.after if tile >= BIG_TILE}
    for tiles in pairwise(sorted(held, reverse=True)):
        on_every_board = set(tiles) <= set(move.before) & set(rival.after)
        if on_every_board and touching(move.after, *tiles) and not touching(rival.after, *tiles):
            return tiles
    return None


def boxed_in(board: Board) -> set[int]:
    """The tiles that have a larger one on every side."""
    return {board[cell] for cell in boxed_in_cells(board)}


def boxed_in_cells(board: Board) -> list[int]:
    return [
        cell
        for cell, tile in enumerate(board)
        if tile and all(board[other] > tile for other in _NEIGHBOURS[cell])
    ]


def on_full_edge(board: Board, tile: int) -> bool:
    edges = ([board[cell] for cell in edge] for edge in _EDGES.values())
    return any(tile in edge and all(edge) for edge in edges)
