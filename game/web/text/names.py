"""The names of things."""

from typing import NamedTuple

from game.rules.board import Direction
from game.rules.modes import Mode


class ModeNames(NamedTuple):
    title: str
    tab: str


MODE_NAMES = {
    "classic": ModeNames("Classic", "Classic"),
    "workshop": ModeNames("Classic Workshop", "Workshop"),
    "magic": ModeNames("Magic Workshop", "Magic"),
    "sprint": ModeNames("Elf Sprint Race", "Race"),
}
DIRECTIONS = {
    Direction.LEFT: "Left",
    Direction.UP: "Up",
    Direction.DOWN: "Down",
    Direction.RIGHT: "Right",
}
TREASURES = {
    2: "Candy Cane",
    4: "Gingerbread Man",
    8: "Glass Ornament",
    16: "Holiday Stocking",
    32: "Wooden Toy Train",
    64: "Decorated Christmas Tree",
    128: "Flying Reindeer",
    256: "Jolly Santa Claus",
    512: "Magical Flying Sleigh",
    1024: "North Pole Star",
    2048: "Christmas Crown",
    4096: "North Pole Treasury",
    8192: "Grand Santa",
    16384: "Imperial North Pole Treasure",
}
SCORE_LINES = {
    "merges": "Merges",
    "combos": "Cascade combos",
    "milestones": "Milestones",
    "efficiency": "Board efficiency",
    "crown": "Crown",
    "space": "Board space",
}
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 5: "5th", 6: "6th"}
BEST = "Best"
ENDLESS_BEST = "Endless best"
UNDOS_LEFT = "Undo ×{count}"
RACE = {
    "stuck": "Deadlock",
    "won": "Master Logistics Elf",
    "ahead": "Leading",
    "level": "Level",
    "leader": "Player {number} leads",
    "countdown": "Get ready…",
    "go": "Go!",
    "awaited": "Waiting for the result…",
}


def of_mode(mode: Mode) -> ModeNames:
    """A mode that isn't listed goes by its own name."""
    return MODE_NAMES.get(mode.name) or ModeNames(mode.name.title(), mode.name.title())


def treasure(value: int) -> str:
    return TREASURES[min(value, max(TREASURES))]
