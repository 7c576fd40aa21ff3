"""How long a game suffered from each slip, and the slip that it never recovered from."""

from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from game.coach.costs import Cost
from game.coach.danger import LOST
from game.coach.options import home_of
from game.coach.search import SOUND, Dangers
from game.rules.history import Replay

# The highest tile has a corner again once it has stayed in one for this many moves.
SETTLED_MOVES = 12
# The network gets a corner back with ease. People seldom do.
CORNER_WEIGHT = 9


class Damage(NamedTuple):
    step: int
    weight: float
    lost_corner: bool
    for_good: bool


def damage_of(replay: Replay, glances: Sequence[Dangers], costs: Sequence[Cost]) -> list[Damage]:
    """Return the damage of each searched slip and each settled corner given up, worst first."""
    dangers = [min(seen.values(), default=LOST) for seen in glances]
    corners = [(home := home_of(each.board)) and home.corner for each in replay.positions]
    settled, end = _settled(corners), len(corners)

    def is_mended(step: int, later: int, lost_corner: bool) -> bool:
        as_safe = dangers[later] <= max(dangers[step], SOUND)
        if lost_corner:
            return settled[later] and (as_safe or corners[later] == corners[step])
        return as_safe

    found = []
    for step, cost in enumerate(costs):
        if cost.better is None:
            continue
        lost_corner = cost.played.strays[0] and not cost.better.strays[0]
        until = next((at for at in range(step + 2, end) if is_mended(step, at, lost_corner)), end)
        if cost.danger or (lost_corner and settled[step] and until == end):
            weight = cost.counted * sqrt(until - step) * (CORNER_WEIGHT if lost_corner else 1)
            found.append(Damage(step, weight, lost_corner, for_good=until == end))
    return sorted(found, key=lambda damage: -damage.weight)


def _settled(corners: Sequence[int | None]) -> list[bool]:
    stays = [(corner, len(list(run))) for corner, run in groupby(corners)]
    return [
        corner is not None and length >= SETTLED_MOVES
        for corner, length in stays
        for _ in range(length)
    ]
