"""The sentences that the scripts show without waiting for the server, by name.

The scripts fill in each `{slot}`. A pair is a singular and a plural, chosen by `{count}`.
"""

from game.rules.modes import Mode
from game.rules.refusals import Reason
from game.web.http.language import N_, _, catalogue, pair
from game.web.text import endings, learning, names, numbers, speech
from game.web.text.notices import SENTENCES, Notice

Phrases = dict[str, str | tuple[str, str]]

_OF_EVERY_PAGE: Phrases = {
    "offline": N_("Offline"),
    "unsaved": N_("Changes not saved yet"),
    "unsaved-moves": pair("{count} move not saved yet", "{count} moves not saved yet"),
    "unstored": N_("{unsaved}: keep this page open"),
    "signed-out": N_("You are signed out."),
    "needs-server": N_("That needs the server. Try again when it is back."),
}
_OF_COPYING: Phrases = {"copied": N_("Link copied"), "not-copied": N_("Copy it from below")}
OF_A_REPLAY: Phrases = {
    **_OF_COPYING,
    "play": N_("Play"),
    "pause": N_("Pause"),
    "link": N_("Link to this game"),
}
OF_A_BOARD: Phrases = {**_OF_COPYING, "link": N_("Link to this board")}
OF_A_TRANSFER: Phrases = {**_OF_COPYING, "link": N_("Transfer link")}
OF_THE_LEDGER: Phrases = {
    "unreadable": pair(
        "{count} recent game was damaged in this browser’s storage, and is left out.",
        "{count} recent games were damaged in this browser’s storage, and are left out.",
    ),
    "recent": N_("Recent games"),
    "better": N_("Yes: your last {count} games average {later}, up from {earlier}."),
    "no-better": N_(
        "Not yet: your last {count} games average {later}, and those before {earlier}."
    ),
    "percent": numbers.PERCENT,
    "last-games": N_("last {count} games"),
}
_OF_LOSSES: Phrases = {
    "lost-stale": pair(
        "That board was out of date, so {count} move here didn’t count.",
        "That board was out of date, so {count} moves here didn’t count.",
    ),
    "lost-gone": pair(
        "Your game couldn’t be found, so {count} move here didn’t count.",
        "Your game couldn’t be found, so {count} moves here didn’t count.",
    ),
    "lost-error": pair(
        "The server went wrong, so {count} move here didn’t count.",
        "The server went wrong, so {count} moves here didn’t count.",
    ),
    "full": N_("{count} moves are waiting to be saved. You can play on once the server is back."),
}
_TOO_LATE = pair(
    "{count} move arrived too late to count.", "{count} moves arrived too late to count."
)
_NOTICES = (
    Notice.STALE,
    Notice.NO_COOKIES,
    Reason.GAME_OVER,
    Reason.NOTHING_TO_UNDO,
)
_OF_THE_WORKSHOP: Phrases = {
    **{f"treasure-{tile}": name for tile, name in names.TREASURES.items()},
    "new-treasure": speech.NEW_TREASURE,
    "best-treasure": endings.BEST_TREASURE,
}
_OF_TOKENS: Phrases = {
    "frozen": speech.FROZEN,
    "not-over": endings.NOT_OVER,
    "rescuable": endings.RESCUABLE,
}
_OF_ENDLESS: Phrases = {
    "done-continue": speech.DONE["continue"],
    "endless-best": names.ENDLESS_BEST,
    "leaving-endless": endings.LEAVING_ENDLESS,
    "leaving-a-win": endings.LEAVING_A_WIN,
}
_OF_FREE_PLAY: Phrases = {"leaving-endless": endings.LEAVING_OPEN_ENDED}
_OF_PRACTICE: Phrases = dict.fromkeys(
    ("leaving-a-game", "leaving-a-win", "leaving-endless"), endings.LEAVING_PRACTICE
)
_OF_LEARN: Phrases = {
    "dropped": learning.DROPPED,
    "offline": learning.OFFLINE,
    "unsaved-moves": learning.UNWATCHED,
}
_OF_A_GAME: Phrases = {
    **_OF_LOSSES,
    **{notice: SENTENCES[notice] for notice in _NOTICES},
    **{f"moved-{way}": said for way, said in speech.MOVED.items()},
    **{f"blocked-{way}": said for way, said in speech.BLOCKED.items()},
    "merged": speech.MERGED,
    "comma": names.COMMA,
    "new-tile": speech.NEW_TILE,
    "empty": speech.EMPTY,
}
OF_A_RACE: Phrases = {
    **_OF_A_GAME,
    **{f"race-{name}": names.RACE[name] for name in ("countdown", "go", "awaited")},
    "lost-late": _TOO_LATE,
    "racer": speech.RACER,
    "stuck": speech.STUCK,
}
OF_A_ROOM: Phrases = {
    **OF_A_RACE,
    **_OF_COPYING,
    "lost-gone": _TOO_LATE,  # The next race has begun.
    "link": N_("Room link"),
}


def translated(said: Phrases) -> dict[str, str | list[str]]:
    """Return this page's phrases plus the common ones, translated."""
    language, counts = catalogue(), plural_counts()
    return {
        name: _(text) if isinstance(text, str) else [language.ngettext(*text, n) for n in counts]
        for name, text in (_OF_EVERY_PAGE | said).items()
    }


def plural_counts() -> list[int]:
    """Return an example count for each of the language's plural forms.

    A script chooses the form whose example has the same plural category as its own count.
    """
    form_of = getattr(catalogue(), "plural", lambda count: count != 1)
    by_form: dict[int, int] = {}
    for count in (1, 2, 3, 5, 11, 100, 0):
        by_form.setdefault(form_of(count), count)
    return list(by_form.values())


def of_a_solo_game(mode: Mode) -> Phrases:
    return {
        **_OF_A_GAME,
        **{f"done-{action}": speech.DONE[action] for action in ("undo", "new-game")},
        **_OF_COPYING,
        "link": N_("Link to this game"),
        "best": names.BEST,
        "new-best": endings.NEW_BEST,
        "old-best": endings.OLD_BEST,
        "best-tile": endings.BEST_TILE,
        "made": names.MADE,
        "moves": endings.MOVES,
        "hints": endings.HINTS,
        "leaving-a-game": endings.LEAVING_A_GAME,
        **(_OF_THE_WORKSHOP if mode.look == "christmas" else {}),
        **(_OF_TOKENS if mode.tokens or mode.undos else {}),
        **(_OF_ENDLESS if mode.endless else {}),
        **(_OF_FREE_PLAY if mode.open_ended else {}),
        **(_OF_LEARN if mode.watched else {}),
        **(_OF_PRACTICE if mode.practises else {}),
    }
