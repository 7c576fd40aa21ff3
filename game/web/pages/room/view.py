"""Everything that a room shows."""

from typing import NamedTuple

from flask import url_for

from game.rules.position import Position
from game.rules.race import Phase
from game.rules.room import SCREEN, TREASURES, Room, Seat
from game.rules.track import distance
from game.web.http.language import _
from game.web.pages.shared.board_view import BoardView, racers_board
from game.web.pages.shared.invitation import Invitation, invitation
from game.web.pages.shared.prediction import Json, state_of_race
from game.web.pages.shared.track_view import Runner
from game.web.playing.outcomes import Outcome
from game.web.playing.room_visit import Visit
from game.web.saved.visitor import Visitor
from game.web.text import commentary
from game.web.text.notices import SENTENCES, Notice
from game.web.text.racers import names_of

# How often a page without scripts loads again while it waits for others.
RELOAD_SECONDS = 3


class SeatView(NamedTuple):
    seat: Seat
    name: str
    board: BoardView
    turn: str
    head_start: int
    place: int
    is_mine: bool

    @property
    def position(self) -> Position:
        return self.board.position

    @property
    def runner(self) -> Runner:
        seat, at = self.seat, self.position
        # A head start counts from the first move, as it does for the places.
        standing = at, self.place, distance(at) if at.moves else 0
        return Runner(seat.key, self.name, seat.treasure, *standing, seat.level, self.is_mine)


class RoomView(NamedTuple):
    code: str
    visit: Visit
    room: Room
    names: dict[int, str]  # By seat key.
    seats: list[SeatView]
    mine: SeatView | None  # The visitor's seat, if they are in this race.
    usual_name: str
    notice: str
    in_question: SeatView | None  # The seat that is to be freed, if the visitor agrees.
    now: int

    @property
    def phase(self) -> str:
        return self.room.race.phase.name.lower()

    @property
    def starts_in(self) -> int:
        return self.room.race.starts_in(self.now)

    @property
    def time_left(self) -> int:
        return self.room.race.time_left(self.now)

    @property
    def is_screen(self) -> bool:
        return self.visit.key == SCREEN

    @property
    def lost_seat(self) -> bool:
        return bool(self.visit.key) and not self.visit.seat

    @property
    def shows_result(self) -> bool:
        """Whether to show the podium: until a racer's own Rematch, or else until the next race."""
        if self.room.race.phase is not Phase.LOBBY:
            return self.room.race.phase is Phase.OVER
        return bool(self.room.by_place) and not (self.mine and self.mine.seat.is_back)

    @property
    def may_join(self) -> bool:
        visit = self.visit
        is_shut_out = self.room.is_full or visit.is_locked_out or self.notice == Notice.NO_COOKIES
        return not (visit.seat or self.is_screen or is_shut_out)

    @property
    def treasures(self) -> dict[int, bool]:
        """Each treasure that a racer can have, and whether another racer has it."""
        taken = {seat.treasure for seat in self.room.everyone if seat.key != self.visit.key}
        return {tile: tile in taken for tile in sorted(TREASURES)}

    @property
    def line(self) -> commentary.Line:
        return commentary.line(self.room, self.names, self.visit.racer, self.now)

    @property
    def sentence(self) -> str:
        return _(SENTENCES.get(self.notice, ""))

    @property
    def invitation(self) -> Invitation:
        return invitation(url_for("rooms.page", code=self.code))

    @property
    def state(self) -> Json:
        """The state for the page's predictor: a race with only the visitor's board.

        A watcher gets the first racer's.
        """
        race = self.room.race
        if not self.seats:
            return state_of_race(race)
        own = self.mine or self.seats[0]
        alone = race._replace(positions=(own.position,), revision=own.seat.revision)
        return {**state_of_race(alone), "turn": own.turn}

    @property
    def reload_seconds(self) -> int:
        is_racing = self.mine and self.mine.board.slides
        return (self.starts_in or self.time_left) // 1000 + 1 if is_racing else RELOAD_SECONDS


def room_view(
    code: str, outcome: Outcome[Visit], notice: str, visitor: Visitor, named_seat: str
) -> RoomView:
    visit = outcome.game
    names = names_of(visit.room.everyone)
    seats = _seats(outcome, names)
    named = (each for each in seats if str(each.seat.key) == (named_seat or str(visit.key)))
    return RoomView(
        code,
        visit,
        visit.room,
        names,
        seats,
        mine=next((each for each in seats if each.is_mine), None),
        usual_name=visitor.records.racer_name,
        notice=notice,
        in_question=next(named, None) if notice == Notice.CONFIRM else None,
        now=visitor.now,
    )


def _seats(outcome: Outcome[Visit], names: dict[int, str]) -> list[SeatView]:
    visit = outcome.game
    room, race = visit.room, visit.room.race
    seats = []
    for racer, (seat, place) in enumerate(zip(room.seats, room.places, strict=True)):
        is_mine = seat.key == visit.key
        board = racers_board(race, racer, room.status(racer), outcome.effects if is_mine else ())
        turn, start = room.turn(racer), race.head_starts[racer]
        seats.append(SeatView(seat, names[seat.key], board, turn, start, place, is_mine))
    return seats
