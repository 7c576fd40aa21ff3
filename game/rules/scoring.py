"""The lines of a score, and what each edition awards for a move."""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from game.rules.board import GOAL, Board, Slide

COMBO_STEPS = 4
FIRST_MILESTONE = 8
EFFICIENCY_BONUS = 5
EFFICIENCY_EMPTY_CELLS = 8
CROWN_BONUS = 10_000
SPACE_BONUS = 100


class Score(NamedTuple):
    merges: int = 0
    combos: int = 0
    milestones: int = 0
    efficiency: int = 0
    crown: int = 0
    space: int = 0

    @property
    def total(self) -> int:
        return sum(self)

    def plus(self, other: "Score") -> "Score":
        return Score(*map(add, self, other))


# What a move earns, from the board before it, its slide, and the board after any new tile.
Scoring = Callable[[Board, Slide, Board], Score]


def classic_scoring(before: Board, slid: Slide, after: Board) -> Score:
    return Score(slid.points)


def workshop_scoring(before: Board, slid: Slide, after: Board) -> Score:
    held, highest = max(before), max(slid.board)
    empty = after.count(0)
    crowned = held < GOAL <= highest
    return Score(
        merges=slid.points,
        combos=slid.points * (len(slid.merged) - 1) // COMBO_STEPS,
        milestones=highest if highest > held and highest >= FIRST_MILESTONE else 0,
        efficiency=EFFICIENCY_BONUS if empty >= EFFICIENCY_EMPTY_CELLS else 0,
        crown=CROWN_BONUS if crowned else 0,
        space=SPACE_BONUS * empty if crowned else 0,
    )


def combo_multiplier(merges: int) -> float:
    return 1 + max(merges - 1, 0) / COMBO_STEPS


def rating(score: int, moves: int) -> float | None:
    """The Move Efficiency Rating: points a move, rounded half up to one decimal."""
    return (20 * score + moves) // (2 * moves) / 10 if moves else None
