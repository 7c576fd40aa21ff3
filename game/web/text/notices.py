"""What the page can tell a visitor beside the board. Each code is a `data-notice` value."""

from enum import StrEnum

from game.rules.position import LARGEST_FIGURE
from game.rules.refusals import Reason
from game.web.http.language import N_, _
from game.web.text.numbers import number


class Notice(StrEnum):
    STALE = "stale"
    GONE = "gone"
    REPLACED = "replaced"  # The game was gone, but cookies work.
    NO_COOKIES = "no-cookies"
    HTTPS_COOKIES = "https-cookies"  # Plain HTTP can't replace a cookie that HTTPS has set.
    DAMAGED = "damaged"
    DAMAGED_RECORDS = "damaged-records"
    ERASED = "erased"
    TRANSFERRED = "transferred"
    RECOVERED = "recovered"
    THAWED = "thawed"
    NOT_RESCUED = "not-rescued"
    # These two have no sentence here, because they have their own places on the page.
    CONFIRM = "confirm"
    WARNING = "warning"  # The coach has stopped a move.


SENTENCES: dict[str, str] = {
    Notice.STALE: N_("That board was out of date, so nothing was played. Here is the latest."),
    Notice.GONE: N_("Your game couldn’t be found, so here is a new one. Games need cookies."),
    Notice.REPLACED: N_("Your game couldn’t be found, so here is a new one."),
    Notice.NO_COOKIES: N_("Cookies are blocked. Allow them for this site to play."),
    Notice.HTTPS_COOKIES: N_(
        "Your records are saved under HTTPS. Open the game with https:// to add to them."
    ),
    Notice.DAMAGED: N_("Your saved game couldn’t be read, so here is a new one."),
    Notice.DAMAGED_RECORDS: N_("Some of your saved records couldn’t be read."),
    Notice.ERASED: N_("Your games, records and settings are erased."),
    Notice.TRANSFERRED: N_("The records from your other device are here now."),
    Notice.RECOVERED: N_("Your records are back."),
    Notice.THAWED: N_("No move was left, so the frozen tile thawed early."),
    Notice.NOT_RESCUED: N_("That Swap didn’t rescue the game: there is still no move."),
    Reason.NOT_IN_THIS_MODE: N_("That isn’t part of this mode."),
    Reason.GAME_OVER: N_("This game is over."),
    Reason.NOTHING_TO_UNDO: N_("There is no move to take back."),
    Reason.NONE_LEFT: N_("You have none of those left."),
    Reason.NO_CROWN_YET: N_("Endless Holiday opens once you make the Crown."),
    Reason.ALREADY_ENDLESS: N_("You are already in Endless Holiday."),
    Reason.EMPTY_CELL: N_("Choose a tile, not an empty cell."),
    Reason.ALREADY_FROZEN: N_("Only one tile can be frozen at a time."),
    Reason.WOULD_THAW: N_("That would leave no move, so the tile would thaw at once."),
    Reason.TILE_IS_FROZEN: N_("A frozen tile can’t be swapped."),
    Reason.SAME_VALUE: N_("A swap needs two tiles of different values."),
    Reason.NOT_ON_THIS_BOARD: N_("Hints are for the 4×4 board."),
    Reason.ROOM_FULL: N_("Every seat is taken. You can watch."),
    Reason.ALREADY_SEATED: N_("You have a seat in this room already."),
    Reason.ALREADY_STARTED: N_("This race has started already."),
    Reason.TOO_FEW: N_("A race needs two. Invite someone, or add an elf."),
    Reason.WATCHING: N_("You have no seat in this room, so you can only watch."),
    Reason.NOT_YOUR_SEAT: N_("That is another racer’s seat."),
    Reason.NO_SUCH_SEAT: N_("That racer isn’t in this room."),
    Reason.LAST_PERSON: N_("A room needs one racer who isn’t an elf."),
    Reason.LOCKED: N_("The host has locked this room. You can watch."),
    Reason.NOT_THE_HOST: N_("Only the host can do that."),
    Reason.TREASURE_TAKEN: N_("Another racer has that treasure."),
}

# For Reason.GAME_OVER, at a deadlock that can be rescued.
NOT_QUITE_OVER = N_("No move is left. Only a Broom or a Swap can help now.")
# For Reason.GAME_OVER, at a Crown that can go on.
CROWNED = N_("You have the Crown. Choose Endless Holiday to play on.")
# For Reason.NOTHING_TO_UNDO, when there were moves before the Broom's limit.
OUT_OF_THE_BROOMS_REACH = N_("The Broom can’t reach back past a Freeze, a Swap or the Crown.")

TOO_BUSY = N_("The server is too busy for that. Try again in a few seconds.")
STORE_DOWN = N_("The server can’t reach its saved games (Redis). Yours is safe, so try again soon.")


def past_the_limit() -> str:
    return _(
        "No game gets that far. The limit for a tile, the score and the moves is {limit}.",
        limit=number(LARGEST_FIGURE),
    )
