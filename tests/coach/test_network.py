import gzip
import subprocess
import sys
from array import array

import pytest
from hypothesis import given

from game.coach.danger import danger_of
from game.coach.network import (
    PLACEMENTS,
    UNIT,
    WEIGHT_COUNT,
    WEIGHTS_FILE,
    read_weights,
    write_weights,
)
from game.coach.rows import rows_of, slides
from game.rules.board import open_slides
from tests.boards import board, boards, cells

FIRST_USE_BY_MANY_THREADS = """
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from game.coach.hints import advise
from game.rules.position import Position

tracemalloc.start()
with ThreadPoolExecutor(8) as pool:
    assert len({each.reason for each in pool.map(advise, [Position((2, 2) + (0,) * 14)] * 8)}) == 1
print(tracemalloc.get_traced_memory()[1])
"""


@pytest.fixture(scope="module")
def weights():
    return read_weights()


def test_the_weights_file_is_small():
    assert WEIGHTS_FILE.stat().st_size <= 4_000_000


def test_weights_are_stored_as_little_endian_16_bit_integers(tmp_path):
    path = tmp_path / "weights"
    weights = array("h", [258, -2]) + array("h", [0]) * (WEIGHT_COUNT - 2)
    write_weights(weights, path)
    assert gzip.decompress(path.read_bytes())[:4] == b"\x02\x01\xfe\xff"
    assert read_weights(path) == weights


@pytest.mark.parametrize("count", [WEIGHT_COUNT - 1, WEIGHT_COUNT + 1])
def test_a_file_of_the_wrong_length_is_refused(tmp_path, count):
    write_weights(array("h", [0]) * count, tmp_path / "weights")
    with pytest.raises(ValueError, match="does not hold"):
        read_weights(tmp_path / "weights")


def test_the_first_use_loads_one_copy_of_the_weights():
    root = WEIGHTS_FILE.parents[2]
    peak = subprocess.check_output([sys.executable, "-c", FIRST_USE_BY_MANY_THREADS], cwd=root)
    assert 2 * WEIGHT_COUNT < int(peak) < 3 * WEIGHT_COUNT


@given(boards)
def test_danger_is_the_sum_of_the_documented_lookups(weights, tiles):
    digits = ["0123456789abcdef"[max(tile.bit_length() - 1, 0)] for tile in tiles]
    indices = [start + int("".join(digits[c] for c in cells), 16) for start, cells in PLACEMENTS]
    total, danger = (
        sum(weights[index] for index in indices) / UNIT,
        danger_of(rows_of(tiles), weights),
    )
    assert danger == total if total <= 0.9 else 0.9 < danger < min(total, 1)


def test_huge_tiles_are_judged_as_familiar_ones_in_the_same_order():
    huge, familiar = board("131072 32768 64 8 / 2 4 . ."), board("16384 8192 64 8 / 2 4 . .")
    assert rows_of(huge) == rows_of(familiar)


@given(boards, cells)
def test_rows_slide_as_boards_do(tiles, cell):
    frozen, expected = cell if tiles[cell] else None, {}
    for way, slid in open_slides(tiles, frozen).items():
        rows = rows_of(slid.board, frozen)
        expected[way] = rows if way in ("left", "right") else tuple(zip(*rows, strict=True))
    assert slides(rows_of(tiles, frozen)) == expected
