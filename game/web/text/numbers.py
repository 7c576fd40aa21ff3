"""Numbers as players read them."""

from game.rules import scoring

# A tile holds six digits on 4×4, and one fewer for each size up.
DIGITS_AND_SIZE = 10


def number(value: int) -> str:
    return f"{value:,}"


def on_tile(value: int, size: int) -> str:
    """Shortened where a board of that size has no room for every digit: 128K, 2M."""
    if len(str(value)) <= DIGITS_AND_SIZE - size:
        return str(value)
    thousands, power = divmod(value.bit_length() - 1, 10)
    return f"{1 << power}{'KMG'[thousands - 1]}"


def plural(count: int, one: str, many: str, **values: object) -> str:
    """The whole sentence or phrase for that count, with `{count}` and the values filled in."""
    return (one if count == 1 else many).format(count=number(count), **values)


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def rating(score: int, moves: int) -> str:
    value = scoring.rating(score, moves)
    return "–" if value is None else f"{value:,.1f}"


def multiplier(merges: int) -> str:
    return f"×{scoring.combo_multiplier(merges):g}"


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(whole_seconds(milliseconds), 60)
    return f"{minutes}:{seconds:02}"


def whole_seconds(milliseconds: int) -> int:
    """Rounded up, as a countdown shows them."""
    return -(-milliseconds // 1000)
