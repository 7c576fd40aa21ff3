"""Why the rules refuse a well-formed action."""

from enum import StrEnum


class Reason(StrEnum):
    NOT_IN_THIS_MODE = "not-in-this-mode"
    GAME_OVER = "game-over"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NONE_LEFT = "none-left"
    NO_CROWN_YET = "no-crown-yet"
    ALREADY_ENDLESS = "already-endless"
    EMPTY_CELL = "empty-cell"
    ALREADY_FROZEN = "already-frozen"
    WOULD_THAW = "would-thaw"
    TILE_IS_FROZEN = "tile-is-frozen"
    SAME_VALUE = "same-value"
    NOT_ON_THIS_BOARD = "not-on-this-board"
    # In a race room:
    ROOM_FULL = "room-full"
    ALREADY_SEATED = "already-seated"
    ALREADY_STARTED = "already-started"
    TOO_FEW = "too-few"
    WATCHING = "watching"
    NOT_YOUR_SEAT = "not-your-seat"
    NO_SUCH_SEAT = "no-such-seat"
    LAST_PERSON = "last-person"
    LOCKED = "locked"
    NOT_THE_HOST = "not-the-host"
    TREASURE_TAKEN = "treasure-taken"


class IllegalActionError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
