"""Entries that earlier releases wrote in another way, converted to today's."""

from game.rules.results import SHARED, Result
from game.rules.room import SCREEN, Finisher, Room, Seat
from game.web.saved.entries import Entries
from game.web.saved.old import format_1


def upgraded_records(stored: Entries) -> dict[str, str]:
    entries = dict(format_1.records(stored) if stored.get("v") == "1" else stored)
    # Declining the offer to keep games was the way to turn Keep off.
    if entries.pop("pref.declined", "") == "yes":
        entries.setdefault("pref.keep", "no")
    entries.pop("taken", None)
    # Before totals were saved for each device there was one sum, with the names of its devices.
    names = entries.pop("sources", "") or "0"
    parts = [name for name in entries if name.startswith("tally.") or name in ("stops", "lessons")]
    if parts:
        texts = (f"{name.removeprefix('tally.')}.{entries.pop(name)}" for name in parts)
        entries[f"totals.{names}"] = "~".join(["0", *texts])
    return entries


def upgraded_room(room: Room) -> Room:
    """Add the host and the podium to a room that was saved without them.

    The oldest rooms also lack the name of their last race, and the count of its win.
    """
    host = next((seat.key for seat in room.seats if not seat.level), SCREEN)
    results = {seat: seat.result for seat in room.seats if seat.result}
    latest = max(results.values(), key=lambda result: result.minute, default=None)
    last_game = room.last_game or (latest.game if latest else "")
    ran = {seat: result for seat, result in results.items() if result.game == last_game}
    upgraded = room._replace(host=host, podium=_podium(ran), last_game=last_game)
    if not room.last_game and upgraded.winner and (seat := room.seat_of(upgraded.winner.key)):
        return upgraded.with_changed_seat(seat._replace(wins=1))
    return upgraded


def _podium(ran: dict[Seat, Result]) -> tuple[Finisher, ...]:
    """Rebuild a podium from the results of the seats that remain. Each result names the winner."""
    podium = [
        Finisher(seat.key, seat.treasure, seat.level, seat.name, each.place, *each.standings[0][:2])
        for seat, each in ran.items()
    ]
    first = [each for each in podium if each.place == 1]
    winner = next((result.winner for result in ran.values()), None)
    if winner is None:
        return tuple(podium)
    if winner == SHARED:
        # If only one of those who shared first place remains, they would look like the winner.
        return tuple(podium) if len(first) > 1 else ()
    if not first:  # The winner has left.
        return (*podium, Finisher(SCREEN, *winner, place=1, tile=0, score=0))
    return tuple(each._replace(name=winner.name) if each is first[0] else each for each in podium)
