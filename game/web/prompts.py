"""What a board shows beside the game: a notice, a question, or tiles to choose from.

Without htmx a prompt crosses the redirect in the address, which works with cookies blocked.
"""

from typing import NamedTuple

from game.rules.modes import Mode
from game.rules.refusals import Reason
from game.web.forms import Fields, by_text, one, one_of
from game.web.orders import CELL_TEXTS, Action, head_start_fields, read_head_starts

STALE = "stale"
GONE = "gone"
REPLACED = "replaced"  # Gone, and the browser has shown that it keeps cookies.
NO_COOKIES = "no-cookies"
DAMAGED = "damaged"
DAMAGED_RECORDS = "damaged-records"
ERASED = "erased"
# These two have places of their own on the page.
CONFIRM = "confirm"
OFFER = "offer"

NOTICES: dict[str, str] = {
    STALE: "That board was out of date, so nothing was played. This is the current one.",
    GONE: "Your game was gone, so here is a new one. Games need cookies.",
    REPLACED: "Your game was gone, so here is a new one.",
    NO_COOKIES: "Cookies are blocked. Allow them for this site to play.",
    DAMAGED: "Your saved game couldn’t be read, so here is a new one.",
    DAMAGED_RECORDS: "Some of your saved records couldn’t be read.",
    ERASED: "Your games, bests, ledger and settings are erased.",
    Reason.NOT_IN_THIS_MODE: "That isn’t part of this mode.",
    Reason.GAME_OVER: "This game is over.",
    Reason.NOTHING_TO_UNDO: "There is no move to take back.",
    Reason.NONE_LEFT: "You have none of those left.",
    Reason.NO_CROWN_YET: "Endless Holiday opens once you make the Crown.",
    Reason.ALREADY_ENDLESS: "You are already in Endless Holiday.",
    Reason.EMPTY_CELL: "Choose a tile, not an empty cell.",
    Reason.ALREADY_FROZEN: "Only one tile can be frozen at a time.",
    Reason.WOULD_THAW: "That would leave no move, so the tile would thaw at once.",
    Reason.TILE_IS_FROZEN: "A frozen tile can’t be swapped.",
    Reason.SAME_VALUE: "A swap needs two tiles of different values.",
}

_TOKENS = by_text([Action.FREEZE, Action.SWAP])


class Prompt(NamedTuple):
    notice: str = ""
    head_starts: tuple[int, ...] = ()  # Of the new game that is to be confirmed.
    choose: Action | None = None
    cell: int | None = None  # The first tile of a swap.


NO_PROMPT = Prompt()


def read_prompt(mode: Mode, fields: Fields) -> Prompt:
    notice = one(fields, "notice")
    return Prompt(
        notice if notice in (*NOTICES, CONFIRM, OFFER) else "",
        read_head_starts(mode, fields),
        one_of(fields, "choose", _TOKENS, None),
        one_of(fields, "cell", CELL_TEXTS, None),
    )


def prompt_fields(mode: Mode, prompt: Prompt) -> dict[str, str]:
    fields = {
        "notice": prompt.notice,
        "choose": prompt.choose or "",
        "cell": "" if prompt.cell is None else str(prompt.cell),
    }
    chosen = zip(head_start_fields(mode), prompt.head_starts, strict=False)
    fields |= {name: str(tile) for name, tile in chosen if tile}
    return {name: text for name, text in fields.items() if text}
