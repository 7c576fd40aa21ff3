"""What a race room says."""

from game.rules.position import Status
from game.rules.race import Ending, Phase
from game.rules.results import Result
from game.rules.room import Room, Seat
from game.web.text import endings, names
from game.web.text.numbers import plural

ELF_NAMES = {1: "Apprentice", 2: "Toymaker", 3: "Head Elf"}
ELF_ROLES = {1: "Apprentice elf", 2: "Toymaker elf", 3: "Head Elf"}
ELF_SKILLS = {1: "Easy", 2: "Medium", 3: "Hard"}
DEADLOCKED = "Deadlock. The others race on."
UNSEATED = "Your seat was given up, so you are watching."
RACING = "The highest tile wins."

NO_SUCH_ROOM = "No room has that code. Check it, or make a new room: one closes after an idle hour."
TOO_MANY = "This server has all the race rooms that it can hold. Try again later."
OFF = "Race rooms are off: the host has given this server no DATA_DIR that it can write to."
DOWN = "Race rooms are unavailable just now. Try again in a few seconds."

_ENDINGS = {**endings.RACE_ENDINGS, Ending.DEADLOCK: "Every workshop is in deadlock."}


def name_of(seat: Seat) -> str:
    return names.treasure(seat.treasure)


def roll_call(room: Room) -> str:
    if not room.has_enough:
        return "Waiting for a rival: invite one, or add an elf."
    if room.away:
        return plural(room.away, "{count} racer isn’t back yet.", "{count} racers aren’t back yet.")
    return f"{len(room.seats)} racers are here." + (" Every seat is taken." if room.is_full else "")


def state(room: Room, racer: int | None) -> str:
    """The line above the boards, while they race."""
    if room.race.phase is Phase.COUNTDOWN:
        return names.RACE["countdown"]
    if racer is None:
        return "You are watching."
    return DEADLOCKED if room.status(racer) is Status.STUCK else RACING


def headline(room: Room) -> str:
    first = [seat for seat, place in zip(room.seats, room.places, strict=True) if place == 1]
    return f"{name_of(first[0])} wins!" if len(first) == 1 else "First place is shared!"


def outcome(room: Room, racer: int | None) -> str:
    ending = _ENDINGS[room.race.ending]
    return ending if racer is None else f"{ending} You came {names.PLACES[room.places[racer]]}."


def last_race(result: Result) -> str:
    return f"Last race: {names.PLACES.get(result.place)}, with {result.standings[0].tile}"


def spelled(code: str) -> list[str]:
    """In threes, to be read aloud."""
    return [code[at : at + 3] for at in range(0, len(code), 3)]
