"""What the racers of a room are called."""

from collections.abc import Iterable
from unicodedata import east_asian_width

from markupsafe import Markup, escape

from game.rules.racer_names import unused_name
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
    for racer in racers:
        named[racer.key] = unused_name(plain_name(racer), named.values())
    return named


def size_class(name: str) -> str:
    """Return the CSS classes that shrink a long name. Its width is in small letters."""
    width = sum(
        2 if east_asian_width(each) == "W" else 1.4 if each.isupper() else 1 for each in name
    )
    return "long-name longest-name" if width > 20 else "long-name" if width > 11 else ""


def naming(sentence: str, *racers: str, **values: object) -> Markup:
    """Fill a sentence's `{name}` with these names. `bdi` isolates a right-to-left name."""
    named = (Markup("<bdi>{}</bdi>").format(name) for name in racers)
    return escape(sentence).format(name=escape(_(names.COMMA)).join(named), **values)
