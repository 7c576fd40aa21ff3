from itertools import groupby

import pytest

from game.coach.habits import Habit
from game.coach.lessons import LESSON_MOVES, taught_after, teaching
from game.rules import solo
from game.rules.modes import LEARN
from game.rules.position import Position
from game.rules.solo import Taught
from tests.boards import board
from tests.coach.games import advised, in_the_corner, play, replay_of


def at(text, moves):
    return Position(board(text), moves=moves)


def test_a_game_teaches_each_habit_once_and_for_long_enough_to_read():
    game = play(solo.new_game(LEARN, 2), advised(in_the_corner, []), 500)
    taught, said = Taught(), []
    for position in replay_of(game).positions[1:]:
        taught = taught_after(taught, position)
        said.append(teaching(taught, position))
    assert said[0].is_opening
    lessons = [
        (habit, len(list(run))) for habit, run in groupby(each.habit for each in said) if habit
    ]
    expected = set(Habit) - {Habit.CORNER, Habit.THREE_DIRECTIONS}
    assert sorted(lessons) == sorted((habit, LESSON_MOVES) for habit in expected)
    assert any(each.praised_moves for each in said)


@pytest.mark.parametrize(
    ("text", "habit"),
    [
        ("64 32 8 2 / 2", None),
        ("64 32 . . / 2", Habit.FULL_ROW),
        ("64 2 32 8 / 2", Habit.SNAKE),
        ("64 32 4 2 / 2 4 2 4", Habit.SWEEP),
        ("64 32 8 2 / 2 8 16 8 / 8 16 8 16 / 2 8 . .", Habit.SURVIVE),
        (". . . . / 8 4 2 . / 64 32 16 4 / 128 64 32 8", Habit.NEW_TILE),
    ],
)
def test_a_board_calls_for_its_lesson(text, habit):
    position = at(text, 60)
    assert teaching(taught_after(Taught(), position), position).habit == habit


def test_a_corner_is_praised_only_for_as_long_as_it_has_held():
    taught = taught_after(Taught(habits=31), at(". 64", 40))
    praised = [teaching(taught, at("64", moves)).praised_moves for moves in (64, 65, 100, 141)]
    assert praised == [0, 25, 0, 101]
    assert teaching(taught, at(". 64", 65)).praised_moves == 0
