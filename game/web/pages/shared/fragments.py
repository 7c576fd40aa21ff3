"""`{% call cached(…) %}`: HTML that many visitors get alike, such as a rival's board."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from game.web.http.language import catalogue, region

MOST_KEPT = 512


def cached(*key: Hashable, caller: Callable[[], str]) -> str:
    """The key, the language and the region must decide all that the block shows."""
    slot = _slot(catalogue(), region().tag, *key)
    if not slot:
        slot.append(caller())
    return slot[0]


@lru_cache(maxsize=MOST_KEPT)
def _slot(*key: Hashable) -> list[str]:
    return []
