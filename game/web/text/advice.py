"""The sentences of hints and reviews, around the coach's own reasons."""

from collections.abc import Sequence

from game.rules.board import Direction
from game.rules.position import Position
from game.web.text.numbers import percent, plural

TRY = {
    Direction.UP: "Try up.",
    Direction.DOWN: "Try down.",
    Direction.LEFT: "Try left.",
    Direction.RIGHT: "Try right.",
}


def summary(title: str, end: Position) -> str:
    return plural(
        end.moves,
        "{title}: {score:,} points in {count} move, highest tile {tile}.",
        "{title}: {score:,} points in {count} moves, highest tile {tile}.",
        title=title,
        score=end.score.total,
        tile=end.highest,
    )


def trend(health: Sequence[float]) -> str:
    return plural(
        len(health) - 1,
        "Health goes from {first} to {last} over {count} move.",
        "Health goes from {first} to {last} over {count} moves.",
        first=percent(health[0]),
        last=percent(health[-1]),
    )
