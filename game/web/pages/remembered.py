"""Parts with few variants, such as a tile or a row of buttons, are drawn once and remembered.

Such a macro must depend on nothing but its arguments and the language, so it builds no address.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from markupsafe import Markup

from game.web.http.language import catalogue


def call(macro: Callable[..., Markup], **named: Hashable) -> Markup:
    return _drawn(catalogue(), macro, **named)


def each(rows: Iterable[tuple[Hashable, ...]], macro: Callable[..., Markup]) -> Markup:
    """The macro's HTML for each tuple of arguments."""
    language = catalogue()
    return Markup("".join([_drawn(language, macro, *arguments) for arguments in rows]))


@lru_cache(maxsize=4096)
def _drawn(
    language: object, macro: Callable[..., Markup], *arguments: Hashable, **named: Hashable
) -> Markup:
    return macro(*arguments, **named)
