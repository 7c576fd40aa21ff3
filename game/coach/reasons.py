"""One true sentence on why a move beats its rivals, and the tiles that it is about.

Each kind of reason names something that the chosen move does and a rival doesn't.
"""

from collections.abc import Callable, Sequence

from game.coach.grounds import Grounds, Why
from game.coach.options import (
    BIG_TILE,
    Option,
    boxed_in,
    boxed_in_cells,
    home_corner,
    home_of,
    on_full_edge,
    order_kept,
    side_by_side,
    touching,
)
from game.rules.board import GOAL

_Kind = Callable[[Option, Option], Why | None]


def why(
    chosen: Option, rivals: Sequence[Option], goal: int = GOAL, peers: Sequence[Option] = ()
) -> Why:
    """Return the best reason for `chosen`: over all its `rivals`, or else the first that has one.

    `peers` are moves as good as the chosen one. A reason that is only about leaving tiles in place
    comes last unless it also sets the move apart from them.
    """
    every_rival = tuple(rival.direction for rival in rivals)
    if chosen.wins(goal):
        return Why(Grounds.GOAL, {"tile": goal}, _merging(chosen, goal // 2), every_rival)
    if not rivals:
        return Why(Grounds.ONLY_MOVE)

    def stands_out(kind: _Kind) -> bool:
        return kind in _ACTIVE_KINDS or all(kind(chosen, peer) for peer in peers)

    kinds, partial = sorted(_KINDS, key=stands_out, reverse=True), None
    if max(chosen.before) >= GOAL:
        # By now the player knows to keep the corner, and would rather hear what is being built.
        kinds.sort(key=lambda kind: kind is _keeps_corner)
    for rival in rivals:
        for kind in kinds:
            if (found := kind(chosen, rival)) and not _names_a_spent_tile(found, chosen):
                false_of = (each.direction for each in rivals if kind(chosen, each) == found)
                found = found._replace(false_of=tuple(false_of))
                if found.false_of == every_rival:
                    return found
                partial = partial or found
        if partial:
            return partial
    return Why(Grounds.SAFER, false_of=every_rival)


def _names_a_spent_tile(found: Why, move: Option) -> bool:
    """Return whether the reason names a tile that the move merges away, without saying so."""
    if found.kind in (Grounds.MERGES, Grounds.FREES_CELL):
        return False
    named = {found.numbers.get(slot) for slot in ("tile", "second", "next", "smaller", "larger")}
    spent = move.sources(move.slid.merged)
    kept = {tile for cell, tile in enumerate(move.before) if cell not in spent}
    return any(
        move.before[cell] in named and (cell in found.cells or move.before[cell] not in kept)
        for cell in spent
    )


def _merging(move: Option, tile: int) -> tuple[int, ...]:
    return move.sources([cell for cell in move.slid.merged if move.after[cell] == 2 * tile])


def _holding(move: Option, tile: int) -> tuple[int, ...]:
    return move.sources([cell for cell, value in enumerate(move.after) if value == tile])


def _survives(chosen: Option, rival: Option) -> Why | None:
    risk, avoided = chosen.losing_percent, rival.losing_percent
    if risk >= avoided:
        return None
    if risk:
        return Why(Grounds.CUTS_RISK, {"avoided": avoided, "risk": risk})
    if avoided == 100:
        return Why(Grounds.AVOIDS_LOSS)
    return Why(Grounds.AVOIDS_RISK, {"avoided": avoided})


def _keeps_corner(chosen: Option, rival: Option) -> Why | None:
    home = home_of(chosen.before)
    if home is None or rival.keeps(home.corner):
        return None
    highest = chosen.before[home.corner]
    if not (
        chosen.keeps(home.corner) and chosen.after[home.corner] == highest == max(chosen.after)
    ):
        return None
    beside = home.wall[1 if home.wall[0] == home.corner else -2]
    second = chosen.before[beside]
    if (
        second >= BIG_TILE
        and rival.direction is home.fourth
        and chosen.keeps(beside)
        and chosen.after[beside] == second
        and not rival.keeps(beside)
    ):
        return Why(Grounds.KEEPS_WALL, {"tile": highest, "second": second}, (home.corner, beside))
    return Why(Grounds.KEEPS_CORNER, {"tile": highest}, (home.corner,))


def _takes_corner(chosen: Option, rival: Option) -> Why | None:
    highest, corner = max(chosen.before), home_corner(chosen.after)
    if highest < BIG_TILE or corner is None or home_corner(rival.after) is not None:
        return None
    cells = chosen.sources([corner])
    if chosen.after[corner] != highest:
        return Why(Grounds.FIRST_IN_CORNER, {"tile": chosen.after[corner]}, cells)
    if home_corner(chosen.before) is None:
        return Why(Grounds.TAKES_CORNER, {"tile": highest}, cells)
    return None


def _merges_big_tiles(chosen: Option, rival: Option) -> Why | None:
    return _merges_larger(chosen, rival) if chosen.largest_merged >= BIG_TILE else None


def _is_never_forced_out(chosen: Option, rival: Option) -> Why | None:
    corner, highest = home_corner(chosen.before), max(chosen.before)
    if corner is None or highest < BIG_TILE:
        return None
    both_stay = chosen.after[corner] == rival.after[corner] == highest
    if both_stay and rival.may_be_forced_from(corner) and not chosen.may_be_forced_from(corner):
        return Why(Grounds.NOT_FORCED_OUT, {"tile": highest}, (corner,))
    return None


def _pairs_big_tiles(chosen: Option, rival: Option) -> Why | None:
    return _pairs_tiles(chosen, rival, least=BIG_TILE)


def _frees_cells(chosen: Option, rival: Option) -> Why | None:
    merged = chosen.slid.merged
    if len(merged) > max(len(rival.slid.merged), 1):
        return Why(Grounds.MAKES_ROOM, {"pairs": len(merged)}, chosen.sources(merged))
    return None


def _keeps_order(chosen: Option, rival: Option) -> Why | None:
    if not (tiles := order_kept(chosen, rival)):
        return None
    larger, smaller = tiles
    cells = chosen.sources(side_by_side(chosen.after, larger, smaller))
    if touching(chosen.before, larger, smaller):
        return Why(Grounds.KEEPS_ORDER, {"smaller": smaller, "larger": larger}, cells)
    return Why(Grounds.MAKES_ORDER, {"smaller": smaller, "larger": larger}, cells)


def _holds_still(chosen: Option, rival: Option) -> Why | None:
    """Name a big tile that the rival moves, and the smallest big one, which needs a twin next."""
    before, after, tile = chosen.before, chosen.after, rival.largest_moved
    lone = [each for each in before if before.count(each) == after.count(each) == 1]
    if tile < BIG_TILE or tile not in lone or tile <= chosen.largest_moved:
        return None
    needed = min(each for each in lone if each >= BIG_TILE)
    cells = tuple({before.index(tile), before.index(needed)})
    return Why(Grounds.HOLDS_STILL, {"tile": tile, "next": needed}, cells)


def _fills_edge(chosen: Option, rival: Option) -> Why | None:
    highest = max(chosen.after)
    if highest < BIG_TILE or highest not in rival.after:
        return None
    if on_full_edge(chosen.after, highest) and not on_full_edge(rival.after, highest):
        return Why(Grounds.FILLS_EDGE, {"tile": highest}, _holding(chosen, highest))
    return None


def _boxes_nothing_in(chosen: Option, rival: Option) -> Why | None:
    if avoided := boxed_in(rival.after) - boxed_in(chosen.after):
        tile = min(avoided)
        cells = [cell for cell in boxed_in_cells(rival.after) if rival.after[cell] == tile]
        return Why(Grounds.BOXES_NOTHING_IN, {"tile": tile}, rival.sources(cells))
    return None


def _frees_a_cell(chosen: Option, rival: Option) -> Why | None:
    tile = chosen.largest_merged
    if len(chosen.slid.merged) == 1 and not rival.slid.merged:
        return Why(Grounds.FREES_CELL, {"tile": tile}, _merging(chosen, tile))
    return None


def _merges_larger(chosen: Option, rival: Option) -> Why | None:
    tile = chosen.largest_merged
    if tile > rival.largest_merged:
        return Why(Grounds.MERGES, {"tile": tile, "made": 2 * tile}, _merging(chosen, tile))
    return None


def _pairs_tiles(chosen: Option, rival: Option, least: int = 0) -> Why | None:
    """Give as the reason a pair of equal tiles that the rival neither leaves nor merges."""
    theirs = {*rival.matched, *(rival.after[cell] // 2 for cell in rival.slid.merged)}
    tile = max(set(chosen.matched) - theirs, default=0)
    if not tile or tile < least:
        return None
    pair = next(pair for pair in chosen.pairs if chosen.after[pair[0]] == tile)
    return Why(Grounds.PAIRS, {"tile": tile}, chosen.sources(pair))


def _spares_the_fourth_direction(chosen: Option, rival: Option) -> Why | None:
    home = home_of(chosen.before)
    if home and rival.direction is home.fourth:
        return Why(Grounds.SPARES_WALL, {"tile": max(chosen.before)}, (home.corner,))
    return None


def _builds_in_the_corner(chosen: Option, rival: Option) -> Why | None:
    home = home_of(chosen.before)
    if home and chosen.keeps(home.corner) and not rival.keeps(home.corner):
        return Why(Grounds.BUILDS_IN_CORNER, {"tile": max(chosen.before)}, (home.corner,))
    return None


# The kinds of reason, the most important first.
_KINDS: tuple[_Kind, ...] = (
    _survives,
    _takes_corner,
    _keeps_corner,
    _merges_big_tiles,
    _is_never_forced_out,
    _pairs_big_tiles,
    _frees_cells,
    _keeps_order,
    _holds_still,
    _fills_edge,
    _boxes_nothing_in,
    _frees_a_cell,
    _merges_larger,
    _pairs_tiles,
    _spares_the_fourth_direction,
    _builds_in_the_corner,
)
_ACTIVE_KINDS = (_survives, _takes_corner, _merges_big_tiles, _pairs_big_tiles, _frees_cells)
