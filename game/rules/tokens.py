"""The Snowflake Freeze and Santa's Sack Swap. The Broom is `solo.undo`."""

from game.rules.board import CELLS, can_move, with_tile
from game.rules.position import Position, Status, thaw_if_stuck
from game.rules.refusals import IllegalActionError, Reason
from game.rules.solo import Game

FROZEN_MOVES = 3


def freeze(game: Game, cell: int) -> Game:
    position = game.position
    check_can_freeze(game)
    if not position.board[cell]:
        raise IllegalActionError(Reason.EMPTY_CELL)
    if not can_move(position.board, cell):
        raise IllegalActionError(Reason.WOULD_THAW)
    frozen = position._replace(frozen=cell, frozen_moves=FROZEN_MOVES)
    return game.revised(frozen)._replace(freezes_used=game.freezes_used + 1)


def swap(game: Game, first: int, second: int) -> Game:
    position = game.position
    board = position.board
    check_can_swap(game)
    if not (board[first] and board[second]):
        raise IllegalActionError(Reason.EMPTY_CELL)
    if position.frozen in (first, second):
        raise IllegalActionError(Reason.TILE_IS_FROZEN)
    if board[first] == board[second]:
        raise IllegalActionError(Reason.SAME_VALUE)
    swapped = with_tile(with_tile(board, first, board[second]), second, board[first])
    after = thaw_if_stuck(position._replace(board=swapped))
    return game.revised(after)._replace(swaps_used=game.swaps_used + 1)


def check_can_freeze(game: Game) -> None:
    _check_stock(game.mode.freezes, game.freezes_left)
    if game.position.status is not Status.PLAYING:
        raise IllegalActionError(Reason.GAME_OVER)
    if game.position.frozen is not None:
        raise IllegalActionError(Reason.ALREADY_FROZEN)


def check_can_swap(game: Game) -> None:
    _check_stock(game.mode.swaps, game.swaps_left)
    if game.position.won:
        raise IllegalActionError(Reason.GAME_OVER)


def freezable(game: Game) -> list[int]:
    """The cells that a Freeze would be accepted on."""
    check_can_freeze(game)
    board = game.position.board
    return [cell for cell in range(CELLS) if board[cell] and can_move(board, cell)]


def swappable(game: Game, first: int | None = None) -> list[int]:
    """The cells that can start a Swap, or finish the one started on `first`."""
    check_can_swap(game)
    board = game.position.board
    loose = [cell for cell in range(CELLS) if board[cell] and cell != game.position.frozen]
    if first is None:
        return loose if len({board[cell] for cell in loose}) > 1 else []
    if first not in loose:
        raise IllegalActionError(Reason.TILE_IS_FROZEN if board[first] else Reason.EMPTY_CELL)
    return [cell for cell in loose if board[cell] != board[first]]


def thawed_early(before: Position, after: Position) -> bool:
    """Whether one move or Swap melted the ice before its time."""
    return after.frozen is None and before.frozen_moves > after.moves - before.moves


def _check_stock(stock: int, left: int) -> None:
    if not left:
        raise IllegalActionError(Reason.NONE_LEFT if stock else Reason.NOT_IN_THIS_MODE)
