"""The kinds of reason that the coach gives. Each is named by its sentence in English."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from game.rules.board import Direction


def _message(sentence: str) -> str:
    """Mark a sentence for translation, as `N_` does. The coach can't import that from game/web."""
    return sentence


class Grounds(StrEnum):
    GOAL = _message("Makes {tile}.")
    ONLY_MOVE = _message("No other move changes the board.")
    SAFER = _message("Leads to the healthier board.")
    CUTS_RISK = _message("Cuts the chance of losing at once from {avoided}% to {risk}%.")
    AVOIDS_LOSS = _message("Avoids losing at once.")
    AVOIDS_RISK = _message("Avoids a {avoided}% chance of losing at once.")
    KEEPS_WALL = _message("Keeps your {tile} and {second} against their wall.")
    KEEPS_CORNER = _message("Keeps your {tile} in its corner.")
    FIRST_IN_CORNER = _message("Makes your first {tile} in a corner.")
    TAKES_CORNER = _message("Brings your {tile} into a corner.")
    NOT_FORCED_OUT = _message("Keeps your {tile} from being forced out next.")
    MAKES_ROOM = _message("Merges {pairs} pairs, which makes room.")
    KEEPS_ORDER = _message("Keeps your {smaller} next to your {larger}.")
    MAKES_ORDER = _message("Puts your {smaller} and your {larger} side by side.")
    HOLDS_STILL = _message("Holds your {tile} still as you build another {next}.")
    FILLS_EDGE = _message("Leaves no gap in the edge that holds your {tile}.")
    BOXES_NOTHING_IN = _message("Leaves no {tile} boxed in by bigger tiles.")
    FREES_CELL = _message("Frees a cell by merging two {tile}s.")
    MERGES = _message("Merges two {tile}s into one {made}.")
    PAIRS = _message("Leaves two {tile}s side by side, ready to merge.")
    SPARES_WALL = _message("Pulls nothing away from the wall of your {tile}.")
    BUILDS_IN_CORNER = _message("Goes on building in the corner of your {tile}.")
    NOTHING_IN_IT = _message("The choice matters little here.")


class Why(NamedTuple):
    kind: Grounds
    numbers: Mapping[str, int] = {}  # For the sentence's slots.
    cells: tuple[int, ...] = ()  # The tiles that the reason names, before the move.
    false_of: tuple[Direction, ...] = ()  # The rivals that the reason sets the move apart from.

    @property
    def reason(self) -> str:
        return self.kind.format(**self.numbers)
