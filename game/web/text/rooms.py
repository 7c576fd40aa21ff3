"""What a race room says between its races."""

from collections.abc import Iterable

from markupsafe import escape

from game.rules.race import Ending, Phase
from game.rules.results import SHARED, Winner
from game.rules.room import Finisher, Room, Seat
from game.web.http.language import N_, _
from game.web.text import endings, names
from game.web.text.numbers import plural
from game.web.text.racers import names_of, naming, plain_name

SEAT_KEPT = N_("You have a seat in the next race.")
LOCKED = N_("The room is locked.")

NO_SUCH_ROOM = N_(
    "No room has that code. Check it, or make a new room. Rooms close after an idle hour."
)
TOO_MANY = N_("There is no space for another race room. Try again later.")
OFF = N_("Race rooms are off: the host has given this server no DATA_DIR that it can write to.")
DOWN = N_("Race rooms are unavailable just now. Try again in a few seconds.")

_ENDINGS = {**endings.RACE_ENDINGS, Ending.DEADLOCK: N_("Nobody has a move left.")}


def roll_call(room: Room) -> str:
    if not room.seats:
        return _("Scan the code to join.")
    if not room.has_enough:
        return _("Waiting for a rival: invite one, or add an elf.")
    if room.away:
        return plural(room.away, "{count} racer isn’t back yet.", "{count} racers aren’t back yet.")
    count = sum(not seat.is_gone for seat in room.seats)
    here = plural(count, "{count} racer is here.", "{count} racers are here.")
    return " ".join([here, _("Every seat is taken.")]) if room.is_full else here


def who_waits(room: Room) -> str:
    if not room.waiting:
        return ""
    return naming(_("Waiting for the next race: {name}"), *_names(room, room.waiting))


def who_is_ready(room: Room) -> str:
    ready = [seat for seat in room.seats if seat.is_back and not (seat.level or seat.is_gone)]
    if room.race.phase is Phase.OVER or not ready:
        return _("Each racer presses Rematch, and all meet in the lobby.")
    return naming(_("Ready for a rematch: {name}"), *_names(room, ready))


def note(room: Room, racer: int, beside_podium: bool) -> str:
    """Return the note under a racer's name between races."""
    seat = room.seats[racer]
    finish = room.finish_of(seat.key)
    if seat.is_gone:
        return _("Away")
    if room.race.phase is Phase.OVER:
        return "" if finish else _("Sat it out")
    if not seat.is_back:
        return _("Not back yet")
    if tile := room.race.head_starts[racer]:
        return _("Head start {tile}", tile=tile)
    if not finish or beside_podium:
        return ""
    return _(
        "Last race: {place}, with {tile}", place=names.of_place(finish.place), tile=finish.tile
    )


def headline(room: Room) -> str:
    if not room.winner:
        return _("First place is shared!") if room.by_place else _("Nobody raced.")
    name = names_of(room.podium)[room.winner.key]
    if room.winner.level and name == plain_name(room.winner):
        return _("The {elf} wins!", elf=name)
    return naming(_("{name} wins!"), name)


def outcome(room: Room, seat: Seat | None) -> str:
    said = [_(_ENDINGS[room.race.ending])] if room.race.phase is Phase.OVER else []
    return " ".join([*said, _own_place(room, seat)] if seat else said)


def who_won(winner: Winner | Finisher, name: str = "") -> str:
    """Say who won a past race. `name` is the one that they went by, if it is known."""
    if winner == SHARED:
        return _("First place was shared.")
    name = name or plain_name(winner)
    if winner.level and name == plain_name(winner):
        return _("The {elf} won.", elf=name)
    return naming(_("{name} won."), name)


def last_outcome(room: Room, seat: Seat) -> str:
    if not room.by_place:
        return ""
    first = room.winner
    won = who_won(first, names_of(room.podium)[first.key]) if first else who_won(SHARED)
    return escape(_("Last race: {winner} {place}")).format(winner=won, place=_own_place(room, seat))


def _own_place(room: Room, seat: Seat) -> str:
    if finish := room.finish_of(seat.key):
        return _("You came {place}.", place=names.of_place(finish.place))
    return _("You sat it out.")


def _names(room: Room, seats: Iterable[Seat]) -> list[str]:
    named = names_of(room.everyone)
    return [named[seat.key] for seat in seats]


def wins(seat: Seat) -> str:
    return plural(seat.wins, "{count} win", "{count} wins")


def spelled(code: str) -> list[str]:
    """Split a code into threes, to be read aloud."""
    return [code[at : at + 3] for at in range(0, len(code), 3)]
