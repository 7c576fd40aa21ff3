"""The shape of the n-tuple network, and the file that holds its weights."""

import gzip
import sys
from array import array
from pathlib import Path

from game.rules.board import SIZE

WEIGHTS_FILE = Path(__file__).with_name("weights.bin.gz")

# A tile's rank is its power of two: 0 for an empty cell, 1 for a 2, up to 15 for a 32768.
RANKS = 16
PATTERN_CELLS = 5
PATTERNS = ((0, 1, 2, 3, 4), (4, 5, 6, 7, 8), (0, 1, 2, 4, 5), (4, 5, 6, 8, 9))
TABLE_SIZE: int = RANKS**PATTERN_CELLS
WEIGHT_COUNT = len(PATTERNS) * TABLE_SIZE
# The stored weights add up to this on a board that is sure to be lost.
UNIT = 8192

_CHUNK_BYTES = 1 << 16


def _symmetries(cells: tuple[int, ...]) -> list[tuple[int, ...]]:
    images = []
    for _ in range(4):
        cells = tuple(cell % SIZE * SIZE + SIZE - 1 - cell // SIZE for cell in cells)
        mirrored = tuple(cell // SIZE * SIZE + SIZE - 1 - cell % SIZE for cell in cells)
        images += [cells, mirrored]
    return images


# Each pattern in its eight places on the board, with where its table starts among the weights.
PLACEMENTS = tuple(
    (number * TABLE_SIZE, cells)
    for number, pattern in enumerate(PATTERNS)
    for cells in _symmetries(pattern)
)


def read_weights(path: Path = WEIGHTS_FILE) -> "array[int]":
    weights = array("h", [0]) * WEIGHT_COUNT
    with gzip.open(path) as file, memoryview(weights).cast("B") as target:
        # In chunks, so that memory never holds a second copy.
        starts = range(0, len(target), _CHUNK_BYTES)
        filled = sum(file.readinto(target[start : start + _CHUNK_BYTES]) for start in starts)
        if filled != len(target) or file.read(1):
            raise ValueError(f"{path} does not hold {WEIGHT_COUNT} weights")
    if sys.byteorder == "big":
        weights.byteswap()
    return weights


def write_weights(weights: "array[int]", path: Path = WEIGHTS_FILE) -> None:
    stored = array("h", weights)
    if sys.byteorder == "big":
        stored.byteswap()
    path.write_bytes(gzip.compress(stored.tobytes(), mtime=0))
