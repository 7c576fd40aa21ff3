from collections import Counter

import pytest
from hypothesis import given

from game.rules.new_tiles import new_tile, starting_board
from tests.boards import board, seeds

DRAWS = 20_000
HALF_FULL = board("2 . 4 . / . 8 . . / 2 4 8 16 / . . 2 4")


@pytest.mark.parametrize("vary", [lambda n: (n, 5), lambda n: (5, n)], ids=["seeds", "moves"])
def test_new_tiles_are_nine_twos_to_a_four_and_even_across_the_empty_cells(vary):
    drawn = Counter(new_tile(HALF_FULL, *vary(n)) for n in range(DRAWS))
    empty = [cell for cell, value in enumerate(HALF_FULL) if not value]
    shares = {(cell, value): share for cell in empty for value, share in ((2, 0.9), (4, 0.1))}
    expected = {tile: DRAWS * share / len(empty) for tile, share in shares.items()}
    chi_squared = sum((drawn[tile] - count) ** 2 / count for tile, count in expected.items())
    assert set(drawn) == set(expected)
    assert chi_squared < 34.5  # Passed 999 times in 1,000 with 13 degrees of freedom.


def test_the_hash_never_changes():
    assert [new_tile(HALF_FULL, 2048, moves) for moves in range(6)] == [
        (6, 2),
        (13, 2),
        (1, 2),
        (7, 2),
        (12, 4),
        (13, 2),
    ]


@given(seeds)
def test_a_game_starts_with_two_tiles_and_any_head_start(seed):
    assert sorted(starting_board(seed))[-3:] in ([0, 2, 2], [0, 2, 4], [0, 4, 4])
    helped = starting_board(seed, 128)
    assert (helped[12], helped.count(0)) == (128, 13)
