"""What is called out in a room's race: a change of lead, a new treasure or a deadlock."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.rules.position import Position, Status
from game.rules.track import places_of

SMALLEST_CALLED = 64
# In a close race the lead changes with every move, so it is called at most this often.
PAUSE_MS = 3_000
SHOWN_MS = 5_000


class Event(IntEnum):
    START = 0
    LEAD = 1
    TREASURE = 2
    DEADLOCK = 3


class Call(NamedTuple):
    event: Event = Event.START
    racer: int = 0
    at: int = 0
    leader: int | None = None  # The racer whose lead was last called.

    def is_news(self, leader: int | None, now: int) -> bool:
        """Return whether the call is still recent and true, given who leads now."""
        is_true = self.event is not Event.LEAD or self.racer == leader
        return self.event is not Event.START and is_true and now < self.at + SHOWN_MS


def leader_in(positions: Sequence[Position]) -> int | None:
    """Return the racer who is alone in first place, if there is one."""
    places = places_of(positions)
    return places.index(1) if places.count(1) == 1 else None


def after_move(
    call: Call, racer: int, before: Position, positions: Sequence[Position], now: int
) -> Call:
    """Return the latest call, now that this racer has moved on from `before`."""
    after, leader = positions[racer], leader_in(positions)
    has_paused = now >= call.at + PAUSE_MS
    is_treasure = after.highest > before.highest and after.highest >= SMALLEST_CALLED
    if after.status is Status.LOST:
        return Call(Event.DEADLOCK, racer, now, call.leader)
    is_new_leader = leader != call.leader and (has_paused or (is_treasure and leader == racer))
    if leader is not None and is_new_leader:
        return Call(Event.LEAD, leader, now, leader)
    if is_treasure and (has_paused or call.event in (Event.START, Event.TREASURE)):
        return Call(Event.TREASURE, racer, now, call.leader)
    return call
