"""Compact text for positions, histories and results. Each reader raises ValueError on bad text."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable

from game.rules.board import Board
from game.rules.history import BITS_A_MOVE, REMEMBERED_MOVES, History
from game.rules.modes import MODES, SPRINT, Mode
from game.rules.new_tiles import HEAD_STARTS
from game.rules.position import Position
from game.rules.results import Result, Standing
from game.rules.scoring import Score
from game.rules.tokens import FROZEN_MOVES

# A tile is one character: its power of two in base 36, and "0" for an empty cell.
_TILES = {c: (1 << n if n else 0) for n, c in enumerate("0123456789abcdefghijklmnopqrstuvwxyz")}
_LETTERS = {value: letter for letter, value in _TILES.items()}

NUMBER = "[0-9a-f]{1,10}"
SEED = "[0-9a-f]{1,16}"
_POSITION = re.compile(rf"[0-9a-u]{{16}}(?:\.{NUMBER}){{7}}\.[0-8][01][0-{FROZEN_MOVES}][0-9a-f]")
_MOVES = re.compile(r"[0-9a-f]{1,3}\.[A-Za-z0-9_-]*")
_STANDING = rf"(?:\.[1-9a-z][0-3]\.{NUMBER}\.{NUMBER})"
_RESULT = re.compile(rf"[a-z]\.[0-9a-f]{{8}}\.[0-9a-f]{{1,7}}\.[01][0-9]{NUMBER}{_STANDING}{{1,2}}")
_MODES_BY_INITIAL = {name[0]: mode for name, mode in MODES.items()}


def require(holds: object) -> None:
    if not holds:
        raise ValueError("not the expected shape")


def write_numbers(numbers: Iterable[int]) -> str:
    return ".".join([f"{number:x}" for number in numbers])


def read_numbers(text: str) -> list[int]:
    return [int(word, 16) for word in text.split(".")]


def write_position(position: Position) -> str:
    board, score, moves, last_merges, endless, frozen, frozen_moves, _ = position
    tiles = "".join(map(_LETTERS.__getitem__, board))
    flags = f"{last_merges}{endless:d}{frozen_moves}{frozen or 0:x}"
    return f"{tiles}.{write_numbers((*score, moves))}.{flags}"


def read_position(text: str, mode: Mode) -> Position:
    require(_POSITION.fullmatch(text))
    board: Board = tuple(map(_TILES.__getitem__, text[:16]))
    *score, moves = read_numbers(text[17:-5])
    endless, frozen_moves = text[-3] == "1", int(text[-2])
    frozen = int(text[-1], 16) if frozen_moves else None
    position = Position(board, Score(*score), moves, int(text[-4]), endless, frozen, frozen_moves)
    require(any(board) and (mode.endless or not endless))
    require(frozen is None or (mode.freezes and board[frozen]))
    require(0 in board or not position.won)
    return position


def write_history(history: History) -> str:
    packed = history.packed.to_bytes(_bytes_for(history.length), "little")
    moves = urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{write_position(history.start)}~{history.length:x}.{moves}"


def read_history(text: str, mode: Mode) -> History:
    start, moves = text.split("~")
    require(_MOVES.fullmatch(moves))
    count, encoded = moves.split(".")
    length, packed = int(count, 16), urlsafe_b64decode(encoded + "==")
    require(length <= REMEMBERED_MOVES and len(packed) == _bytes_for(length))
    history = History(read_position(start, mode), length, int.from_bytes(packed, "little"))
    require(history.packed.bit_length() <= BITS_A_MOVE * length)
    return history


def write_result(result: Result) -> str:
    aids = f"{result.endless:d}{result.tokens}{result.hints:x}"
    standings = (
        f"{_LETTERS[tile]}{HEAD_STARTS.index(head_start)}.{score:x}.{moves:x}"
        for tile, score, moves, head_start in result.standings
    )
    return ".".join([result.mode.name[0], result.game, f"{result.minute:x}", aids, *standings])


def read_result(text: str) -> Result:
    require(_RESULT.fullmatch(text) and text[0] in _MODES_BY_INITIAL)
    initial, game, minute, aids, *rest = text.split(".")
    mode, endless = _MODES_BY_INITIAL[initial], aids[0] == "1"
    standings = tuple(
        Standing(_TILES[tiles[0]], int(score, 16), int(moves, 16), HEAD_STARTS[int(tiles[1])])
        for tiles, score, moves in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )
    require(len(standings) == (2 if mode is SPRINT else 1) and (mode.endless or not endless))
    return Result(mode, game, int(minute, 16), standings, endless, int(aids[1]), int(aids[2:], 16))


def _bytes_for(moves: int) -> int:
    return (BITS_A_MOVE * moves + 7) // 8
