"""Parts with few variants, such as a tile or a row of buttons, are drawn once and remembered.

Such a macro must depend on nothing but its arguments, so it builds no address.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from markupsafe import Markup


@lru_cache(maxsize=4096)
def call(macro: Callable[..., Markup], *arguments: Hashable, **named: Hashable) -> Markup:
    return macro(*arguments, **named)


def each(rows: Iterable[tuple[Hashable, ...]], macro: Callable[..., Markup]) -> Markup:
    """The macro's HTML for each tuple of arguments."""
    return Markup("".join([call(macro, *arguments) for arguments in rows]))
