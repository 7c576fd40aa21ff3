"""What a race room says."""

from markupsafe import Markup, escape

from game.rules.position import Status
from game.rules.race import Ending, Phase
from game.rules.results import SHARED, Result, Winner
from game.rules.room import GRACE_MS, Room, Seat
from game.web.http.language import N_, _
from game.web.text import endings, names
from game.web.text.numbers import plural

ELF_NAMES = {1: N_("Apprentice"), 2: N_("Toymaker"), 3: N_("Head Elf")}
ELF_ROLES = {1: N_("Apprentice elf"), 2: N_("Toymaker elf"), 3: N_("Head Elf")}
ELF_SKILLS = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}
DEADLOCKED = N_("No moves left. The others race on.")
SEAT_KEPT = N_("You have a seat in the next race.")
RACING = N_("The highest tile wins.")

NO_SUCH_ROOM = N_(
    "No room has that code. Check it, or make a new room. Rooms close after an idle hour."
)
TOO_MANY = N_("There is no space for another race room. Try again later.")
OFF = N_("Race rooms are off: the host has given this server no DATA_DIR that it can write to.")
DOWN = N_("Race rooms are unavailable just now. Try again in a few seconds.")

_ENDINGS = {**endings.RACE_ENDINGS, Ending.DEADLOCK: N_("Nobody has a move left.")}


def name_of(racer: Seat | Winner) -> str:
    return racer.name or names.treasure(racer.treasure)


def naming(sentence: str, *racers: Seat | Winner, **values: object) -> Markup:
    """Fill a sentence's `{name}` with these racers. `bdi` isolates a right-to-left name."""
    named = (Markup("<bdi>{}</bdi>").format(short_name(each)) for each in racers)
    return escape(sentence).format(name=escape(_(names.COMMA)).join(named), **values)


def short_name(seat: Seat | Winner) -> str:
    """Return a racer's name for one short line. An elf goes by its level."""
    return _(ELF_ROLES[seat.level]) if seat.level else name_of(seat)


def full_name(racer: Seat | Winner) -> str:
    if not racer.level:
        return name_of(racer)
    return _("{name} ({role})", name=name_of(racer), role=_(ELF_ROLES[racer.level]))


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


def state(room: Room, racer: int | None) -> str:
    """Return the line above the boards during a race."""
    if room.race.phase is Phase.COUNTDOWN:
        return _(names.RACE["countdown"])
    if room.is_closing:
        return naming(_("Waiting for the last moves of {name}…"), *room.awaited)
    if racer is not None and room.status(racer) is Status.STUCK:
        return _(DEADLOCKED)
    if racer is not None and not room.seats[racer].revision and room.last_winner:
        return last_outcome(room, racer)  # They may have been offline for that result.
    return who_waits(room) or _(RACING)


def who_waits(room: Room) -> str:
    return naming(_("Waiting for the next race: {name}"), *room.waiting) if room.waiting else ""


def who_is_ready(room: Room) -> str:
    ready = [seat for seat in room.seats if seat.is_back and not (seat.level or seat.is_gone)]
    if room.race.phase is Phase.OVER or not ready:
        return _("Each racer presses Rematch, and all meet in the lobby.")
    return naming(_("Ready for a rematch: {name}"), *ready)


def note(room: Room, racer: int, beside_podium: bool) -> str:
    """Return the note under a racer's name between races."""
    seat, result = room.seats[racer], room.last_results[racer]
    if seat.is_gone:
        return _("Away")
    if room.race.phase is Phase.OVER:
        return "" if result else _("Sat it out")
    if not seat.is_back:
        return _("Not back yet")
    if tile := room.race.head_starts[racer]:
        return _("Head start {tile}", tile=tile)
    return _last_race(result) if result and not beside_podium else ""


def cut_off() -> str:
    return _(
        "You are cut off. If others are waiting, be back within {seconds} seconds of 0:00.",
        seconds=GRACE_MS // 1000,
    )


def headline(winner: Winner | None) -> str:
    if winner is None:
        return _("Nobody raced.")
    if winner.level:
        return _("The {elf} wins!", elf=_(ELF_NAMES[winner.level]))
    return _("First place is shared!") if winner == SHARED else naming(_("{name} wins!"), winner)


def outcome(room: Room, racer: int | None) -> str:
    said = [_(_ENDINGS[room.race.ending])] if room.race.phase is Phase.OVER else []
    return " ".join(said if racer is None else [*said, _own_place(room, racer)])


def who_won(winner: Winner) -> str:
    if winner.level:
        return _("The {elf} won.", elf=_(ELF_NAMES[winner.level]))
    return _("First place was shared.") if winner == SHARED else naming(_("{name} won."), winner)


def last_outcome(room: Room, racer: int) -> str:
    if not room.last_winner:
        return ""
    parts = {"winner": who_won(room.last_winner), "place": _own_place(room, racer)}
    return escape(_("Last race: {winner} {place}")).format(**parts)


def _own_place(room: Room, racer: int) -> str:
    if result := room.last_results[racer]:
        return _("You came {place}.", place=names.of_place(result.place))
    return _("You sat it out.")


def wins(seat: Seat) -> str:
    return plural(seat.wins, "{count} win", "{count} wins")


def _last_race(result: Result) -> str:
    place, tile = names.of_place(result.place), result.standings[0].tile
    return _("Last race: {place}, with {tile}", place=place, tile=tile)


def spelled(code: str) -> list[str]:
    """Split a code into threes, to be read aloud."""
    return [code[at : at + 3] for at in range(0, len(code), 3)]
