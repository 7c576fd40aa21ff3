"""How a game or a race ended, and what leaving one would cost."""

from game.rules.board import GOAL
from game.rules.modes import Mode
from game.rules.race import Ending, Race, leader_of
from game.rules.results import Result, Standing, best_of
from game.rules.solo import Game
from game.web.http.language import N_, _, pair, pgettext
from game.web.text import names
from game.web.text.numbers import number, plural

REACHED = N_("You reached the {name}!")
DEADLOCK = N_("Workshop Deadlock")
NO_MOVES = N_("No moves left")
NEW_BEST = N_("New best!")
NEW_ENDLESS_BEST = N_("New Endless best!")
OLD_BEST = N_("Best {score}")
OLD_ENDLESS_BEST = N_("Endless best {score}")
MOVES = pair("{count} move", "{count} moves")
HINTS = pair("{count} hint", "{count} hints")
LEAVING_ENDLESS = N_("This Endless run ends, and its score is recorded.")
LEAVING_OPEN_ENDED = N_("This game ends here. Its score still counts for your best.")
LEAVING_A_WIN = N_("Your win is recorded, but this board won’t go on to Endless Holiday.")
RESCUABLE = N_("A token could still rescue this game.")
LEAVING_A_GAME = N_("This one has {score} points, and you can’t come back to it.")
LEAVING_PRACTICE = N_("This try ends, and the position is set up again.")

RACE_ENDINGS = {
    Ending.CROWN: N_("The Christmas Crown is made."),
    Ending.DEADLOCK: N_("Both workshops are in deadlock."),
    Ending.TIME: N_("Time is up."),
}


def headline(mode: Mode, won: bool, tile: int) -> str:
    if not won:
        festive = mode.look == "christmas"
        return _(REACHED, name=names.treasure(tile)) if festive else _("Game over: no moves left")
    if _ends_in_the_crown(mode):
        return _("The Crown! Master Logistics Elf")
    return _("You win! That’s {goal}.", goal=mode.goal)


def facts(game: Game) -> list[str]:
    if game.can_be_rescued:
        return [_(RESCUABLE)]
    told = [plural(game.position.moves, *MOVES)]
    if game.mode.look == "christmas" and not game.position.won:
        told.insert(0, _(DEADLOCK))
    return [*told, plural(game.hints, *HINTS)] if game.hints else told


def of_the_best(game: Game, best: int | None, is_new: bool) -> str:
    new, old = NEW_BEST, OLD_BEST
    if best_of(game).endless:
        new, old = NEW_ENDLESS_BEST, OLD_ENDLESS_BEST
    return _(new if is_new else old, score=number(best)) if best else ""


def cost_of_leaving(game: Game) -> str:
    if game.origin:
        return _(LEAVING_PRACTICE)
    if game.can_be_rescued:
        return _(RESCUABLE)
    if game.position.endless:
        return _(LEAVING_OPEN_ENDED if game.mode.open_ended else LEAVING_ENDLESS)
    if game.position.won:
        return _(LEAVING_A_WIN)
    return _(LEAVING_A_GAME, score=number(game.position.score.total))


def race_headline(race: Race) -> str:
    if race.leader is None:
        return _("It’s a draw!")
    return _("Player {number} wins!", number=race.leader + 1)


def race_reason(race: Race) -> str:
    return f"{_(RACE_ENDINGS[race.ending])} {_race_decision(race)}"


def ledger_heading(result: Result) -> str:
    mode = names.of_mode(result.mode)
    if result.place:
        place = names.of_place(result.place)
        return _("{mode}: {place} of {racers}", mode=mode, place=place, racers=result.racers)
    if result.is_race:
        leader = leader_of(*((each.tile, each.score) for each in result.standings))
        if leader is None:
            return _("{mode}: a draw", mode=mode)
        return _("{mode}: Player {number} won", mode=mode, number=leader + 1)
    if result.endless:
        return _("{mode}: Endless Holiday", mode=mode)
    if not result.reached_goal:
        return _("{mode}: deadlock", mode=mode)
    if _ends_in_the_crown(result.mode):
        return _("{mode}: the Crown", mode=mode)
    return _("{mode}: won", mode=mode)


def aids(result: Result, standing: Standing) -> str:
    used = (
        standing.head_start and _("head start {tile}", tile=standing.head_start),
        result.tokens and plural(result.tokens, "{count} token", "{count} tokens"),
        result.hints and plural(result.hints, *HINTS),
    )
    return ", ".join(aid for aid in used if aid) or pgettext("no aid was used", "none")


def _race_decision(race: Race) -> str:
    if race.leader is None:
        return _("Highest tiles and scores are equal.")
    winner, loser = race.positions[race.leader], race.positions[1 - race.leader]
    if race.decided_by_tile:
        tiles = {"more": winner.highest, "less": loser.highest}
        return _("The higher tile wins: {more} against {less}.", **tiles)
    scores = {"more": number(winner.score.total), "less": number(loser.score.total)}
    return _("With equal tiles, the higher score wins: {more} against {less}.", **scores)


def _ends_in_the_crown(mode: Mode) -> bool:
    return mode.look == "christmas" and mode.goal == GOAL
