from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.coach.options import option
from game.coach.reasons import why
from game.coach.search import margin, search
from tests.boards import DOWN, LEFT, NEARLY_WON, RIGHT, UP, board, boards, boards_of, cells
from tests.coach.claims import (
    BLAND,
    CLAIMS,
    NOTHING_IN_IT,
    check_cells,
    check_nothing_named_is_merged,
    checked_kind,
    legal,
    seen,
)
from tests.coach.games import hint, replay_of

huge_boards = boards_of([0, 2, 4, 2048, 65536, 131072, 2**20, 2**70])


def kind_of_hint(tiles, frozen=None, frozen_moves=0):
    direction, reason = hint(tiles, frozen, frozen_moves)[:2]
    rivals = legal(tiles, frozen)
    rivals.remove(direction)
    kind = checked_kind(reason, tiles, direction, rivals, frozen, frozen_moves)
    if kind in (BLAND, NOTHING_IN_IT):
        dangers = search(tiles, frozen, frozen_moves)
        matters = max(dangers.values()) - min(dangers.values()) >= margin(min(dangers.values()))
        assert (kind == BLAND) == matters
        assert kind != BLAND or dangers[direction] < max(dangers.values())
    return kind


def kinds_of_pairs(tiles, frozen=None, frozen_moves=0):
    """The kind of reason that each legal move gets over each other one."""
    for pair in permutations(legal(tiles, frozen), 2):
        chosen, rival = (option(tiles, each, frozen, frozen_moves) for each in pair)
        found = why(chosen, [rival])
        check_cells(found.reason, found.cells, tiles)
        check_nothing_named_is_merged(found.reason, found.cells, seen(tiles, pair[0], frozen))
        yield checked_kind(found.reason, tiles, pair[0], pair[1:], frozen, frozen_moves)


@given((boards | huge_boards).filter(legal))
def test_a_hints_reason_is_true(tiles):
    kind_of_hint(tiles)


@given(boards | huge_boards, cells, st.integers(1, 3))
def test_reasons_are_true_with_a_frozen_tile(tiles, cell, frozen_moves):
    if tiles[cell] and legal(tiles, cell):
        kind_of_hint(tiles, cell, frozen_moves)
        list(kinds_of_pairs(tiles, cell, frozen_moves))


def test_every_kind_of_reason_occurs_and_is_true(coached_game):
    rng = Random(1)
    crowded = [0, 2, 2, 4, 4, 8, 16, 32, 64, 128, 256]
    samples = [tuple(rng.choices(crowded, k=16)) for _ in range(800)]
    samples.append(board("16 16"))
    samples += [position.board for position in replay_of(coached_game).positions[:-1:3]]
    kinds = {kind for tiles in samples for kind in kinds_of_pairs(tiles)}
    kinds |= {kind_of_hint(board(text)) for text in (NEARLY_WON, "2 4 8 16", ". . . . / . 2")}
    assert kinds == set(CLAIMS)


def test_a_games_reasons_are_varied_and_seldom_bland(coached_game):
    positions = replay_of(coached_game).positions[:-1:2]
    kinds = Counter(kind_of_hint(position.board) for position in positions)
    assert kinds[BLAND] < 0.04 * len(positions)
    assert max(kinds.values()) < 0.45 * len(positions)


@pytest.mark.parametrize(
    ("text", "chosen", "rival", "reason"),
    [
        ("512 4 . . / 8 . 2 .", LEFT, DOWN, "Keeps your 512 in its corner."),
        (". . 2 4 / . . 2 4 / 4 2 16 8 / . 4 16 256", DOWN, UP, "Keeps your 256 in its corner."),
        (". 512 4 .", LEFT, DOWN, "Brings your 512 into a corner."),
        ("2 2 4 4 / 8 8 . .", RIGHT, DOWN, "Merges 3 pairs, which makes room."),
        ("512 64 4 . / . 64 . 2", UP, LEFT, "Merges two 64s into one 128."),
        (
            "8 16 8 16 / 16 8 16 8 / 2 16 8 16 / . 32 64 128",
            DOWN,
            LEFT,
            "Avoids losing at once.",
        ),
    ],
)
def test_the_reason_names_what_sets_the_moves_apart(text, chosen, rival, reason):
    better, worse = (option(board(text), each, None, 0) for each in (chosen, rival))
    assert why(better, [worse]).reason == reason


@given(boards.filter(legal))
@example(board(". . . . / . 128 4 2 / 32 32 16 4 / 2 2 8 8"))
def test_a_reason_is_false_of_every_worse_move_or_else_names_its_rival(tiles):
    advice = hint(tiles)
    worse = [way for way in advice.verdicts if advice.verdicts[way] == "worse"]
    for way in [advice.rival] if advice.rival else worse:
        checked_kind(advice.reason, tiles, advice.direction, [way])
