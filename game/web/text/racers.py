"""What the racers of a room are called."""

from collections.abc import Iterable
from itertools import chain, count

from markupsafe import Markup, escape

from game.rules.results import Winner
from game.rules.room import Finisher, Seat
from game.web.http.language import N_, _
from game.web.text import names

ELF_NAMES = {1: N_("Apprentice"), 2: N_("Toymaker"), 3: N_("Head Elf")}
ELF_SKILLS = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}


def plain_name(racer: Seat | Finisher | Winner) -> str:
    return (
        _(ELF_NAMES[racer.level]) if racer.level else racer.name or names.treasure(racer.treasure)
    )


def names_of(racers: Iterable[Seat | Finisher]) -> dict[int, str]:
    """Return each racer's name by their key. A name that an earlier racer has gets a number.

    This is done for each reader, because treasures and elves have a name in each language.
    """
    named: dict[int, str] = {}
    taken: set[str] = set()
    for racer in racers:
        plain = plain_name(racer)
        choices = chain([plain], (f"{plain} {number}" for number in count(2)))
        named[racer.key] = next(name for name in choices if name.casefold() not in taken)
        taken.add(named[racer.key].casefold())
    return named


def naming(sentence: str, *racers: str, **values: object) -> Markup:
    """Fill a sentence's `{name}` with these names. `bdi` isolates a right-to-left name."""
    named = (Markup("<bdi>{}</bdi>").format(name) for name in racers)
    return escape(sentence).format(name=escape(_(names.COMMA)).join(named), **values)
