"""A review's chart of health."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

MOST_POINTS = 150
MOST_TICKS = 5
TICK_MOVES = (5, 10, 20, 50, 100, 200, 500)


class Chart(NamedTuple):
    health: Sequence[float]
    moves_before: int  # A long game's replay starts within it.
    points: str = ""
    width: int = 520
    height: int = 100

    @property
    def ticks(self) -> dict[int, int]:
        """The steps to label, with the round numbers of their moves."""
        first, count = self.moves_before + 1, len(self.health) - 1
        apart = next(each for each in TICK_MOVES if count <= MOST_TICKS * each)
        return {step: first + step for step in range(count) if (first + step) % apart == 0}

    def x(self, step: int) -> float:
        return round(self.width * step / max(len(self.health) - 1, 1), 1)

    def y(self, step: int) -> float:
        return round(self.height * (1 - self.health[step]), 1)


def chart_of(health: Sequence[float], moves_before: int) -> Chart:
    """Return the chart. A long game is thinned to each stretch's worst step, so drops show."""
    chart, steps = Chart(array("f", health), moves_before), range(len(health))
    stride = len(steps) // MOST_POINTS + 1
    worst = (min(steps[at : at + stride], key=health.__getitem__) for at in steps[::stride])
    points = (f"{chart.x(step)},{chart.y(step)}" for step in (0, *worst, steps[-1]))
    return chart._replace(points=" ".join(points))
