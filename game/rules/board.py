"""The 4×4 board and how its tiles slide."""

from enum import StrEnum
from typing import NamedTuple

SIZE = 4
CELLS = SIZE * SIZE
GOAL = 2048
NO_TILE = CELLS

# Tile values row by row, 0 for an empty cell.
Board = tuple[int, ...]
EMPTY_BOARD: Board = (0,) * CELLS


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


DIRECTIONS = tuple(Direction)

ROWS = tuple(tuple(range(first, first + SIZE)) for first in range(0, CELLS, SIZE))
COLUMNS = tuple(zip(*ROWS, strict=True))
# Each line's cells, starting at the wall that the tiles slide towards.
_LINES = {
    Direction.UP: COLUMNS,
    Direction.DOWN: tuple(column[::-1] for column in COLUMNS),
    Direction.LEFT: ROWS,
    Direction.RIGHT: tuple(row[::-1] for row in ROWS),
}


class Slide(NamedTuple):
    board: Board
    targets: tuple[int, ...]  # For each cell, where its tile ends up, or NO_TILE.
    merged: tuple[int, ...]  # The cells that hold a newly merged tile.
    points: int


def slide(board: Board, direction: Direction, frozen: int | None = None) -> Slide:
    """Slide and merge every tile. The tile on the `frozen` cell is a wall."""
    after = [0] * CELLS
    targets = [NO_TILE] * CELLS
    merged = []
    points = 0
    for line in _LINES[direction]:
        free = mergeable = 0
        for cell in line:
            value = board[cell]
            if not value:
                continue
            if cell == frozen:
                after[cell], targets[cell] = value, cell
                free, mergeable = line.index(cell) + 1, 0
            elif value == mergeable:
                targets[cell] = target = line[free - 1]
                after[target] = 2 * value
                points += 2 * value
                merged.append(target)
                mergeable = 0
            else:
                targets[cell] = target = line[free]
                after[target] = mergeable = value
                free += 1
    return Slide(tuple(after), tuple(targets), tuple(merged), points)


def open_slides(board: Board, frozen: int | None = None) -> dict[Direction, Slide]:
    """The slides that change the board."""
    return {
        direction: slid
        for direction in DIRECTIONS
        if (slid := slide(board, direction, frozen)).board != board
    }


def can_move(board: Board, frozen: int | None = None) -> bool:
    if frozen is None and 0 in board:
        return any(board)
    return any(slide(board, direction, frozen).board != board for direction in DIRECTIONS)


def with_tile(board: Board, cell: int, value: int) -> Board:
    return (*board[:cell], value, *board[cell + 1 :])
