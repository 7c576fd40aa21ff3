"""What each reason claims, checked with the rules alone and none of the coach's code."""

import re
from fractions import Fraction
from typing import NamedTuple

from game.rules.board import DIRECTIONS, can_move, slide, with_tile

CORNERS = (0, 3, 12, 15)
EDGES = ((0, 1, 2, 3), (12, 13, 14, 15), (0, 4, 8, 12), (3, 7, 11, 15))
PAIRS = [
    (a, b) for a in range(16) for b in range(16) if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1
]
BLAND = r"The coach rates it best, looking two moves ahead\."


class Seen(NamedTuple):
    before: tuple
    after: tuple
    targets: tuple
    frozen_next: int | None


def legal(board, frozen=None):
    return [each for each in DIRECTIONS if slide(board, each, frozen).board != board]


def dealt(move):
    empty = [cell for cell in range(16) if not move.after[cell]]
    return [
        (with_tile(move.after, cell, tile), Fraction(percent, len(empty)))
        for cell in empty
        for tile, percent in ((2, 90), (4, 10))
    ]


def losing(move):
    return sum(percent for board, percent in dealt(move) if not can_move(board))


def freed(move):
    return move.after.count(0) - move.before.count(0)


def merges(move, tile):
    targets = [move.targets[cell] for cell in range(16) if move.before[cell] == tile]
    return len(set(targets)) < len(targets)


def cornered(board, tile):
    return {cell for cell in CORNERS if board[cell] == tile == max(board)}


def stays(move, cell):
    return move.targets[cell] == cell and move.after[cell] == move.before[cell]


def can_always_stay(move, corner):
    for board, _ in dealt(move):
        frozen = move.frozen_next if can_move(board, move.frozen_next) else None
        slides = [slide(board, each, frozen) for each in legal(board, frozen)]
        if not any(slid.targets[corner] == corner for slid in slides):
            return False
    return True


def beside(board, first, second):
    return any(board[a] == first and board[b] == second for a, b in PAIRS)


def matched(move):
    after = move.after
    return {a for a, b in PAIRS if after[a] == after[b] != 0 and move.frozen_next not in (a, b)}


def has_pair(move, tile):
    return any(move.after[cell] == tile for cell in matched(move))


def all_stay(move, least):
    return all(stays(move, cell) for cell in range(16) if move.before[cell] >= least)


def has_full_edge(move, tile):
    lines = [[move.after[cell] for cell in edge] for edge in EDGES]
    return any(tile in line and 0 not in line for line in lines)


def boxes_in(move, tile):
    with_way_out = {a for a, b in PAIRS if move.after[b] <= tile}
    return any(move.after[cell] == tile for cell in set(range(16)) - with_way_out)


def mean_step(move):
    tiles = [(move.after[a], move.after[b]) for a, b in PAIRS if move.after[a] and move.after[b]]
    return Fraction(sum((max(two) // min(two)).bit_length() - 1 for two in tiles), len(tiles) or 1)


def only(move, rivals, holds):
    """It holds for the move, and fails for a rival."""
    return holds(move) and not all(map(holds, rivals))


# Each takes the move, its rivals and the numbers in the sentence.
CLAIMS = {
    r"Makes 2048\.": lambda m, rivals: max(m.before) < 2048 and 2048 in m.after,
    r"No other move changes the board\.": lambda m, rivals: not rivals,
    r"Avoids losing at once\.": lambda m, rivals: not losing(m) and 100 in map(losing, rivals),
    r"Avoids a (\d+)% chance of losing at once\.": lambda m, rivals, risk: (
        not losing(m) and risk in map(losing, rivals)
    ),
    r"Cuts the chance of losing at once from (\d+)% to (\d+)%\.": lambda m, rivals, high, low: (
        losing(m) == low < high and high in map(losing, rivals)
    ),
    r"Makes your first (\d+) in a corner\.": lambda m, rivals, tile: (
        max(m.before) < tile and only(m, rivals, lambda each: cornered(each.after, tile))
    ),
    r"Keeps your (\d+) in its corner\.": lambda m, rivals, tile: any(
        only(m, rivals, lambda each, cell=cell: stays(each, cell))
        for cell in cornered(m.before, tile)
    ),
    r"Brings your (\d+) into a corner\.": lambda m, rivals, tile: (
        tile in m.before
        and not cornered(m.before, tile)
        and only(m, rivals, lambda each: cornered(each.after, tile))
    ),
    r"Merges two (\d+)s into one (\d+)\.": lambda m, rivals, tile, made: (
        made == 2 * tile and only(m, rivals, lambda each: merges(each, tile))
    ),
    r"Keeps your (\d+) from being forced out next\.": lambda m, rivals, tile: any(
        stays(m, cell) and only(m, rivals, lambda each, cell=cell: can_always_stay(each, cell))
        for cell in cornered(m.before, tile)
    ),
    r"Leaves two (\d+)s side by side, ready to merge\.": lambda m, rivals, tile: only(
        m, rivals, lambda each: has_pair(each, tile)
    ),
    r"Frees (\d+) cells\.": lambda m, rivals, cells: freed(m) == cells > min(map(freed, rivals)),
    r"Frees a cell by merging two (\d+)s\.": lambda m, rivals, tile: (
        freed(m) == 1 and merges(m, tile) and 0 in map(freed, rivals)
    ),
    r"Keeps your (\d+) next to your (\d+)\.": lambda m, rivals, a, b: (
        beside(m.before, a, b) and only(m, rivals, lambda each: beside(each.after, a, b))
    ),
    r"Brings your (\d+) next to your (\d+)\.": lambda m, rivals, a, b: (
        not beside(m.before, a, b) and only(m, rivals, lambda each: beside(each.after, a, b))
    ),
    r"Leaves every tile of (\d+) or more in place\.": lambda m, rivals, least: only(
        m, rivals, lambda each: all_stay(each, least)
    ),
    r"Leaves no gap in the edge that holds your (\d+)\.": lambda m, rivals, tile: only(
        m, rivals, lambda each: has_full_edge(each, tile)
    ),
    r"Leaves no (\d+) boxed in by bigger tiles\.": lambda m, rivals, tile: only(
        m, rivals, lambda each: not boxes_in(each, tile)
    ),
    r"Leaves (\d+) tiles next to a match\.": lambda m, rivals, count: (
        len(matched(m)) == count > min(len(matched(each)) for each in rivals)
    ),
    r"Leaves neighbouring tiles closer in value\.": lambda m, rivals: (
        mean_step(m) < min(map(mean_step, rivals))
    ),
    BLAND: lambda m, rivals: bool(rivals),
}


def checked_kind(reason, board, chosen, rivals, frozen=None, frozen_moves=0):
    """Assert that the reason is short and true, and return its pattern."""

    def seen(direction):
        slid = slide(board, direction, frozen)
        return Seen(board, slid.board, slid.targets, frozen if frozen_moves > 1 else None)

    assert len(reason) <= 55
    assert not re.search(r"\b(up|down|left|right)\b", reason, re.IGNORECASE)
    (kind,) = (pattern for pattern in CLAIMS if re.fullmatch(pattern, reason))
    numbers = map(int, re.fullmatch(kind, reason).groups())
    assert CLAIMS[kind](seen(chosen), list(map(seen, rivals)), *numbers), (reason, board, chosen)
    return kind
