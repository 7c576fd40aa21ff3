"""What a room says during a race."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.commentary import Event, leader_in
from game.rules.position import Position, Status
from game.rules.race import Phase
from game.rules.room import GRACE_MS, Room
from game.web.http.language import _
from game.web.text import names, rooms
from game.web.text.numbers import number
from game.web.text.racers import naming


class Line(NamedTuple):
    text: str
    event: str = ""  # What it calls out, if anything.
    tile: int = 0  # The new treasure.


def line(room: Room, named: Mapping[int, str], racer: int | None, now: int) -> Line:
    """Return the one thing to say just now to this racer, or with None to a watcher."""
    if room.race.phase is Phase.COUNTDOWN:
        return Line(_(names.RACE["countdown"]))
    if room.is_closing:
        awaited = (named[seat.key] for seat in room.awaited)
        return Line(naming(_("Waiting for the last moves of {name}…"), *awaited))
    if racer is not None and room.status(racer) is Status.STUCK:
        return Line(_("No moves left. The others race on."))
    if racer is not None and not room.seats[racer].revision and room.by_place:
        # They may have been offline for that result.
        return Line(rooms.last_outcome(room, room.seats[racer]))
    leader = leader_in(room.race.positions)
    if room.call.is_news(leader, now):
        return _call(room, named[room.seats[room.call.racer].key], room.call.racer == racer)
    if racer is not None and room.waiting:
        return Line(rooms.who_waits(room))
    if leader is None:
        return Line(_("The highest tile wins."))
    if leader == racer:
        return Line(_("You are in the lead"))
    return Line(_lead(room.race.positions, leader, named[room.seats[leader].key]))


def cut_off() -> str:
    return _(
        "You are cut off. If others are waiting, be back within {seconds} seconds of 0:00.",
        seconds=GRACE_MS // 1000,
    )


def _lead(positions: Sequence[Position], leader: int, name: str) -> str:
    """Say who leads, and by how many points if another racer has the same highest tile."""
    first = positions[leader]
    scores = [at.score.total for at in positions if at.moves and at.highest == first.highest]
    if len(scores) == 1:
        return naming(_("{name} leads"), name)
    margin = number(first.score.total - sorted(scores)[-2])
    return naming(_("{name} leads by {margin}"), name, margin=margin)


def _call(room: Room, name: str, is_own: bool) -> Line:
    if room.call.event is Event.LEAD:
        said = _("You take the lead!") if is_own else naming(_("{name} takes the lead!"), name)
        return Line(said, "lead")
    if room.call.event is Event.DEADLOCK:
        return Line(naming(_("{name} has no moves left!"), name), "deadlock")
    tile = room.race.positions[room.call.racer].highest
    said = (
        _(names.MADE, tile=tile) if is_own else naming(_("{name} makes {tile}!"), name, tile=tile)
    )
    return Line(said, "treasure", tile)
