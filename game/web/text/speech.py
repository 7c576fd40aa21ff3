"""What a screen reader hears of a move or another action."""

from game.rules.board import SIZE, Board, Direction
from game.rules.position import Move
from game.web.text import names
from game.web.text.numbers import plural

DONE = {
    "undo": "Move taken back.",
    "new-game": "New game.",
    "continue": "Endless Holiday begins.",
    "freeze": "Tile frozen.",
    "swap": "Tiles swapped.",
}
MOVED = {
    Direction.UP: "Up.",
    Direction.DOWN: "Down.",
    Direction.LEFT: "Left.",
    Direction.RIGHT: "Right.",
}
BLOCKED = {
    Direction.UP: "Can’t move up.",
    Direction.DOWN: "Can’t move down.",
    Direction.LEFT: "Can’t move left.",
    Direction.RIGHT: "Can’t move right.",
}
MERGED = "Merged {tiles}."
NEW_TILE = "New {tile} at row {row}, column {column}."
EMPTY = "empty"
FROZEN = ("{tile}, frozen for {count} move", "{tile}, frozen for {count} moves")
NEW_TREASURE = "New treasure: {name}."
RACER = "Player {number}: {said}"
STUCK = "Deadlock."
OFFER = "Keep my games on this device? The choice is after the game’s buttons."


def of_move(move: Move) -> str:
    board, said = move.position.board, [MOVED[move.direction]]
    if move.slide.merged:
        said.append(MERGED.format(tiles=", ".join(str(board[cell]) for cell in move.slide.merged)))
    if move.new_cell is not None:
        row, column = _place(move.new_cell, move.position.size)
        said.append(NEW_TILE.format(tile=board[move.new_cell], row=row, column=column))
    return " ".join(said)


def of_tile(value: int, cell: int) -> str:
    row, column = _place(cell, SIZE)
    return f"{value} at row {row}, column {column}"


def of_cell(value: int, frozen_moves: int) -> str:
    return plural(frozen_moves, *FROZEN, tile=value) if frozen_moves else str(value or EMPTY)


def of_rows(values: Board) -> str:
    rows = (values[first : first + SIZE] for first in range(0, len(values), SIZE))
    return " ".join(f"{', '.join(str(value or EMPTY) for value in row)}." for row in rows)


def of_treasure(value: int) -> str:
    return NEW_TREASURE.format(name=names.treasure(value))


def of_racer(racer: int, said: str) -> str:
    return RACER.format(number=racer + 1, said=said)


def _place(cell: int, size: int) -> tuple[int, int]:
    return cell // size + 1, cell % size + 1
