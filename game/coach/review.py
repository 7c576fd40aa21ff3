"""A finished game's review: its health at each step, its accuracy, and the moves that cost most."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.costs import Cost, accuracy_of, costs_of
from game.coach.damage import damage_of
from game.coach.habits import Habit, broken_by
from game.coach.health import health_of
from game.coach.moments import Kind, Moment, moments_of
from game.coach.search import glance
from game.rules.history import Replay


class Findings(NamedTuple):
    accuracy: int  # From 0 to 100.
    slips: int
    blunder_steps: tuple[int, ...]
    moments: tuple[Moment, ...]  # The mistakes to list, the most instructive first.
    habit: Habit | None  # The habit whose breaking cost most.
    habit_steps: tuple[int, ...]  # The slips and blunders that broke it.

    @property
    def blunders(self) -> int:
        return len(self.blunder_steps)


def analyse(replay: Replay) -> tuple[tuple[float, ...], Findings]:
    """Review a game. Return the health of each position, and the findings."""
    glances = [glance(position.board, position.winning_tile) for position in replay.positions]
    healths = tuple(map(health_of, replay.positions, glances))
    priced = costs_of(replay, glances)
    listed = moments_of(replay, healths, priced, damage_of(replay, glances, priced))
    blunders = {step for step, cost in enumerate(priced) if cost.is_a_blunder}
    blunders |= {
        each.step for each in listed if each.kind is Kind.LAST_MOVE and not each.in_hindsight
    }
    slips = {step for step, cost in enumerate(priced) if cost.danger}
    slips = (slips | {each.step for each in listed}) - blunders
    return healths, Findings(
        accuracy_of(priced), len(slips), tuple(sorted(blunders)), listed, *_costliest_habit(priced)
    )


def _costliest_habit(priced: Sequence[Cost]) -> tuple[Habit | None, tuple[int, ...]]:
    steps: dict[Habit, list[int]] = {}
    for step, cost in enumerate(priced):
        if cost.danger and cost.better and (habit := broken_by(cost.played, cost.better)):
            steps.setdefault(habit, []).append(step)
    if not steps:
        return None, ()
    costliest = max(steps, key=lambda habit: sum(priced[step].counted for step in steps[habit]))
    return costliest, tuple(steps[costliest])
