"""How a game or a race ended, and what leaving one would cost."""

from babel.lists import format_list
from flask_babel import get_locale

from game.rules.board import GOAL
from game.rules.modes import Mode
from game.rules.race import Ending, Race, leader_of
from game.rules.results import Result, Standing
from game.rules.solo import Game
from game.web.http.language import N_, _, pair
from game.web.text import names
from game.web.text.numbers import number, plural
from game.web.text.tokens import TOKEN_TEXTS

NEW_BEST = N_("New best!")
OLD_BEST = N_("Your best: {score}")
NOT_OVER = N_("Not over yet!")
BEST_TILE = N_("Best tile: {tile}")
BEST_TREASURE = N_("Best treasure: {name}")
MOVES = pair("{count} move", "{count} moves")
HINTS = pair("{count} hint", "{count} hints")
LEAVING_ENDLESS = N_("Your Endless Holiday ends here. Its score still counts.")
LEAVING_OPEN_ENDED = N_("This game ends here. Its score still counts for your best.")
LEAVING_A_WIN = N_("You keep your win, but this board won’t go on to Endless Holiday.")
RESCUABLE = N_("A token could still rescue this game.")
LEAVING_A_GAME = N_("This one has {score} points, and you can’t come back to it.")
LEAVING_PRACTICE = N_("You will start again from the same position.")

RACE_ENDINGS = {
    Ending.CROWN: N_("The Crown ends the race!"),
    Ending.DEADLOCK: N_("Neither player has a move left."),
    Ending.TIME: N_("Time is up."),
}


def headline(mode: Mode, won: bool, can_be_rescued: bool) -> str:
    if not won:
        return _(NOT_OVER) if can_be_rescued else _("No moves left")
    if _ends_in_the_crown(mode):
        return _("You made the Crown!")
    return _("You win!")


def subtitle(mode: Mode, won: bool) -> str:
    if won:
        return _(names.RACE["won"]) if _ends_in_the_crown(mode) else names.made(mode.goal)
    return _("Workshop Deadlock") if mode.look == "christmas" else _("Game over")


def facts(game: Game) -> list[str]:
    moves, tile = plural(game.position.moves, *MOVES), game.highest_made
    if game.position.won:
        told = [moves]
    elif game.mode.look == "christmas":
        told = [_(BEST_TREASURE, name=names.treasure(tile))]
    else:
        told = [_(BEST_TILE, tile=tile), moves]
    return [*told, plural(game.hints, *HINTS)] if game.hints else told


def of_the_best(best: int | None, is_new: bool) -> str:
    return _(NEW_BEST if is_new else OLD_BEST, score=number(best)) if best else ""


def of_the_last_board(game: Game) -> str:
    """Return something to learn from a lost game that has no review."""
    if game.can_be_rescued:
        labels = [_(TOKEN_TEXTS[name].label) for name in game.rescuers]
        either = format_list(labels, "or", get_locale())
        return _("No moves left, but you can try {tokens}.", tokens=either)
    board, size = game.position.board, game.position.size
    highest = max(board)
    if board.count(highest) > 1:
        return _("Your {tile}s never met. Next time, keep big tiles side by side.", tile=highest)
    if board.index(highest) not in (0, size - 1, len(board) - size, len(board) - 1):
        return _("Your {tile} got in the way. Next time, keep it in a corner.", tile=highest)
    return _("Your {tile} had its corner. Next time, join the small tiles sooner.", tile=highest)


def boast(game: Game) -> str:
    """Return the line that a winner shares."""
    score = number(game.position.score.total)
    if _ends_in_the_crown(game.mode):
        return _("I made the Christmas Crown, with {score} points. Can you?", score=score)
    return _("I made {goal}, with {score} points. Can you?", goal=game.mode.goal, score=score)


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
    return _(names.COMMA).join(aid for aid in used if aid)


def _race_decision(race: Race) -> str:
    if race.leader is None:
        return _("Same highest tile, same score.")
    winner, loser = race.positions[race.leader], race.positions[1 - race.leader]
    if race.decided_by_tile:
        tiles = {"more": winner.highest, "less": loser.highest}
        return _("The higher tile wins: {more} against {less}.", **tiles)
    scores = {"more": number(winner.score.total), "less": number(loser.score.total)}
    return _("With equal tiles, the higher score wins: {more} against {less}.", **scores)


def _ends_in_the_crown(mode: Mode) -> bool:
    return mode.look == "christmas" and mode.goal == GOAL
