"""The names of things, and the sentences that describe a move."""

from game.rules import scoring, tokens
from game.rules.board import SIZE
from game.rules.position import Move
from game.rules.race import Ending, Race, leader_of
from game.rules.results import Result, Standing

MODE_TITLES = {
    "classic": "Classic",
    "workshop": "Classic Workshop",
    "magic": "Magic Workshop",
    "sprint": "Elf Sprint Race",
}
MODE_TABS = {"classic": "Classic", "workshop": "Workshop", "magic": "Magic", "sprint": "Race"}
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
SCORE_LINES = ("Merges", "Cascade combos", "Milestones", "Board efficiency", "Crown", "Board space")
WINNER = "Master Logistics Elf"
FROZEN_MOVES = tokens.FROZEN_MOVES

# What a screen reader hears of an action other than a move.
DONE = {
    "undo": "Move taken back.",
    "new-game": "New game.",
    "continue": "Endless Holiday begins.",
    "freeze": "Tile frozen.",
    "swap": "Tiles swapped.",
}

_ENDINGS = {
    Ending.CROWN: "The Christmas Crown is made.",
    Ending.DEADLOCK: "Both workshops are in deadlock.",
    Ending.TIME: "Time is up.",
}


def treasure(value: int) -> str:
    return TREASURES[min(value, max(TREASURES))]


def number(value: int) -> str:
    return f"{value:,}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def rating(score: int, moves: int) -> str:
    value = scoring.rating(score, moves)
    return "–" if value is None else f"{value:,.1f}"


def multiplier(merges: int) -> str:
    return f"×{scoring.combo_multiplier(merges):g}"


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    return f"{minutes}:{seconds:02}"


def place(cell: int) -> str:
    return f"row {cell // SIZE + 1}, column {cell % SIZE + 1}"


def describe(move: Move) -> str:
    board = move.position.board
    said = f"{move.direction.capitalize()}."
    if move.slide.merged:
        said += f" Merged {', '.join([str(board[cell]) for cell in move.slide.merged])}."
    if move.new_cell is not None:
        said += f" New {board[move.new_cell]} at {place(move.new_cell)}."
    return said


def race_margin(race: Race) -> str:
    if race.leader is None:
        return "Same tile and score"
    return "By the higher tile" if race.decided_by_tile else "By the higher score"


def race_reason(race: Race) -> str:
    ending = _ENDINGS[race.ending]
    if race.leader is None:
        return f"{ending} Highest tiles and scores are equal."
    winner, loser = race.positions[race.leader], race.positions[1 - race.leader]
    if race.decided_by_tile:
        return f"{ending} The higher tile wins: {winner.highest} against {loser.highest}."
    scores = f"{winner.score.total:,} against {loser.score.total:,}"
    return f"{ending} With equal tiles, the higher score wins: {scores}."


def verdict(result: Result) -> str:
    """What follows the mode's name on a ledger line."""
    if len(result.standings) > 1:
        leader = leader_of(*((each.tile, each.score) for each in result.standings))
        return ": a draw" if leader is None else f": Player {leader + 1} won"
    if result.endless:
        return ": Endless Holiday"
    return ": the Crown" if result.standings[0].crowned else ": deadlock"


def aids(result: Result, standing: Standing) -> str:
    used = (
        standing.head_start and f"head start {standing.head_start}",
        result.tokens and counted(result.tokens, "token"),
        result.hints and counted(result.hints, "hint"),
    )
    return ", ".join(aid for aid in used if aid) or "none"
