import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import learn, solo
from game.rules.learn import Lesson, Progress
from game.rules.modes import CLASSIC, FREE, LEARN, practice_of
from tests.boards import LEFT, UP, accepted, directions, played, seeds


def test_a_stop_changes_nothing_but_the_count_and_each_direction_counts_once():
    game = played(solo.new_game(LEARN, 1), 5)
    stopped = game
    for way, habit in ((LEFT, "snake"), (UP, None), (LEFT, "snake")):
        stopped = learn.stop(stopped, way, habit)
    assert stopped._replace(helped=(), stops=()) == game
    assert stopped.stops == (("other", 1), ("snake", 1))
    assert learn.stopped_here(stopped) == [UP, LEFT]
    moved_on = played(stopped, 1)
    assert learn.stopped_here(moved_on) == []
    assert learn.stopped_here(solo.undo(moved_on)) == [UP, LEFT]


@given(seeds, st.lists(directions | st.none(), max_size=7))
def test_a_position_counts_one_hint_however_often_undo_returns_to_it(seed, ways):
    game = solo.take_hint(solo.new_game(FREE, seed))
    hinted = {(game.position.moves, game.position.board)}
    for way in ways:
        game = solo.move(game, way)[0] if way else accepted(solo.undo, game) or game
        game = solo.take_hint(game)
        hinted.add((game.position.moves, game.position.board))
        assert (game.hints, game.hinted) == (len(hinted), True)


@pytest.mark.parametrize(
    ("stops", "trend"),
    [
        ([9], None),
        ([20, 10], "rarer"),
        ([20, 99, 19], "steady"),
        ([0, 0], "steady"),
        ([5, 5, 4, 9], "commoner"),
    ],
)
def test_the_trend_compares_the_later_games_with_the_earlier(stops, trend):
    offline = Lesson(0, 0)
    assert Progress(recent=(*(Lesson(500, each) for each in stops), offline)).trend == trend


def test_few_stops_count_only_in_a_long_game():
    lessons = Lesson(300, 3), Lesson(300, 4), Lesson(299, 0)
    assert [each.needed_few for each in lessons] == [True, False, False]


def test_learn_is_practised_by_classics_rules():
    assert practice_of(LEARN) is practice_of(CLASSIC)
