"""The names of things."""

from collections.abc import Sequence

from game.rules.board import GOAL, Direction
from game.rules.modes import Mode
from game.rules.scoring import EFFICIENCY_BONUS, EFFICIENCY_EMPTY_CELLS, SPACE_BONUS

# By their look.
EDITIONS = {"classic": "2048", "christmas": "2048 Christmas"}
MODE_NAMES = {
    "classic": "Classic",
    "workshop": "Workshop",
    "magic": "Magic",
    "sprint": "Race",
    "free": "Free play",
}
SIZES = {3: "Tight", 4: "Familiar", 5: "Roomy", 6: "Vast"}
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
EARNED_BY = {
    "merges": "Every treasure you made",
    "combos": "Several merges at once",
    "milestones": "Each new finest treasure",
    "efficiency": f"{EFFICIENCY_BONUS} a move with {EFFICIENCY_EMPTY_CELLS} cells free",
    "crown": f"Your first {GOAL}",
    "space": f"{SPACE_BONUS} a free cell at the Crown",
}
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 5: "5th", 6: "6th"}
BEST = "Best"
ENDLESS_BEST = "Endless best"
UNDOS_LEFT = "Undo ×{count}"
MADE = "You made {tile}!"
NEXT_TILE = "Next: {tile}"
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


def of_mode(mode: Mode) -> str:
    """A mode that isn't listed goes by its own name."""
    return MODE_NAMES.get(mode.name) or mode.name.title()


def of_best(mode: Mode, endless: bool, size: int) -> str:
    name = f"{of_mode(mode)} {size}×{size}" if mode.has_sizes else of_mode(mode)
    return f"{name} Endless" if endless else name


def made(tile: int) -> str:
    return MADE.format(tile=tile)


def shelf(made: Sequence[int]) -> list[tuple[int, bool]]:
    """The treasures on show, and whether each is made. The lowest that isn't comes next."""
    following = next((tile for tile in TREASURES if tile not in made), None)
    return [(tile, tile in made) for tile in TREASURES if tile in made or tile == following]


def treasure(value: int) -> str:
    return TREASURES[min(value, max(TREASURES))]
