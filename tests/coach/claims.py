"""What each reason and habit claims, checked with the rules alone and none of the coach's code."""

import re
from fractions import Fraction
from typing import NamedTuple

from game.rules.board import DIRECTIONS, can_move, slide, with_tile

CORNERS = (0, 3, 12, 15)
EDGES = ((0, 1, 2, 3), (12, 13, 14, 15), (0, 4, 8, 12), (3, 7, 11, 15))
PAIRS = [
    (a, b) for a in range(16) for b in range(16) if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1
]
BLAND = r"Leads to the healthier board\."
NOTHING_IN_IT = r"The choice matters little here\."


class Seen(NamedTuple):
    before: tuple
    after: tuple
    targets: tuple
    frozen_next: int | None
    direction: str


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


def has_full_edge(move, tile):
    lines = [[move.after[cell] for cell in edge] for edge in EDGES]
    return any(tile in line and 0 not in line for line in lines)


def boxes_in(move, tile):
    with_way_out = {a for a, b in PAIRS if move.after[b] <= tile}
    return any(move.after[cell] == tile for cell in set(range(16)) - with_way_out)


def fourth_directions(board):
    """Away from the fullest edge that ends in the highest tile. A tie leaves more than one."""
    sums = {
        way: sum(board[cell] for cell in edge)
        for way, edge in zip(("down", "up", "right", "left"), EDGES, strict=True)
        if max(board) >= 16 and max(board) in (board[edge[0]], board[edge[-1]])
    }
    return {way for way in sums if sums[way] == max(sums.values())}


def leaves_a_corner(move):
    return any(move.targets[cell] != cell for cell in cornered(move.before, max(move.before)))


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
    r"Keeps your (\d+) and (\d+) against their wall\.": lambda m, rivals, tile, other: any(
        {m.targets[a], m.targets[b]} == {a, b}
        and any({each.targets[a], each.targets[b]}.isdisjoint(edge) for each in rivals)
        for edge in EDGES
        for a, b in PAIRS
        if {a, b} <= set(edge) and (m.before[a], m.before[b]) == (tile, other)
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
    r"Merges (\d+) pairs, which makes room\.": lambda m, rivals, pairs: (
        freed(m) == pairs > min(map(freed, rivals))
    ),
    r"Frees a cell by merging two (\d+)s\.": lambda m, rivals, tile: (
        freed(m) == 1 and merges(m, tile) and 0 in map(freed, rivals)
    ),
    r"Keeps your (\d+) next to your (\d+)\.": lambda m, rivals, a, b: (
        beside(m.before, a, b) and only(m, rivals, lambda each: beside(each.after, a, b))
    ),
    r"Puts your (\d+) and your (\d+) side by side\.": lambda m, rivals, a, b: (
        not beside(m.before, a, b) and only(m, rivals, lambda each: beside(each.after, a, b))
    ),
    r"Holds your (\d+) still as you build another (\d+)\.": lambda m, rivals, tile, needed: (
        16 <= needed <= tile
        and m.after.count(needed) == 1
        and only(m, rivals, lambda each: stays(each, m.before.index(tile)))
    ),
    r"Leaves no gap in the edge that holds your (\d+)\.": lambda m, rivals, tile: only(
        m, rivals, lambda each: has_full_edge(each, tile)
    ),
    r"Leaves no (\d+) boxed in by bigger tiles\.": lambda m, rivals, tile: only(
        m, rivals, lambda each: not boxes_in(each, tile)
    ),
    r"Pulls nothing away from the wall of your (\d+)\.": lambda m, rivals, tile: (
        tile == max(m.before)
        and any(each.direction in fourth_directions(m.before) for each in rivals)
    ),
    r"Goes on building in the corner of your (\d+)\.": lambda m, rivals, tile: any(
        only(m, rivals, lambda each, cell=cell: each.targets[cell] == cell)
        for cell in cornered(m.before, tile)
    ),
    # These two speak of the coach's own measure, so test_reasons.py checks them against it.
    BLAND: lambda m, rivals: bool(rivals),
    NOTHING_IN_IT: lambda m, rivals: bool(rivals),
}
# Each takes the move that was played, and the better one.
HABITS = {
    "new-tile": lambda m, better: (
        losing(m) > losing(better)
        or any(
            can_always_stay(better, cell) and not can_always_stay(m, cell)
            for cell in cornered(m.before, max(m.before))
        )
    ),
    "three-directions": lambda m, better: m.direction in fourth_directions(m.before),
    "full-row": lambda m, better: leaves_a_corner(m),
    "corner": lambda m, better: max(m.after) >= 16 and not cornered(m.after, max(m.after)),
    "survive": lambda m, better: m.before.count(0) <= 2 and freed(m) < freed(better),
    "snake": lambda m, better: any(
        (boxes_in(m, a) and not boxes_in(better, a))
        or (min(a, b) >= 16 and a != b and beside(better.after, a, b) and not beside(m.after, a, b))
        for a in set(m.after) - {0}
        for b in set(m.after)
    ),
    "sweep": lambda m, better: (
        freed(m) < freed(better)
        and not any(merges(better, tile) for tile in m.before if tile >= 16)
    ),
}


def seen(board, direction, frozen=None, frozen_moves=0):
    slid = slide(board, direction, frozen)
    return Seen(board, slid.board, slid.targets, frozen if frozen_moves > 1 else None, direction)


def checked_kind(reason, board, chosen, rivals, frozen=None, frozen_moves=0):
    """Assert that the reason is short and true, and return its pattern."""
    assert len(re.sub(r"\d{7,}", "131072", reason)) <= 56  # 4×4 can make no larger tile.
    assert not re.search(r"\b(up|down|left|right)\b", reason, re.IGNORECASE)
    (kind,) = (pattern for pattern in CLAIMS if re.fullmatch(pattern, reason))
    numbers = map(int, re.fullmatch(kind, reason).groups())
    move, *others = (seen(board, each, frozen, frozen_moves) for each in (chosen, *rivals))
    assert CLAIMS[kind](move, others, *numbers), (reason, board, chosen)
    return kind


def check_nothing_named_is_merged(reason, cells, move):
    if "merging" not in reason and not reason.startswith("Merges"):
        for tile in map(int, re.findall(r"\d+(?![\d%])", reason)):
            holding = [cell for cell in range(16) if move.before[cell] == tile]
            staying = [cell for cell in holding if move.after[move.targets[cell]] == tile]
            assert bool(staying) == bool(holding), (reason, move)
            assert set(cells) & set(holding) <= set(staying), (reason, move)


def check_cells(reason, cells, board):
    """The marked tiles are those that the reason names, or the halves that they are made of."""
    named, marked = (
        [*map(int, re.findall(r"\d+(?![\d%]| pairs)", reason))],
        [board[at] for at in cells],
    )
    if found := re.match(r"Merges (\d+) pairs", reason):
        assert len(marked) == 2 * int(found[1])
        assert all(marked.count(tile) % 2 == 0 for tile in marked)
    else:
        assert all(tile in marked or tile // 2 in marked for tile in named), (reason, board, cells)
        assert all(tile in named or 2 * tile in named for tile in marked), (reason, board, cells)
