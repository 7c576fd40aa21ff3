"""A board as people type or paste it, and what is wrong with it."""

import re
from collections.abc import Sequence
from unicodedata import category, normalize

from game.rules.board import CELLS, SIZE, Board, can_move
from game.rules.position import LARGEST_FIGURE
from game.web.http.language import _
from game.web.text.notices import past_the_limit

LONGEST = 1000
# A run of letters or digits. A hyphen is part of it only where it must be a minus sign.
_WORD = re.compile(r"(?:(?<![^\s,;(\[])[-\u2212](?=\d))?[^\W_]+")
_DIVIDER = re.compile("[\t,;|│┃║┆┊╎]")
_EMPTY_CELL = re.compile(r"[._·*\u2013\u2014-]?")
_ROW_END = re.compile(r"[\r\n/]+")
# The separator in 1,024 or 1.024. None of these groups of digits is a tile by itself.
_GROUPED = re.compile(r"(?<=\d)[,.](?=(?:024|048|096|192|384|768|536|072)\b)")
# The board of a link, and then some of the sentence that followed the link.
_LINKED = re.compile(r"^((?:[0-9]+ ){15}[0-9]+)(?![\dA-Za-z^])\D*$")
# Sixteen hexadecimal digits, thousands as in 1k, or a power as in 2^10.
_OTHER_NOTATION = re.compile(r"^\W*(0x)?([\da-f]{4}\W*){4}$|\d ?k\b|\d\^\d", re.IGNORECASE)
_HIGHEST_EXPONENT = CELLS + 1


class BadBoardError(ValueError):
    """Its text tells the person who typed the board what is wrong."""


def read_board(text: str) -> Board:
    """Read a board by rows if the text has four, or else as a list of sixteen cells."""
    text = _GROUPED.sub("", _LINKED.sub(r"\1", _clean(text)))
    if _is_in_another_notation(text):
        raise BadBoardError(
            _("That looks like another notation. Write each tile in full, such as 1024.")
        )
    words = _by_rows(text) or _cells_in(text, CELLS)
    if words:
        return tuple(map(_tile, words))
    tiles = list(map(_tile, _WORD.findall(text)))
    raise BadBoardError(
        _(
            "A board needs {cells} numbers, with 0 for an empty cell. This has {count}.",
            cells=CELLS,
            count=len(tiles),
        )
    )


def read_cells(cells: Sequence[str]) -> Board:
    """Read a board from a field for each cell. A whole board may have been pasted into one."""
    pasted = [text for text in cells if len(_WORD.findall(_clean(text))) > SIZE]
    return read_board(pasted[0] if pasted else " ".join(str(_cell(text)) for text in cells))


def is_a_cell(text: str) -> bool:
    try:
        _cell(text)
    except BadBoardError:
        return False
    return True


def why_unplayable(board: Board) -> str:
    if not any(board):
        return _("This board is empty. Put some tiles on it.")
    return "" if can_move(board) else _("This board is lost: no move is left.")


def why_impossible(board: Board) -> str:
    """Return why no real game reaches this board, or "" if one could."""
    tiles = sorted(filter(None, board), reverse=True)
    if any(tile > 2 ** (CELLS + 1 - place) for place, tile in enumerate(tiles)):
        return _("This board is impossible in a real game: there is no room to build such tiles.")
    if tiles and tiles[-1] > 4:
        return _("This board is impossible in a real game: each move adds a 2 or a 4.")
    return ""


def _by_rows(text: str) -> list[str] | None:
    """Return the cells of four rows, passing over lines that only draw a table."""
    lines = [(line, _cells_in(line, SIZE)) for line in _ROW_END.split(text)]
    lines = [(line, cells) for line, cells in lines if cells or _WORD.search(line)]
    # A line with no number may be an empty row, so as few as possible are passed over.
    for is_a_row in (bool, lambda line: "-" not in line or _WORD.search(line), _WORD.search):
        rows = [cells for line, cells in lines if is_a_row(line)]
        if len(rows) != SIZE:
            continue
        if None in rows:
            number = rows.index(None) + 1
            raise BadBoardError(
                _("Row {row} doesn’t have four cells. Write 0 for an empty one.", row=number)
            )
        return [cell for cells in rows for cell in cells or ()]
    return None


def _cells_in(text: str, count: int) -> list[str] | None:
    """Return that many cells, with "0" for a blank, a dot or a dash. None if there aren't."""
    if len(words := _WORD.findall(text)) == count:
        return words
    text = re.sub(r"[][(){}]", " ", text)
    parts = [part.strip() for part in _DIVIDER.split(text)]
    if len(parts) == 1:
        parts = text.split()
    elif len(parts) == count + 2 and not parts[0] + parts[-1]:  # A table's outer borders.
        parts = parts[1:-1]
    cells = ["0" if _EMPTY_CELL.fullmatch(part) else part for part in parts]
    return cells if len(cells) == count and all(map(_WORD.fullmatch, cells)) else None


def _is_in_another_notation(text: str) -> bool:
    words = _WORD.findall(text)
    strays = [word for word in words if not (word.isdecimal() and _is_a_tile(int(word)))]
    are_small = all(word.isdecimal() and int(word) <= _HIGHEST_EXPONENT for word in words)
    are_exponents = are_small and len(words) > SIZE and len(strays) > 1
    return are_exponents or bool(_OTHER_NOTATION.search(text) and (strays or "^" in text))


def _is_a_tile(number: int) -> bool:
    return number != 1 and number.bit_count() <= 1


def _clean(text: str) -> str:
    if len(text) > LONGEST:
        raise BadBoardError(
            _("That is too long for a board: over {most} characters.", most=LONGEST)
        )
    return "".join(each for each in normalize("NFKC", text) if category(each) != "Cf")


def _cell(text: str) -> int:
    word = _GROUPED.sub("", _clean(text)).strip()
    return _tile(word) if word.strip("._-") else 0


def _tile(word: str) -> int:
    tile = int(word) if word.isdecimal() else 1
    if tile > LARGEST_FIGURE:
        raise BadBoardError(past_the_limit())
    if not _is_a_tile(tile):
        raise BadBoardError(
            _("“{word}” isn’t a tile. Tiles are 2, 4, 8, 16 and so on.", word=word[:20])
        )
    return tile
