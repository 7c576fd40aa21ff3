"""Where rooms are kept, as text under their codes. All workers share it."""

from typing import Protocol

MOST_ROOMS = 500
ROOM_MS = 60 * 60 * 1000  # From its last use.


class RoomsDownError(Exception):
    """The store can't be used just now. The text is the kind of fault, for the log."""


class RoomStore(Protocol):
    @property
    def is_off(self) -> bool:
        """Whether this installation has nowhere to keep rooms."""

    def read(self, code: str) -> str | None: ...

    def create(self, code: str, text: str, now: int) -> bool:
        """False if there are MOST_ROOMS already. Expired ones make way."""

    def replace(self, code: str, before: str, text: str, used_at: int) -> bool:
        """False, with nothing written, unless the room still is `before`."""
