"""What the scripts say without waiting for the server, by the name that they ask for.

A `{slot}` is theirs to fill. A pair is the singular and the plural, chosen by `{count}`.
"""

from game.rules.modes import Mode
from game.rules.refusals import Reason
from game.web.text import endings, names, speech
from game.web.text.notices import SENTENCES, Notice

Phrases = dict[str, str | tuple[str, str]]

OF_THE_LINK: Phrases = {
    "offline": "Offline",
    "unsaved": "Changes not saved yet",
    "unsaved-moves": ("{count} move not saved yet", "{count} moves not saved yet"),
    "unstored": "{unsaved}: keep this page open",
    "signed-out": "You are signed out.",
    "needs-server": "That needs the server, which is out of reach.",
}
OF_A_REPLAY: Phrases = {
    "play": "Play",
    "pause": "Pause",
    "link": "Replay link",
    "copied": "Link copied",
    "not-copied": "Copy it from below",
}
_OF_LOSSES: Phrases = {
    "lost-stale": (
        "That board was out of date: {count} move made here was not kept.",
        "That board was out of date: {count} moves made here were not kept.",
    ),
    "lost-gone": (
        "Your game was gone: {count} move made here was not kept.",
        "Your game was gone: {count} moves made here were not kept.",
    ),
    "lost-late": (
        "{count} move arrived too late to count.",
        "{count} moves arrived too late to count.",
    ),
    "full": "{count} moves are waiting, which is the limit. Play goes on once the server is back.",
}
_NOTICES = (
    Notice.STALE,
    Notice.NO_COOKIES,
    Reason.GAME_OVER,
    Reason.NOTHING_TO_UNDO,
    Reason.NONE_LEFT,
)


def of_a_game(mode: Mode) -> Phrases:
    treasures = names.TREASURES if mode.look == "christmas" else {}
    return {
        **_OF_LOSSES,
        **{notice: SENTENCES[notice] for notice in _NOTICES},
        **{f"moved-{way}": said for way, said in speech.MOVED.items()},
        **{f"blocked-{way}": said for way, said in speech.BLOCKED.items()},
        **{f"done-{action}": said for action, said in speech.DONE.items()},
        **{f"treasure-{tile}": name for tile, name in treasures.items()},
        "merged": speech.MERGED,
        "new-tile": speech.NEW_TILE,
        "empty": speech.EMPTY,
        "frozen": speech.FROZEN,
    }


def of_a_solo_game(mode: Mode) -> Phrases:
    return {
        **of_a_game(mode),
        "new-treasure": speech.NEW_TREASURE,
        "offer": speech.OFFER,
        "best": names.BEST,
        "endless-best": names.ENDLESS_BEST,
        "undos-left": names.UNDOS_LEFT,
        "final-score": endings.FINAL_SCORE,
        "rescuable-score": endings.RESCUABLE_SCORE,
        "moves": endings.MOVES,
        "hints": endings.HINTS,
        "leaving-endless": endings.LEAVING_ENDLESS,
        "leaving-a-win": endings.LEAVING_A_WIN,
        "leaving-a-game": endings.LEAVING_A_GAME,
    }


def of_a_race(mode: Mode) -> Phrases:
    labels = {f"race-{name}": label for name, label in names.RACE.items()}
    return {**of_a_game(mode), **labels, "racer": speech.RACER, "stuck": speech.STUCK}
