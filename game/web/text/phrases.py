"""What the scripts say without waiting for the server, by the name that they ask for.

A `{slot}` is theirs to fill. A pair is the singular and the plural, chosen by `{count}`.
"""

from game.rules.modes import Mode
from game.rules.refusals import Reason
from game.web.text import endings, names, rooms, speech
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
_OF_COPYING: Phrases = {"copied": "Link copied", "not-copied": "Copy it from below"}
OF_A_REPLAY: Phrases = {**_OF_COPYING, "play": "Play", "pause": "Pause", "link": "Replay link"}
OF_A_TRANSFER: Phrases = {**_OF_COPYING, "link": "Transfer link"}
OF_THE_LEDGER: Phrases = {
    "unreadable": (
        "{count} recent game was damaged in this browser’s storage, and is left out.",
        "{count} recent games were damaged in this browser’s storage, and are left out.",
    ),
    "percent": "{value}%",
    "range": "highest {highest}, latest {latest}",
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
    "full": "{count} moves are waiting, which is the limit. Play goes on once the server is back.",
}
_TOO_LATE = ("{count} move arrived too late to count.", "{count} moves arrived too late to count.")
_NOTICES = (
    Notice.STALE,
    Notice.NO_COOKIES,
    Reason.GAME_OVER,
    Reason.NOTHING_TO_UNDO,
    Reason.NONE_LEFT,
)
_OF_THE_WORKSHOP: Phrases = {
    **{f"treasure-{tile}": name for tile, name in names.TREASURES.items()},
    "new-treasure": speech.NEW_TREASURE,
    "reached": endings.REACHED,
    "deadlock": endings.DEADLOCK,
    "new-best": endings.NEW_BEST,
    "old-best": endings.OLD_BEST,
}
_OF_TOKENS: Phrases = {
    **{notice: SENTENCES[notice] for notice in (Notice.THAWED, Notice.NOT_RESCUED)},
    **{f"done-{action}": speech.DONE[action] for action in ("freeze", "swap")},
    "undos-left": names.UNDOS_LEFT,
    "frozen": speech.FROZEN,
    "rescuable-score": endings.RESCUABLE_SCORE,
    "leaving-a-deadlock": endings.LEAVING_A_DEADLOCK,
}
_OF_ENDLESS: Phrases = {
    "done-continue": speech.DONE["continue"],
    "endless-best": names.ENDLESS_BEST,
    "leaving-endless": endings.LEAVING_ENDLESS,
    "leaving-a-win": endings.LEAVING_A_WIN,
}
_OF_NO_LAST_TILE: Phrases = {
    "endless-best": names.BEST,
    "leaving-endless": endings.LEAVING_OPEN_ENDED,
    "made": names.MADE,
    "next-tile": names.NEXT_TILE,
}
_OF_PRACTICE: Phrases = dict.fromkeys(
    ("leaving-a-game", "leaving-a-win", "leaving-endless"), endings.LEAVING_PRACTICE
)
_OF_A_GAME: Phrases = {
    **_OF_LOSSES,
    **{notice: SENTENCES[notice] for notice in _NOTICES},
    **{f"moved-{way}": said for way, said in speech.MOVED.items()},
    **{f"blocked-{way}": said for way, said in speech.BLOCKED.items()},
    "merged": speech.MERGED,
    "new-tile": speech.NEW_TILE,
    "empty": speech.EMPTY,
}
OF_A_RACE: Phrases = {
    **_OF_A_GAME,
    **{f"race-{name}": label for name, label in names.RACE.items()},
    "lost-late": _TOO_LATE,
    "racer": speech.RACER,
    "stuck": speech.STUCK,
}
OF_A_ROOM: Phrases = {
    **OF_A_RACE,
    **_OF_COPYING,
    "lost-gone": _TOO_LATE,  # The next race has begun.
    "link": "Room link",
    "racing": rooms.RACING,
    "deadlocked": rooms.DEADLOCKED,
}


def of_a_solo_game(mode: Mode) -> Phrases:
    return {
        **_OF_A_GAME,
        **{f"done-{action}": speech.DONE[action] for action in ("undo", "new-game")},
        "offer": speech.OFFER,
        "best": names.BEST,
        "final-score": endings.FINAL_SCORE,
        "moves": endings.MOVES,
        "hints": endings.HINTS,
        "leaving-a-game": endings.LEAVING_A_GAME,
        **(_OF_THE_WORKSHOP if mode.look == "christmas" else {}),
        **(_OF_TOKENS if mode.has_tokens or mode.undos else {}),
        **(_OF_ENDLESS if mode.endless else {}),
        **(_OF_NO_LAST_TILE if mode.open_ended else {}),
        **(_OF_PRACTICE if mode.practises else {}),
    }
