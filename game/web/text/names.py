"""The names of things."""

from collections.abc import Iterable

from game.rules.board import GOAL, Direction
from game.rules.modes import Mode
from game.rules.scoring import EFFICIENCY_BONUS, EFFICIENCY_EMPTY_CELLS, SPACE_BONUS
from game.web.http.language import N_, _

# The editions' names, by a mode's `look`.
EDITIONS = {"classic": "2048", "christmas": N_("2048 Christmas")}
MODE_NAMES = {
    "classic": N_("Classic"),
    "workshop": N_("Workshop"),
    "magic": N_("Magic"),
    "sprint": N_("Race"),
    "free": N_("Free play"),
    "learn": N_("Learn"),
    "practice": N_("Practice"),
}
# For the menu: a picture in static/, and one line.
MODE_CARDS = {
    "classic": ("icons/icon.svg", N_("Join equal tiles to make {goal}.")),
    "free": ("menu.svg#free", N_("Pick a board size, and play on past {goal}.")),
    "learn": ("menu.svg#learn", N_("A coach stops your worst moves.")),
    "workshop": ("menu.svg#64", N_("Make treasures, all the way to the Crown.")),
    "magic": ("menu.svg#broom", N_("Undo, freeze and swap with magic tokens.")),
    "sprint": ("menu.svg#flag", N_("A sprint against elves or friends.")),
    "practice": ("icons/icon.svg", N_("From a review, or a board of your own.")),
}
SIZES = {3: N_("Tight"), 4: N_("Familiar"), 5: N_("Roomy"), 6: N_("Vast")}
DIRECTIONS = {
    Direction.LEFT: N_("Left"),
    Direction.UP: N_("Up"),
    Direction.DOWN: N_("Down"),
    Direction.RIGHT: N_("Right"),
}
WAYS = {
    # Translators: these four fill {way}, {other}, {played} and {best}.
    Direction.LEFT: N_("left"),
    Direction.UP: N_("up"),
    Direction.DOWN: N_("down"),
    Direction.RIGHT: N_("right"),
}
TREASURES = {
    2: N_("Candy Cane"),
    4: N_("Gingerbread Man"),
    8: N_("Glass Ornament"),
    16: N_("Holiday Stocking"),
    32: N_("Wooden Toy Train"),
    64: N_("Decorated Christmas Tree"),
    128: N_("Flying Reindeer"),
    256: N_("Jolly Santa Claus"),
    512: N_("Magical Flying Sleigh"),
    1024: N_("North Pole Star"),
    2048: N_("Christmas Crown"),
    4096: N_("North Pole Treasury"),
    8192: N_("Grand Santa"),
    16384: N_("Imperial North Pole Treasure"),
}
SCORE_LINES = {
    "merges": N_("Merges"),
    "combos": N_("Cascade combos"),
    "milestones": N_("Milestones"),
    "efficiency": N_("Board efficiency"),
    "crown": N_("Crown"),
    "space": N_("Board space"),
}
EARNED_BY = {
    "merges": N_("Every treasure you made"),
    "combos": N_("Several merges at once"),
    "milestones": N_("Each new finest treasure"),
    "efficiency": N_("{efficiency} a move with {cells} cells free"),
    "crown": N_("Your first {goal}"),
    "space": N_("{space} per empty cell at the Crown"),
}
PLACES = {1: N_("1st"), 2: N_("2nd"), 3: N_("3rd"), 4: N_("4th"), 5: N_("5th"), 6: N_("6th")}
# Translators: this stands between the items of a list.
COMMA = N_(", ")
BEST = N_("Best")
ENDLESS_BEST = N_("Endless best")
MADE = N_("You made {tile}!")
RACE = {
    "stuck": N_("Deadlock"),
    "won": N_("Master Logistics Elf"),
    "level": N_("Tied"),
    "leader": N_("Player {number} leads"),
    "countdown": N_("Get ready…"),
    "go": N_("Go!"),
    "awaited": N_("Waiting for the result…"),
}


def of_mode(mode: Mode) -> str:
    """Return a mode's name for players. One that isn't listed goes by its own name."""
    return _(MODE_NAMES.get(mode.name, "")) or mode.name.title()


def of_modes(modes: Iterable[Mode]) -> str:
    return _(COMMA).join(map(of_mode, modes))


def card_of(mode: Mode) -> tuple[str, str]:
    picture, line = MODE_CARDS.get(mode.name, MODE_CARDS["classic"])
    return picture, _(line, goal=mode.goal)


def of_best(mode: Mode, endless: bool, size: int) -> str:
    name = f"{of_mode(mode)} {size}×{size}" if mode.has_sizes else of_mode(mode)
    return _("{mode} Endless", mode=name) if endless else name


def made(tile: int) -> str:
    return _(MADE, tile=tile)


def earned_by(line: str) -> str:
    bonuses = {"efficiency": EFFICIENCY_BONUS, "space": SPACE_BONUS}
    return _(EARNED_BY[line], cells=EFFICIENCY_EMPTY_CELLS, goal=GOAL, **bonuses)


def of_place(place: int) -> str:
    return _(PLACES.get(place, "")) or str(place)


def of_player(racer: int) -> str:
    return _("Player {number}", number=racer + 1)


def treasure(value: int) -> str:
    return _(TREASURES[min(value, max(TREASURES))])
