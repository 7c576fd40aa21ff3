"""One true sentence on why a move beats its rivals.

Each kind of reason names something that the chosen move does and a rival doesn't.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.coach.options import Option, boxed_in, home_corner, on_full_edge, roughness, touching
from game.coach.search import wins
from game.rules.board import GOAL

LONGEST_REASON = 55
BIG_TILE = 16


def explain(chosen: Option, rivals: Sequence[Option], goal: int = GOAL) -> str:
    """Why the search's best move beats `rivals`, which are given strongest first."""
    reasons = _reasons(chosen, rivals, goal)
    return next(reason for reason in reasons if len(reason) <= LONGEST_REASON)


def _reasons(chosen: Option, rivals: Sequence[Option], goal: int) -> Iterator[str]:
    if wins(chosen.before, chosen.after, goal):
        yield f"Makes {goal}."
    if not rivals:
        yield "No other move changes the board."
    for rival in rivals:
        for kind in _KINDS:
            if reason := kind(chosen, rival):
                yield reason
    if all(roughness(chosen.after) < roughness(rival.after) for rival in rivals):
        yield "Leaves neighbouring tiles closer in value."
    yield "The coach rates it best, looking two moves ahead."


def _survives(chosen: Option, rival: Option) -> str | None:
    risk, avoided = chosen.losing_percent, rival.losing_percent
    if risk >= avoided:
        return None
    if risk:
        return f"Cuts the chance of losing at once from {avoided}% to {risk}%."
    if avoided == 100:
        return "Avoids losing at once."
    return f"Avoids a {avoided}% chance of losing at once."


def _holds_corner(chosen: Option, rival: Option) -> str | None:
    highest = max(chosen.before)
    corner, held = home_corner(chosen.after), home_corner(chosen.before)
    if highest < BIG_TILE or corner is None or home_corner(rival.after) is not None:
        return None
    if rival.after[corner] == chosen.after[corner]:
        return None
    if chosen.after[corner] != highest:
        return f"Makes your first {chosen.after[corner]} in a corner."
    if chosen.before[corner] == highest:
        return f"Keeps your {highest} in its corner."
    return f"Brings your {highest} into a corner." if held is None else None


def _merges_big_tiles(chosen: Option, rival: Option) -> str | None:
    tile = chosen.largest_merged
    if tile >= BIG_TILE and tile > rival.largest_merged:
        return f"Merges two {tile}s into one {2 * tile}."
    return None


def _is_never_forced_out(chosen: Option, rival: Option) -> str | None:
    corner, highest = home_corner(chosen.before), max(chosen.before)
    if corner is None or highest < BIG_TILE:
        return None
    both_stay = chosen.after[corner] == rival.after[corner] == highest
    if both_stay and rival.may_be_forced_from(corner) and not chosen.may_be_forced_from(corner):
        return f"Keeps your {highest} from being forced out next."
    return None


def _pairs_big_tiles(chosen: Option, rival: Option) -> str | None:
    reason = _pairs_tiles(chosen, rival)
    return reason if reason and max(chosen.matched) >= BIG_TILE else None


def _frees_cells(chosen: Option, rival: Option) -> str | None:
    freed = len(chosen.slid.merged)
    return f"Frees {freed} cells." if freed > max(len(rival.slid.merged), 1) else None


def _keeps_order(chosen: Option, rival: Option) -> str | None:
    held = {tile for tile in chosen.after if tile >= BIG_TILE}
    for larger, smaller in pairwise(sorted(held, reverse=True)):
        on_every_board = all(
            larger in board and smaller in board for board in (chosen.before, rival.after)
        )
        if (
            on_every_board
            and touching(chosen.after, larger, smaller)
            and not touching(rival.after, larger, smaller)
        ):
            verb = "Keeps" if touching(chosen.before, larger, smaller) else "Brings"
            return f"{verb} your {smaller} next to your {larger}."
    return None


def _leaves_big_tiles(chosen: Option, rival: Option) -> str | None:
    tile = rival.largest_moved
    if tile >= BIG_TILE and tile > chosen.largest_moved:
        return f"Leaves every tile of {tile} or more in place."
    return None


def _fills_edge(chosen: Option, rival: Option) -> str | None:
    highest = max(chosen.after)
    if highest < BIG_TILE or highest not in rival.after:
        return None
    if on_full_edge(chosen.after, highest) and not on_full_edge(rival.after, highest):
        return f"Leaves no gap in the edge that holds your {highest}."
    return None


def _boxes_nothing_in(chosen: Option, rival: Option) -> str | None:
    if avoided := boxed_in(rival.after) - boxed_in(chosen.after):
        return f"Leaves no {min(avoided)} boxed in by bigger tiles."
    return None


def _merges_tiles(chosen: Option, rival: Option) -> str | None:
    tile = chosen.largest_merged
    if len(chosen.slid.merged) == 1 and not rival.slid.merged:
        return f"Frees a cell by merging two {tile}s."
    return f"Merges two {tile}s into one {2 * tile}." if tile > rival.largest_merged else None


def _pairs_tiles(chosen: Option, rival: Option) -> str | None:
    tile = max(chosen.matched, default=0)
    if tile > max([rival.largest_merged, *rival.matched]):
        return f"Leaves two {tile}s side by side, ready to merge."
    return None


def _matches_more_tiles(chosen: Option, rival: Option) -> str | None:
    count = len(chosen.matched)
    return f"Leaves {count} tiles next to a match." if count > len(rival.matched) else None


# What matters most comes first.
_KINDS = (
    _survives,
    _holds_corner,
    _merges_big_tiles,
    _is_never_forced_out,
    _pairs_big_tiles,
    _frees_cells,
    _keeps_order,
    _leaves_big_tiles,
    _fills_edge,
    _boxes_nothing_in,
    _merges_tiles,
    _pairs_tiles,
    _matches_more_tiles,
)
