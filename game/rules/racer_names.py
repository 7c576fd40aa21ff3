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


def unused_name(name: str, taken: Iterable[str], cut_to: int | None = None) -> str:
    """Return the name, with a number if it is taken. A numbered name is first cut to `cut_to`."""
    in_use = set(map(_comparable, taken))
    numbered = (f"{clean_name(name[:cut_to])} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if _comparable(each) not in in_use)


def _comparable(name: str) -> str:
    return _JOINERS.sub("", name).strip().casefold()


def _is_text(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not is_control or character.isspace() or bool(_JOINERS.match(character))
