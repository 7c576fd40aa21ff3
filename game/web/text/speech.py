"""What a screen reader hears of a move or another action."""

from game.rules.board import SIZE, Board, Direction
from game.rules.position import Move
from game.web.http.language import N_, _, pair
from game.web.text import names
from game.web.text.numbers import plural
from game.web.text.tokens import TOKEN_TEXTS

DONE = {
    "new-game": N_("New game."),
    "continue": N_("Endless Holiday begins."),
    **{action: text.done for action, text in TOKEN_TEXTS.items()},
}
MOVED = {
    Direction.UP: N_("Up."),
    Direction.DOWN: N_("Down."),
    Direction.LEFT: N_("Left."),
    Direction.RIGHT: N_("Right."),
}
BLOCKED = {
    Direction.UP: N_("Can’t move up."),
    Direction.DOWN: N_("Can’t move down."),
    Direction.LEFT: N_("Can’t move left."),
    Direction.RIGHT: N_("Can’t move right."),
}
MERGED = N_("Merged {tiles}.")
NEW_TILE = N_("New {tile} at row {row}, column {column}.")
EMPTY = N_("empty")
FROZEN = pair("{tile}, frozen for {count} move", "{tile}, frozen for {count} moves")
NEW_TREASURE = N_("New treasure: {name}.")
RACER = N_("Player {number}: {said}")
STUCK = N_("Deadlock.")


def of_move(move: Move) -> str:
    board, said = move.position.board, [_(MOVED[move.direction])]
    if move.slide.merged:
        tiles = _(names.COMMA).join(str(board[cell]) for cell in move.slide.merged)
        said.append(_(MERGED, tiles=tiles))
    if move.new_cell is not None:
        row, column = _place(move.new_cell, move.position.size)
        said.append(_(NEW_TILE, tile=board[move.new_cell], row=row, column=column))
    return " ".join(said)


def of_tile(value: int, cell: int) -> str:
    row, column = _place(cell, SIZE)
    return _("{tile} at row {row}, column {column}", tile=value, row=row, column=column)


def of_cell(cell: int) -> str:
    row, column = _place(cell, SIZE)
    return _("Row {row}, column {column}", row=row, column=column)


def of_frozen(value: int, moves_left: int) -> str:
    return plural(moves_left, *FROZEN, tile=value)


def of_rows(values: Board) -> str:
    rows = (values[first : first + SIZE] for first in range(0, len(values), SIZE))
    lists = (_(names.COMMA).join(str(value or _(EMPTY)) for value in row) for row in rows)
    return " ".join(_("{tiles}.", tiles=each) for each in lists)


def of_treasure(value: int) -> str:
    return _(NEW_TREASURE, name=names.treasure(value))


def of_racer(racer: int, said: str) -> str:
    return _(RACER, number=racer + 1, said=said)


def _place(cell: int, size: int) -> tuple[int, int]:
    return cell // size + 1, cell % size + 1
