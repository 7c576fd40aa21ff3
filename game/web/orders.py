"""What a game POST asks for."""

from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from flask import abort

from game.rules.board import CELLS, DIRECTIONS, Direction
from game.rules.modes import SPRINT, Mode
from game.rules.new_tiles import HEAD_STARTS
from game.rules.race import PLAYERS
from game.web.forms import Fields, by_text, each_of, one, one_of

MOST_DIRECTIONS = 32

CELL_TEXTS = by_text(range(CELLS))
_HEAD_STARTS = by_text(HEAD_STARTS)
_SOLO_MOVES = {str(direction): (0, direction) for direction in DIRECTIONS}
_RACE_MOVES = {f"{each + 1}:{way}": (each, way) for each in PLAYERS for way in DIRECTIONS}


class Action(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    NEW_GAME = "new-game"
    CONTINUE = "continue"
    FREEZE = "freeze"
    SWAP = "swap"
    HINT = "hint"
    SHOW = "show"


_CELLS_NEEDED = {Action.FREEZE: 1, Action.SWAP: 2}


class Order(NamedTuple):
    action: Action
    turn: str
    tab: str
    moves: tuple[tuple[int, Direction], ...] = ()  # Each with its player.
    cells: tuple[int, ...] = ()
    head_starts: tuple[int, ...] = ()  # One for each player.
    confirmed: bool = False

    @property
    def fingerprint(self) -> str:
        moves = " ".join([f"{player}{direction}" for player, direction in self.moves])
        text = f"{self.action} {self.turn} {self.tab} {moves} {self.cells} {self.head_starts}"
        return blake2b(text.encode(errors="replace"), digest_size=4).hexdigest()


def read_order(mode: Mode, action: Action, fields: Fields) -> Order:
    turn, tab = one(fields, "turn"), one(fields, "tab")
    if action is Action.MOVE:
        texts = fields.get("direction", [])
        if not 1 <= len(texts) <= MOST_DIRECTIONS:
            abort(400, f"Send direction 1 to {MOST_DIRECTIONS} times.")
        allowed = _RACE_MOVES if mode is SPRINT else _SOLO_MOVES
        return Order(action, turn, tab, each_of(texts, "direction", allowed))
    if action is Action.NEW_GAME:
        head_starts, confirmed = read_head_starts(mode, fields), one(fields, "confirm") == "yes"
        return Order(action, turn, tab, head_starts=head_starts, confirmed=confirmed)
    if action in _CELLS_NEEDED:
        texts = fields.get("cell", [])
        if len(texts) != _CELLS_NEEDED[action]:
            abort(400, "Send cell once for a freeze, and twice for a swap.")
        return Order(action, turn, tab, cells=each_of(texts, "cell", CELL_TEXTS))
    return Order(action, turn, tab)


def head_start_fields(mode: Mode) -> tuple[str, ...]:
    return ("head_start_1", "head_start_2") if mode is SPRINT else ("head_start",)


def read_head_starts(mode: Mode, fields: Fields) -> tuple[int, ...]:
    return tuple(one_of(fields, name, _HEAD_STARTS, 0) for name in head_start_fields(mode))
