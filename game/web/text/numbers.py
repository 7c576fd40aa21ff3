"""Numbers and dates as players read them. The separators and months are in the catalogues."""

from datetime import datetime

from game.rules import scoring
from game.web.http.language import N_, _, catalogue, pgettext

# A tile holds six digits on 4×4, and one fewer for each size up.
DIGITS_AND_SIZE = 10
PERCENT = N_("{value}%")


def number(value: int) -> str:
    return f"{value:,}".replace(",", _comma())


def separators() -> dict[int, str]:
    """What stands for an English comma and point, as a table for `str.translate`."""
    point = pgettext("before the decimals of a number", ".")
    return {ord(","): _comma(), ord("."): point}


def _comma() -> str:
    return pgettext("between the thousands of a number", ",")


def date(when: datetime) -> str:
    # Translators: the twelve months, short, divided by spaces.
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return _("{day} {month} {year}", day=when.day, month=months[when.month - 1], year=when.year)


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
    return "–" if value is None else f"{value:,.1f}".translate(separators())


def multiplier(merges: int) -> str:
    return f"×{scoring.combo_multiplier(merges):g}".translate(separators())


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(whole_seconds(milliseconds), 60)
    return f"{minutes}:{seconds:02}"


def whole_seconds(milliseconds: int) -> int:
    """Rounded up, as a countdown shows them."""
    return -(-milliseconds // 1000)
