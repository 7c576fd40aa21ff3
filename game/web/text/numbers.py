"""Numbers and dates as the player's region writes them."""

import re
from datetime import datetime

from game.rules import scoring
from game.web.http.language import N_, _, catalogue, region

# A tile holds six digits on 4×4, and one fewer for each size up.
DIGITS_AND_SIZE = 10
PERCENT = N_("{value}%")

_BEFORE_A_COMMA_IN_LAKHS = re.compile(r"(\d)(?=(\d\d)*\d{3}\b)")


def number(value: int) -> str:
    return _in_the_region(f"{value:,}")


def date(when: datetime) -> str:
    return region().dates[when.month - 1].format(day=when.day, year=when.year)


def shortened(value: int, size: int) -> str:
    """A tile's label where a board of that size has no room for every digit: 128K, 2M."""
    if len(str(value)) <= DIGITS_AND_SIZE - size:
        return ""
    thousands, power = divmod(value.bit_length() - 1, 10)
    return f"{1 << power}{'KMG'[thousands - 1]}"


def plural(count: int, one: str, many: str, **values: object) -> str:
    """The whole sentence or phrase for that count, with `{count}` and the values filled in."""
    return catalogue().ngettext(one, many, count).format(count=number(count), **values)


def percent(share: float) -> str:
    return _(PERCENT, value=round(100 * share))


def rating(score: int, moves: int) -> str:
    value = scoring.rating(score, moves)
    return "–" if value is None else _in_the_region(f"{value:,.1f}")


def multiplier(merges: int) -> str:
    return _in_the_region(f"×{scoring.combo_multiplier(merges):g}")


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(whole_seconds(milliseconds), 60)
    return f"{minutes}:{seconds:02}"


def whole_seconds(milliseconds: int) -> int:
    """Rounded up, as a countdown shows them."""
    return -(-milliseconds // 1000)


def _in_the_region(english: str) -> str:
    own = region()
    if own.in_lakhs:
        english = _BEFORE_A_COMMA_IN_LAKHS.sub(r"\1,", english.replace(",", ""))
    return english.translate({ord(","): own.comma, ord("."): own.point})
