"""The commands that arrange a room's next race, and who may give them."""

from game.coach.elves import catch_up
from game.rules import seating
from game.rules.race import Phase
from game.rules.refusals import IllegalActionError, Reason
from game.rules.room import skip_to_the_end
from game.web.playing.commands import Command, RoomAction
from game.web.playing.outcomes import Outcome, refusal
from game.web.playing.referee import fresh_seed
from game.web.playing.room_visit import Visit
from game.web.text.notices import Notice


def arrange(visit: Visit, command: Command, now: int) -> Outcome[Visit]:
    """Apply the command. After a race, it first reopens the lobby. Raises IllegalActionError."""
    lobby = visit.with_room(seating.reopen(visit.room, fresh_seed()))
    room = lobby.room
    match command.action:
        # A watcher who names a seat gets this far, to be told that only the host removes a person.
        case RoomAction.REMOVE if command.seat or visit.may_arrange:
            chosen = lobby.racer_named_in(command)
            seat = room.seats[chosen]
            if not visit.may_free(seat):
                raise IllegalActionError(Reason.WATCHING if seat.level else Reason.NOT_THE_HOST)
            room = seating.free_seat(room, chosen, by=visit.key)
            if command.confirm == "ask" and (seat.wins or not seat.level):
                return refusal(visit, Notice.CONFIRM)
        case _ if not visit.may_arrange:
            raise IllegalActionError(Reason.WATCHING)
        case RoomAction.ELF:
            room = seating.join(room, command.head_starts[0], command.level)
        case RoomAction.HEAD_START:
            chosen = lobby.racer_named_in(command)
            if chosen != lobby.racer and not room.seats[chosen].level:
                raise IllegalActionError(Reason.NOT_YOUR_SEAT)
            room = seating.choose_head_start(room, chosen, command.head_starts[0])
        case RoomAction.START:
            room = seating.start(room, fresh_seed(), now)
        case RoomAction.SKIP:
            room = catch_up(skip_to_the_end(visit.room, now), now)
    if room.race.phase is Phase.LOBBY and (own := room.seat_of(visit.key)):
        # A new turn, so that the same command a second time isn't taken for a repeat.
        room = room.with_changed_seat(own._replace(revision=own.revision + 1))
    return Outcome(visit.after(command, room))
