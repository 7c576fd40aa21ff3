"""A room as one visitor finds it."""

from typing import NamedTuple

from game.rules.refusals import IllegalActionError, Reason
from game.rules.room import SCREEN, Room, Seat
from game.web.playing.commands import Command
from game.web.saved.rooms.format import SavedRoom


class Visit(NamedTuple):
    saved: SavedRoom
    key: int | None  # The seat's key, SCREEN, or None for a watcher.

    @property
    def room(self) -> Room:
        return self.saved.room

    @property
    def racer(self) -> int | None:
        return self.room.racer_of(self.key)

    @property
    def seat(self) -> Seat | None:
        """The visitor's seat, in this race or for the next."""
        return self.room.seat_of(self.key)

    @property
    def may_arrange(self) -> bool:
        """Whether the visitor can add or remove an elf, and start.

        Anyone can in a full room that its people have deserted, unless it is locked.
        """
        room = self.room
        is_abandoned = room.is_full and room.is_deserted and not room.is_locked
        return bool(self.seat) or self.key == room.host or is_abandoned

    @property
    def is_in_charge(self) -> bool:
        return self.room.is_in_charge(self.key)

    @property
    def is_locked_out(self) -> bool:
        return self.room.is_locked and not (self.seat or self.key == self.room.host)

    def may_free(self, seat: Seat) -> bool:
        return self.may_arrange if seat.level else self.is_in_charge or seat.key == self.key

    def with_room(self, room: Room) -> "Visit":
        return self._replace(saved=self.saved._replace(room=room))

    def after(self, command: Command, room: Room) -> "Visit":
        """Return the visit with the changed room, noting the command to recognise its repeat."""
        requests = {**self.saved.requests, self.key or SCREEN: command.fingerprint}
        return self._replace(saved=self.saved._replace(room=room, requests=requests))

    def racer_named_in(self, command: Command) -> int:
        keys = [str(seat.key) for seat in self.room.seats]
        if (key := command.seat or str(self.key)) not in keys:
            raise IllegalActionError(Reason.NO_SUCH_SEAT)
        return keys.index(key)
