"""What a race room says."""

from game.rules.position import Status
from game.rules.race import Ending, Phase
from game.rules.results import Result
from game.rules.room import Room, Seat
from game.web.http.language import N_, _
from game.web.text import endings, names
from game.web.text.numbers import plural

ELF_NAMES = {1: N_("Apprentice"), 2: N_("Toymaker"), 3: N_("Head Elf")}
ELF_ROLES = {1: N_("Apprentice elf"), 2: N_("Toymaker elf"), 3: N_("Head Elf")}
ELF_SKILLS = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}
DEADLOCKED = N_("Deadlock. The others race on.")
UNSEATED = N_("Your seat was given up, so you are watching.")
RACING = N_("The highest tile wins.")

NO_SUCH_ROOM = N_(
    "No room has that code. Check it, or make a new room: one closes after an idle hour."
)
TOO_MANY = N_("This server has all the race rooms that it can hold. Try again later.")
OFF = N_("Race rooms are off: the host has given this server no DATA_DIR that it can write to.")
DOWN = N_("Race rooms are unavailable just now. Try again in a few seconds.")

_ENDINGS = {**endings.RACE_ENDINGS, Ending.DEADLOCK: N_("Every workshop is in deadlock.")}


def name_of(seat: Seat) -> str:
    return names.treasure(seat.treasure)


def roll_call(room: Room) -> str:
    if not room.seats:
        return _("Scan the code to join. Any racer can then start the race.")
    if not room.has_enough:
        return _("Waiting for a rival: invite one, or add an elf.")
    if room.away:
        return plural(room.away, "{count} racer isn’t back yet.", "{count} racers aren’t back yet.")
    here = plural(len(room.seats), "{count} racer is here.", "{count} racers are here.")
    return " ".join([here, _("Every seat is taken.")]) if room.is_full else here


def state(room: Room, racer: int | None) -> str:
    """The line above the boards, while they race."""
    if room.race.phase is Phase.COUNTDOWN:
        return _(names.RACE["countdown"])
    if racer is None:
        return _("You are watching.")
    return _(DEADLOCKED if room.status(racer) is Status.STUCK else RACING)


def headline(room: Room) -> str:
    first = [seat for seat, place in zip(room.seats, room.places, strict=True) if place == 1]
    if len(first) > 1:
        return _("First place is shared!")
    return _("{name} wins!", name=name_of(first[0]))


def outcome(room: Room, racer: int | None) -> str:
    said = [_(_ENDINGS[room.race.ending])]
    if racer is not None:
        said.append(_("You came {place}.", place=names.of_place(room.places[racer])))
    return " ".join(said)


def last_race(result: Result) -> str:
    place, tile = names.of_place(result.place), result.standings[0].tile
    return _("Last race: {place}, with {tile}", place=place, tile=tile)


def spelled(code: str) -> list[str]:
    """In threes, to be read aloud."""
    return [code[at : at + 3] for at in range(0, len(code), 3)]
