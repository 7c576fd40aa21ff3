"""Everything that a room shows."""

from typing import NamedTuple

from flask import url_for

from game.rules.race import Phase
from game.rules.room import Room, Seat
from game.web.http.language import _
from game.web.pages.shared.board_view import BoardView, board_view, racers_board
from game.web.pages.shared.invitation import Invitation, invitation
from game.web.pages.shared.prediction import Json, state_of_race
from game.web.playing.room import RoomOutcome
from game.web.text.notices import SENTENCES

# How often a page without scripts loads again while it waits for others.
RELOAD_SECONDS = 3


class SeatView(NamedTuple):
    seat: Seat
    board: BoardView
    turn: str
    head_start: int
    place: int
    is_mine: bool
    can_free: bool


class RoomView(NamedTuple):
    code: str
    room: Room
    version: int
    racer: int | None  # The visitor, unless they watch.
    seats: list[SeatView]
    lost_seat: bool
    notice: str
    starts_in: int
    time_left: int

    @property
    def phase(self) -> str:
        return self.room.race.phase.name.lower()

    @property
    def mine(self) -> SeatView | None:
        return None if self.racer is None else self.seats[self.racer]

    @property
    def by_place(self) -> list[SeatView]:
        return sorted(self.seats, key=lambda each: each.place)

    @property
    def sentence(self) -> str:
        return _(SENTENCES.get(self.notice, ""))

    @property
    def invitation(self) -> Invitation:
        return invitation(url_for("rooms.page", code=self.code))

    @property
    def state(self) -> Json:
        """To the predictor, a race with one board. A watcher's is the first racer's."""
        race = self.room.race
        if not self.seats:
            return state_of_race(race)
        own = self.mine or self.seats[0]
        alone = race._replace(positions=(own.board.position,), revision=own.seat.revision)
        return {**state_of_race(alone), "turn": own.turn}

    @property
    def reload_seconds(self) -> int | None:
        if self.room.race.phase is Phase.OVER:
            return None
        is_racing = self.mine and self.mine.board.slides
        return (self.starts_in or self.time_left) // 1000 + 1 if is_racing else RELOAD_SECONDS


def room_view(code: str, outcome: RoomOutcome, notice: str, now: int) -> RoomView:
    room, racer = outcome.saved.room, outcome.racer
    seats = [
        SeatView(
            seat=room.seats[each],
            board=_board(outcome, each),
            turn=room.turn(each),
            head_start=room.race.head_starts[each],
            place=place,
            is_mine=each == racer,
            can_free=racer is not None and room.can_free(each),
        )
        for each, place in enumerate(room.places)
    ]
    times = room.race.starts_in(now), room.race.time_left(now)
    lost_seat = racer is None and outcome.key is not None
    return RoomView(code, room, outcome.saved.version, racer, seats, lost_seat, notice, *times)


def _board(outcome: RoomOutcome, racer: int) -> BoardView:
    room = outcome.saved.room
    if racer == outcome.racer:
        return racers_board(room.race, racer, room.status(racer), outcome.effects)
    return board_view(room.race.positions[racer], room.status(racer), ())
