"""`{% call cached(…) %}`: HTML that many visitors get alike, such as a rival's board."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from game.web.http.language import catalogue

MOST_KEPT = 512


def cached(*key: Hashable, caller: Callable[[], str]) -> str:
    """The key and the language must decide all that the block shows."""
    slot = _slot(catalogue(), *key)
    if not slot:
        slot.append(caller())
    return slot[0]


@lru_cache(maxsize=MOST_KEPT)
def _slot(*key: Hashable) -> list[str]:
    return []
