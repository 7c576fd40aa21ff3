"""Commands in a race room."""

from dataclasses import replace
from enum import Enum, auto

from game.coach.elves import catch_up
from game.rules import room as rooms
from game.rules import seating
from game.rules.modes import SPRINT
from game.rules.refusals import IllegalActionError, Reason
from game.rules.results import LEDGER_LINES, Result
from game.rules.room import SCREEN
from game.web.playing import room_presence as presence
from game.web.playing.commands import Action, Command, CommandForm, PageClock, RoomAction
from game.web.playing.outcomes import Effect, Outcome
from game.web.playing.referee import Referee, fresh_seed
from game.web.playing.room_lobby import arrange
from game.web.playing.room_visit import Visit
from game.web.saved.rooms.format import SavedRoom, read_open_room, write_room
from game.web.saved.rooms.seats import held_seats
from game.web.saved.rooms.store import RoomsDownError, RoomStore
from game.web.saved.visitor import Visitor
from game.web.text.notices import Notice

MOST_TRIES = 40
RELOADED_MS = 2_000  # A page without scripts doesn't poll, but loads again after longer than this.
SHORTEST_SECRET_TAB = 16  # A shorter name, such as a bot's, may be shared by two senders.

# These actions don't depend on the turn. Each racer presses Rematch on their own podium, however
# old that is by then.
_NEVER_STALE = (
    Action.SHOW,
    Action.LEAVE,
    RoomAction.JOIN,
    RoomAction.NAME,
    RoomAction.TREASURE,
    RoomAction.LOCK,
    RoomAction.AGAIN,
)
_NEED_A_SEAT = (Action.MOVE, RoomAction.NAME, RoomAction.TREASURE)


class NoSuchRoomError(Exception):
    """Its text is the code that was asked for."""


class Purpose(Enum):
    USE = auto()  # A person opens the page, or presses something.
    POLL = auto()  # An open page asks for updates by itself.
    LEDGER = auto()  # The Records page collects a result.


class RoomReferee(Referee[Visit]):
    def __init__(self, visitor: Visitor, store: RoomStore, code: str) -> None:
        super().__init__(visitor, CommandForm(SPRINT))
        self.store, self.code = store, code

    def open_room(self, command: Command, *, seated: bool) -> Visit | None:
        """Make the room, with the visitor as its host, and its first racer if they are `seated`.

        Returns None if the server has as many rooms as it can hold.
        """
        room, key = seating.new_room(fresh_seed()), SCREEN
        if seated:
            room = seating.join(room, command.head_starts[0], name=self._name_in(command))
            key = room.keys_given
        if command.level:
            room = seating.join(room, level=command.level)
        saved = SavedRoom(room._replace(host=key), self.visitor.now, heard={key: self.visitor.now})
        if not self.store.create(self.code, write_room(saved), self.visitor.now):
            return None
        self._remember_name(command)
        return Visit(saved, key)

    def carry_out(self, command: Command, purpose: Purpose = Purpose.USE) -> Outcome[Visit]:
        """Load the room, decide and save it. If a rival saved it meanwhile, begin again."""
        key, now = held_seats().get(self.code), self.visitor.now
        for _ in range(MOST_TRIES):
            text = self.store.read(self.code) or ""
            if (saved := read_open_room(text, now)) is None:
                raise NoSuchRoomError(self.code)
            found = Visit(presence.with_absences(saved, now), key)
            # A room from before hosts were saved learns here that a screen made it.
            room = found.room._replace(host=key) if key == SCREEN else found.room
            found = found.with_room(catch_up(room, now))
            outcome = self.decide(found, command, saved.requests.get(key or SCREEN, ""))
            later = (
                outcome.game.saved
                if outcome.refused
                else self._with_presence(outcome.game, command, purpose)
            )
            later = later._replace(version=saved.version + (later.room != saved.room))
            claim = presence.claim(later)
            if later == saved or self.store.replace(self.code, text, write_room(later), claim):
                # The racer may never ask again. If their late moves come, they correct the line.
                self._enter(rooms.result_so_far(later.room, outcome.game.key, now))
                if not outcome.refused:
                    self._remember_name(command)
                return replace(outcome, game=Visit(later, outcome.game.key))
        raise RoomsDownError("a room changes too fast to be written")

    def turn_refusal(self, visit: Visit, command: Command) -> str:
        room, racer = visit.room, visit.racer
        if racer is None or command.action in _NEVER_STALE or command.turn == room.turn(racer):
            return ""
        if command.action is Action.MOVE:
            is_a_rivals = command.turn in map(room.turn, range(len(room.seats)))
            return Reason.NOT_YOUR_SEAT if is_a_rivals else Notice.STALE
        needs_the_lobby = room.race.is_under_way and command.action is not RoomAction.SKIP
        return Reason.ALREADY_STARTED if needs_the_lobby else Notice.STALE

    def apply(self, visit: Visit, command: Command) -> Outcome[Visit]:
        room = visit.room
        match command.action:
            case Action.SHOW | Action.LEAVE:
                return Outcome(visit)
            case RoomAction.JOIN:
                return Outcome(self._join(visit, command))
            case Action.MOVE if visit.racer is not None:
                return self._move(visit, visit.racer, command)
            case RoomAction.NAME if visit.seat:
                room = seating.choose_name(room, visit.seat, self._name_in(command))
            case RoomAction.TREASURE if visit.seat:
                room = seating.choose_treasure(room, visit.seat, command.treasure)
            case RoomAction.LOCK:
                if not visit.is_in_charge:
                    raise IllegalActionError(Reason.NOT_THE_HOST)
                room = room._replace(is_locked=command.locked)
            case action if action in _NEED_A_SEAT:
                raise IllegalActionError(Reason.WATCHING)
            case _:
                return arrange(visit, command, self.visitor.now)
        return Outcome(visit.with_room(room))

    def _join(self, visit: Visit, command: Command) -> Visit:
        if visit.seat:
            raise IllegalActionError(Reason.ALREADY_SEATED)
        for key, fingerprint in visit.saved.requests.items():
            if len(command.tab) >= SHORTEST_SECRET_TAB and fingerprint == command.fingerprint:
                return visit._replace(key=key)  # The first response, and its cookie, never arrived.
        if visit.is_locked_out:
            raise IllegalActionError(Reason.LOCKED)
        (head_start,), name = command.head_starts, self._name_in(command)
        if command.for_the_next:
            room = seating.join_the_next(visit.room, fresh_seed(), head_start, name)
        else:
            room = seating.join(visit.room, head_start, name=name)
        if visit.key == room.host:
            room = room._replace(host=room.keys_given)
        return Visit(visit.saved._replace(is_joined=True), room.keys_given).after(command, room)

    def _move(self, visit: Visit, racer: int, command: Command) -> Outcome[Visit]:
        if visit.racer_named_in(command) != racer:
            raise IllegalActionError(Reason.NOT_YOUR_SEAT)
        room, effects, in_time = visit.room, [], command.clock is PageClock.RUNNING
        for press in command.presses:
            room, move = rooms.move(room, racer, press.direction, self.visitor.now, in_time)
            effects.append(Effect(press, move))
        return Outcome(visit if room == visit.room else visit.after(command, room), tuple(effects))

    def _with_presence(self, visit: Visit, command: Command, purpose: Purpose) -> SavedRoom:
        """Return the room with what any request tells it: who is here, and who is waited for."""
        key, now, is_leaving = visit.key, self.visitor.now, command.action is Action.LEAVE
        if purpose is Purpose.LEDGER:
            return visit.with_room(rooms.stop_awaiting_others(visit.room, key, now)).saved
        if purpose is Purpose.POLL and visit.seat and visit.seat.has_left:
            return visit.saved  # This poll was already on its way when they left.
        clock = PageClock.ENDED if is_leaving else command.clock
        if clock and visit.racer is not None:
            has_more = clock is PageClock.RUNNING
            visit = visit.with_room(rooms.await_racer(visit.room, visit.racer, has_more, now))
        saved = visit.saved
        if key is not None:
            saved = presence.heard_from(saved, key, now, is_leaving=is_leaving)
        is_reloaded = now >= saved.used_at + RELOADED_MS
        if is_leaving and visit.seat and saved.room.is_deserted:
            saved = saved._replace(polled_at=0)  # If anyone is still watching, their poll says so.
        elif purpose is Purpose.POLL or is_reloaded:
            saved = presence.watched(saved, now)
        if purpose is Purpose.USE:
            saved = presence.used(saved, key, now)
        return saved._replace(room=rooms.note_waiting(saved.room, key, now))

    def _name_in(self, command: Command) -> str:
        return self.visitor.records.racer_name if command.name is None else command.name

    def _remember_name(self, command: Command) -> None:
        if command.name is not None:
            self.visitor.records = replace(self.visitor.records, racer_name=command.name)

    def _enter(self, result: Result | None) -> None:
        """Enter a result in the ledger, unless it is there or newer games have pushed it off."""
        records, minute = self.visitor.records, self.visitor.now // 60_000
        if not result or result.unnamed in (line.unnamed for line in records.ledger):
            return
        # A line that is dated in the future comes from a wrong clock, and isn't a newer game.
        if sum(result.minute < line.minute <= minute for line in records.ledger) < LEDGER_LINES:
            self.visitor.records = records.with_result(result)
