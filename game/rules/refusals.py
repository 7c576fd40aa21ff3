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


class IllegalActionError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
