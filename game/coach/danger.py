"""How dangerous the network finds a board that has slid and awaits its new tile."""

from array import array
from functools import cache, lru_cache
from operator import itemgetter
from struct import Struct
from threading import Lock

from game.coach.network import PLACEMENTS, RANKS, UNIT, read_weights
from game.coach.rows import CACHED_ROWS, Row, Rows
from game.rules.board import CELLS, SIZE

WON = 0.0
LOST = 1.0
_DIRE = 0.9

# One long integer packs all of a board's weight indices, so that a single sum computes them all.
_INDICES = Struct(f"<{len(PLACEMENTS)}I")


def _packed(indices: list[int]) -> int:
    return int.from_bytes(_INDICES.pack(*indices), "little")


_TABLE_STARTS = _packed([start for start, _ in PLACEMENTS])
_PLACE_VALUES = tuple(
    _packed([RANKS ** cells[::-1].index(cell) if cell in cells else 0 for _, cells in PLACEMENTS])
    for cell in range(CELLS)
)

_loading = Lock()
_read_once = cache(read_weights)


def danger_of(slid: Rows, weights: "array[int]") -> float:
    """Return about 0 for a board that is safe, and nearly 1 for one that is sure to be lost."""
    packed = sum(map(_share_of_indices, range(SIZE), slid), _TABLE_STARTS)
    total: int = sum(
        itemgetter(*_INDICES.unpack(packed.to_bytes(_INDICES.size, "little")))(weights)
    )
    danger = total / UNIT
    if danger <= _DIRE:
        return danger
    # Stay below LOST, since playing on always beats having lost. The order is unchanged.
    return LOST - (LOST - _DIRE) ** 2 / (LOST - 2 * _DIRE + danger)


@lru_cache(2 * CACHED_ROWS)
def _share_of_indices(number: int, row: Row) -> int:
    places = _PLACE_VALUES[SIZE * number :]
    return sum(min(abs(rank), RANKS - 1) * place for rank, place in zip(row, places, strict=False))


def load_weights() -> "array[int]":
    """The network's weights, which are read from their file once."""
    # The cache alone would let every thread that arrives early read its own copy.
    with _loading:
        return _read_once()
