import pytest

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from game.rules.scoring import Score, combo_multiplier, rating
from tests.boards import LEFT, game_at


def earned(mode, text, **position):
    return solo.move(game_at(mode, text, **position), LEFT)[1].earned


def test_the_worked_example_of_a_combo():
    score = earned(WORKSHOP, "2 2 4 4 / 16 16 . .")
    assert score == Score(merges=44, combos=22, milestones=32, efficiency=5)
    assert score.total == 103


def test_the_worked_example_of_the_crown():
    score = earned(WORKSHOP, "1024 1024 . .")
    assert score == Score(2048, 0, 2048, 5, 10_000, 1_500)
    assert score.total == 15_601


def test_classic_scores_merges_alone():
    assert earned(CLASSIC, "2 2 4 4 / 1024 1024 . .") == Score(merges=2060)


@pytest.mark.parametrize(
    ("text", "milestone"), [("2 2 . .", 0), ("4 4 . .", 8), ("4 4 8 .", 0), ("32 32 64 .", 0)]
)
def test_a_milestone_needs_a_new_highest_tile_of_eight_or_more(text, milestone):
    assert earned(WORKSHOP, text).milestones == milestone


def test_efficiency_counts_the_empty_cells_after_the_new_tile():
    assert earned(WORKSHOP, "2 4 8 16 / . 2 4 8").efficiency == 5
    assert earned(WORKSHOP, "2 4 8 16 / . 2 4 8 / 2 . . .").efficiency == 0


def test_a_further_2048_is_an_ordinary_merge():
    assert earned(WORKSHOP, "1024 1024 2048 .", endless=True) == Score(2048, efficiency=5)


def test_multipliers_and_ratings():
    assert [combo_multiplier(merges) for merges in range(5)] == [1, 1, 1.25, 1.5, 1.75]
    assert [rating(0, 0), rating(103, 3), rating(5, 20), rating(3, 20)] == [None, 34.3, 0.3, 0.2]
