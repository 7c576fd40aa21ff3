"""How a game or a race ended, and what leaving one would cost."""

from game.rules.board import GOAL
from game.rules.modes import Mode
from game.rules.race import Ending, Race, leader_of
from game.rules.results import Result, Standing
from game.rules.solo import Game
from game.web.text import names
from game.web.text.numbers import number, plural

REACHED = "You reached {name}!"
DEADLOCK = "Workshop Deadlock"
NEW_BEST = "New best!"
OLD_BEST = "Best {score}"
FINAL_SCORE = "Final score {score}"
RESCUABLE_SCORE = "Final score {score} unless you use a token"
MOVES = ("{count} move", "{count} moves")
HINTS = ("{count} hint", "{count} hints")
LEAVING_ENDLESS = "This Endless run ends, and its score is recorded."
LEAVING_OPEN_ENDED = "This game ends here. Its score still counts for your best."
LEAVING_A_WIN = "Your win is recorded, but this board won’t go on to Endless Holiday."
LEAVING_A_DEADLOCK = "A token could still rescue this game."
LEAVING_A_GAME = "This game and its {score} points will be lost."
LEAVING_PRACTICE = "This try ends, and the position is set up again."

RACE_ENDINGS = {
    Ending.CROWN: "The Christmas Crown is made.",
    Ending.DEADLOCK: "Both workshops are in deadlock.",
    Ending.TIME: "Time is up.",
}


def headline(mode: Mode, won: bool, tile: int) -> str:
    if not won:
        festive = mode.look == "christmas"
        return REACHED.format(name=names.treasure(tile)) if festive else "Game over: no moves left"
    if _ends_in_the_crown(mode):
        return "The Crown! Master Logistics Elf"
    return f"You win! That’s {mode.goal}."


def facts(game: Game) -> list[str]:
    score, moves = number(game.position.score.total), game.position.moves
    if game.can_be_rescued:
        told = [RESCUABLE_SCORE.format(score=score)]
    else:
        told = [FINAL_SCORE.format(score=score), plural(moves, *MOVES)]
    if game.mode.look == "christmas" and not game.position.won:
        told.insert(0, DEADLOCK)
    return [*told, plural(game.hints, *HINTS)] if game.hints else told


def of_the_best(best: int | None, is_new: bool) -> str:
    return NEW_BEST if is_new else OLD_BEST.format(score=number(best)) if best else ""


def cost_of_leaving(game: Game) -> str:
    if game.origin:
        return LEAVING_PRACTICE
    if game.can_be_rescued:
        return LEAVING_A_DEADLOCK
    if game.position.endless:
        return LEAVING_OPEN_ENDED if game.mode.open_ended else LEAVING_ENDLESS
    if game.position.won:
        return LEAVING_A_WIN
    return LEAVING_A_GAME.format(score=number(game.position.score.total))


def race_headline(race: Race) -> str:
    return "It’s a draw!" if race.leader is None else f"Player {race.leader + 1} wins!"


def race_margin(race: Race) -> str:
    if race.leader is None:
        return "Same tile and score"
    return "By the higher tile" if race.decided_by_tile else "By the higher score"


def race_reason(race: Race) -> str:
    return f"{RACE_ENDINGS[race.ending]} {_race_decision(race)}"


def ledger_heading(result: Result) -> str:
    title = names.of_mode(result.mode)
    if result.place:
        return f"{title}: {names.PLACES.get(result.place, result.place)} of {result.racers}"
    if result.is_race:
        leader = leader_of(*((each.tile, each.score) for each in result.standings))
        return f"{title}: a draw" if leader is None else f"{title}: Player {leader + 1} won"
    if result.endless:
        return f"{title}: Endless Holiday"
    if not result.reached_goal:
        return f"{title}: deadlock"
    return f"{title}: the Crown" if _ends_in_the_crown(result.mode) else f"{title}: won"


def aids(result: Result, standing: Standing) -> str:
    used = (
        standing.head_start and f"head start {standing.head_start}",
        result.tokens and plural(result.tokens, "{count} token", "{count} tokens"),
        result.hints and plural(result.hints, *HINTS),
    )
    return ", ".join(aid for aid in used if aid) or "none"


def _race_decision(race: Race) -> str:
    if race.leader is None:
        return "Highest tiles and scores are equal."
    winner, loser = race.positions[race.leader], race.positions[1 - race.leader]
    if race.decided_by_tile:
        return f"The higher tile wins: {winner.highest} against {loser.highest}."
    more, less = winner.score.total, loser.score.total
    return f"With equal tiles, the higher score wins: {more:,} against {less:,}."


def _ends_in_the_crown(mode: Mode) -> bool:
    return mode.look == "christmas" and mode.goal == GOAL
