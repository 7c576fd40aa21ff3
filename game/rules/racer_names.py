"""The name that a racer may give in a room."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

LONGEST_NAME = 16

# Emoji and some writing systems need these invisible characters: two joiners, and flags' tags.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")


def clean_name(typed: str) -> str:
    """Normalise a name's widths and spaces, and drop what could hide or reverse other text."""
    shown = "".join(filter(_is_text, _BLANK_LETTERS.sub(" ", typed)))
    name = " ".join(unicodedata.normalize("NFKC", shown).split())
    return (
        name if any(unicodedata.category(each) not in ("Cf", "Mn", "Zs") for each in name) else ""
    )


def unused_name(name: str, taken: Iterable[str], longest: int | None = None) -> str:
    """Return the name, or if it looks like a taken one, its `longest` characters and a number."""
    looks = set(map(_look, taken))
    numbered = (f"{clean_name(name[:longest])} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if _look(each) not in looks)


def _look(name: str) -> str:
    return _JOINERS.sub("", name).strip().casefold()


def _is_text(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not is_control or character.isspace() or bool(_JOINERS.match(character))
