"""What Learn teaches as a game goes on, before anything has gone wrong."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.habits import CROWDED_WITH_EMPTY, Habit
from game.coach.options import BIG_TILE, home_corner, options, touching
from game.rules.board import ROWS, SIZE, Board, Direction
from game.rules.position import Position
from game.rules.solo import Taught

# A lesson stays for this many moves, and no other begins meanwhile.
LESSON_MOVES = 12
# A corner is praised once it has held for the first of these, and then for every second.
FIRST_PRAISE = 25
PRAISE_EVERY = 100
ORDER_FROM_TILE = 32
CLUTTER = 6  # This many 2s and 4s.


def _has_a_loose_row(board: Board) -> bool:
    corner = home_corner(board)
    return corner is not None and not all(board[cell] for cell in ROWS[corner // SIZE])


def _is_out_of_order(board: Board) -> bool:
    second, highest = sorted(board)[-2:]
    return second >= ORDER_FROM_TILE and not touching(board, highest, second)


def _has_a_risky_move(board: Board) -> bool:
    corner = home_corner(board) if max(board) > 2 * ORDER_FROM_TILE else None
    return any(
        move.losing_percent
        or (corner is not None and move.keeps(corner) and move.may_be_forced_from(corner))
        for move in options(board).values()
    )


# What on a board calls for each habit, the most urgent first. The corner is taught from the start.
_CALLS: dict[Habit, Callable[[Board], bool]] = {
    Habit.SURVIVE: lambda board: board.count(0) <= CROWDED_WITH_EMPTY,
    Habit.FULL_ROW: _has_a_loose_row,
    Habit.SNAKE: _is_out_of_order,
    Habit.SWEEP: lambda board: board.count(2) + board.count(4) >= CLUTTER,
    Habit.NEW_TILE: _has_a_risky_move,
}
# A habit is saved as one bit, by its place here, so this order must never change.
_BITS = (Habit.FULL_ROW, Habit.SNAKE, Habit.SWEEP, Habit.SURVIVE, Habit.NEW_TILE)


class Teaching(NamedTuple):
    """What the coach says of one position."""

    is_opening: bool
    highest: int
    avoid: Direction | None  # The move that leaves the corner's row. None without a corner.
    habit: Habit | None  # A lesson that has just begun.
    praised_moves: int  # How long the corner has held, if it is time to say so.


def taught_after(taught: Taught, position: Position) -> Taught:
    """Return what has been taught once a move has led to this position."""
    board, moves = position.board, position.moves
    if max(board) < BIG_TILE or home_corner(board) is None:
        taught = taught._replace(last_adrift=moves)
    if max(board) >= BIG_TILE and moves - taught.began >= LESSON_MOVES:
        for habit, is_called_for in _CALLS.items():
            bit = 1 << _BITS.index(habit)
            if not taught.habits & bit and is_called_for(board):
                return taught._replace(habits=taught.habits | bit, latest=bit, began=moves)
    return taught


def teaching(taught: Taught, position: Position) -> Teaching:
    corner, held = home_corner(position.board), position.moves - taught.last_adrift
    avoid = None if corner is None else Direction.DOWN if corner < SIZE else Direction.UP
    is_fresh = 0 <= position.moves - taught.began < LESSON_MOVES
    latest = (habit for bit, habit in enumerate(_BITS) if taught.latest == 1 << bit)
    since_praise = held % PRAISE_EVERY if held >= PRAISE_EVERY else held - FIRST_PRAISE
    return Teaching(
        is_opening=position.highest < BIG_TILE,
        highest=position.highest,
        avoid=avoid,
        habit=next(latest, None) if is_fresh else None,
        praised_moves=held if avoid and 0 <= since_praise < LESSON_MOVES else 0,
    )
