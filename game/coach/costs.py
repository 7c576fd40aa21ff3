"""What each move of a game cost, and the accuracy that follows from it."""

from collections.abc import Sequence
from heapq import nlargest
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from game.coach.options import BIG_TILE, Option, home_corner
from game.coach.search import ABOUT_EQUAL, Dangers, margin
from game.coach.verdicts import Verdict, rate
from game.rules.history import Replay

# The least danger that a move must add to be called a slip, and a blunder.
REAL_COST = ABOUT_EQUAL
BLUNDER = 0.05
# When the review picks the habit that cost most, no move counts for more than this. Otherwise a
# game's last move would outweigh all the others.
MOST_COST = 0.1
# The most moves that a review searches in full.
MOST_SEARCHED = 120
LAST_MOVES = 6
# In a longer game than this a search is dear, so only doubtful moves get one.
SHORT_GAME = 400
# Chosen so that accuracy ranks simulated players by their skill.
COST_WEIGHT = 6
WAYWARD_WEIGHT = 2.5


class Cost(NamedTuple):
    danger: float  # The danger that the move added: 0 if it is best or fine.
    wayward: bool  # The move went against the guide, and isn't the coach's choice.
    played: Option
    better: Option | None = None  # The coach's choice. Known only if the move was searched.

    @property
    def counted(self) -> float:
        return min(self.danger, MOST_COST) + REAL_COST * self.wayward

    @property
    def is_a_blunder(self) -> bool:
        """Only a search can say so, or the move's own page might disagree."""
        return self.better is not None and self.danger >= BLUNDER


def costs_of(replay: Replay, glances: Sequence[Dangers]) -> list[Cost]:
    """Return each move's cost.

    Only the last few moves and those that look costliest at a glance are searched in full.
    """
    played = [
        Option(position.board, move.slide, None)
        for position, move in zip(replay.positions, replay.moves, strict=False)
    ]
    costs = [_at_a_glance(move, seen) for move, seen in zip(played, glances, strict=False)]
    steps = range(len(costs))
    margins = [margin(min(glances[step].values())) for step in steps]
    doubtful = [step for step in steps if _is_doubtful(costs[step], margins[step])]
    candidates = steps if len(steps) <= SHORT_GAME else doubtful
    suspects = nlargest(
        MOST_SEARCHED, candidates, key=lambda step: (played[step].strays[0], costs[step].counted)
    )
    costs = [
        cost._replace(danger=cost.danger * (cost.danger >= least_slip))
        for cost, least_slip in zip(costs, margins, strict=True)
    ]
    for step in {*suspects, *steps[-LAST_MOVES:]}:
        best, verdicts, dangers, moves = rate(replay.positions[step])
        way, least = replay.moves[step].direction, min(dangers.values())
        # Passing up a win is a slip, however safe the board.
        danger = max(dangers[way] - least, REAL_COST) if verdicts[way] is Verdict.WORSE else 0
        wayward = way != best and _is_against_the_guide(moves[way])
        costs[step] = Cost(danger, wayward, moves[way], moves[best])
    return costs


def accuracy_of(costs: Sequence[Cost]) -> int:
    """Return an accuracy from 0 to 100.

    Costs are squared, because one blunder loses more games than many slips.
    """
    if not costs:
        return 100
    typical = sqrt(fmean(cost.danger**2 for cost in costs))
    wayward = fmean(cost.wayward for cost in costs)
    return round(100 * exp(-COST_WEIGHT * typical - WAYWARD_WEIGHT * wayward))


def _at_a_glance(move: Option, dangers: Dangers) -> Cost:
    danger = dangers[move.direction] - min(dangers.values())
    return Cost(danger, danger > 0 and _is_against_the_guide(move), move)


def _is_doubtful(cost: Cost, least_slip: float) -> bool:
    return cost.wayward or cost.played.strays[0] or cost.danger >= least_slip / 2


def _is_against_the_guide(move: Option) -> bool:
    adrift = max(move.before) >= BIG_TILE and home_corner(move.after) is None
    return adrift or any(move.strays)
