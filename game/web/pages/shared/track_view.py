"""What templates/shared/track.html shows."""

from typing import NamedTuple

from game.rules.position import Position, Status


class Runner(NamedTuple):
    key: int
    name: str
    treasure: int
    position: Position
    place: int
    distance: int
    level: int = 0  # An elf's level.
    is_mine: bool = False

    @property
    def is_stuck(self) -> bool:
        return self.position.status is Status.LOST
