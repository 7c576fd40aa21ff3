"""The interface of a store of rooms: text, by room code. All workers share the store.

A full store evicts the room with the earliest claim. A claim is a time: when the room stops being
in use, plus ROOM_MS if people are likely to want it. A claim that is more than ROOM_MS
ahead therefore belongs to a room in use, which is never evicted.
"""

from typing import Protocol

MOST_ROOMS = 500
ROOM_MS = 60 * 60 * 1000  # A room closes this long after its last use.


class RoomsDownError(Exception):
    """The store can't be used just now. The text is the kind of fault, for the log."""


class RoomStore(Protocol):
    @property
    def is_off(self) -> bool:
        """Whether this installation has nowhere to store rooms."""

    def read(self, code: str) -> str | None: ...

    def create(self, code: str, text: str, now: int) -> bool:
        """Add a room. Return False if there are MOST_ROOMS already, and none can be evicted."""

    def replace(self, code: str, before: str, text: str, claim: int) -> bool:
        """Write a room only if its text is still `before`. Return whether it was written."""
