from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.coach.costs import BLUNDER
from game.coach.danger import LOST
from game.coach.hints import advise
from game.coach.search import margin, search
from game.rules import solo
from game.rules.board import slide
from game.rules.modes import CLASSIC, WORKSHOP
from game.rules.position import Position, Status
from tests.boards import DIRECTIONS, DOWN, LEFT, RIGHT, UP, board, boards, boards_of, cells, game_at
from tests.coach.claims import (
    check_cells,
    cornered,
    fourth_directions,
    leaves_a_corner,
    legal,
    losing,
    seen,
)
from tests.coach.games import at_random, by_hints, hint, in_the_corner, play, replay_of


def test_following_the_hints_wins(coached_game):
    assert coached_game.position.won


def test_the_coach_keeps_a_big_tile_in_a_corner(coached_game):
    late = [each.board for each in replay_of(coached_game).positions if max(each.board) >= 512]
    cornered = [max(tiles) in (tiles[0], tiles[3], tiles[12], tiles[15]) for tiles in late]
    assert sum(cornered) > 0.9 * len(late)


@given(boards_of([0, 0, 2, 4, 64, 1024, 1024]))
def test_an_immediate_2048_is_taken(tiles):
    winning = [each for each in legal(tiles) if 2048 in slide(tiles, each).board]
    assume(winning)
    assert hint(tiles).direction in winning


def test_a_second_2048_is_an_ordinary_merge():
    assert hint(board("2048 1024 1024 . / 2 4 . .")).reason != "Makes 2048."


def test_a_frozen_tile_cannot_make_2048():
    assert hint(board("1024 1024 . . / 2 . . ."), 0, 3).reason != "Makes 2048."


@given(boards, cells, st.integers(1, 3))
def test_the_hint_is_legal_with_a_frozen_tile(tiles, cell, frozen_moves):
    assume(tiles[cell] and legal(tiles, cell))
    assert hint(tiles, cell, frozen_moves).direction in legal(tiles, cell)


def test_the_search_knows_when_a_tile_thaws():
    tiles = board("1024 1024 4 8 / 2 . . .")
    assert search(tiles, 0, 1)[RIGHT] == 0 < search(tiles, 0, 2)[RIGHT]


def test_a_board_that_a_thaw_would_save_is_not_lost():
    tiles = board("64 64 8 16 / 16 8 16 8 / 8 16 8 16 / . 32 64 128")
    assert search(tiles, 0, 3)[LEFT] < LOST - 1e-6


@given(boards_of([2, 4, 8, 16, 32, 64, 128, 256, 4096, 2**17]).filter(legal))
def test_no_move_is_more_dangerous_than_losing(tiles):
    assert max(search(tiles).values()) <= LOST + 1e-9


def test_a_certain_loss_is_avoided():
    assert hint(board("8 16 8 16 / 16 8 16 8 / 2 16 8 16 / . 32 64 128")).direction == DOWN


@given(boards.filter(legal))
def test_a_mirrored_board_is_judged_alike(tiles):
    mirrored = tuple(tiles[cell ^ 3] for cell in range(16))
    opposite = {LEFT: RIGHT, RIGHT: LEFT, UP: UP, DOWN: DOWN}
    expected = {opposite[direction]: danger for direction, danger in search(tiles).items()}
    assert search(mirrored) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    [
        "16384 8192 64 8 / 2 4 . .",
        "131072 65536 32768 16384 / 2 4 . .",
        f"{2**40} 2048 16 4 / 2 . . .",
    ],
)
def test_huge_boards_are_played_sensibly(text):
    start = game_at(WORKSHOP, text, endless=True)
    assert play(start, at_random(Random(1)), 250).position.status is Status.LOST
    assert play(start, by_hints, 250).position.status is Status.PLAYING


@given(boards.filter(legal))
def test_the_verdicts_follow_the_dangers(tiles):
    advice, dangers = advise(Position(tiles)), search(tiles)
    assume(max(tiles) < 1024)
    least = min(dangers.values())
    good = {way for way in dangers if dangers[way] - least < margin(least)}
    expected = dict.fromkeys(DIRECTIONS, "blocked") | dict.fromkeys(dangers, "worse")
    assert advice.verdicts == expected | dict.fromkeys(good, "fine") | {advice.direction: "best"}
    assert advice.direction in good
    check_cells(advice.reason, advice.cells, tiles)


def test_nothing_is_as_good_as_winning():
    verdicts = advise(Position(board("1024 1024 . . / 2"))).verdicts
    assert {verdicts[LEFT], verdicts[RIGHT]} == {"best", "fine"}
    assert (verdicts[DOWN], verdicts[UP]) == ("worse", "blocked")


def test_among_equals_the_hint_is_the_rulebooks_move():
    tiles = board("4 . 2 . / 4 . . . / 16 4 2 . / 64 32 64 16")
    advice = advise(Position(tiles))
    assert next(iter(search(tiles))) == UP
    assert (advice.direction, advice.exception, advice.also_fine) == (DOWN, False, [UP])


def test_among_equals_it_takes_no_chance_of_losing():
    assert hint(board("4 2 16 2 / 2 8 32 8 / 4 64 16 4 / 16 4 . 2")).direction == LEFT


def test_a_hint_breaks_a_habit_only_when_it_is_much_safer_and_says_so():
    exceptions = 0
    games = (play(solo.new_game(CLASSIC, seed), in_the_corner) for seed in range(3))
    for position in (each for game in games for each in replay_of(game).positions[:-1]):
        tiles, fourth = position.board, fourth_directions(position.board)
        if len(fourth) != 1 or len(cornered(tiles, max(tiles))) != 1:
            continue
        advice = advise(position)
        broken = {way: (leaves_a_corner(seen(tiles, way)), way in fourth) for way in legal(tiles)}
        tidier = [way for way in broken if broken[way] < broken[advice.direction]]
        assert advice.exception == bool(tidier)
        risk = {way: losing(seen(tiles, way)) for way in broken}
        assert all(
            advice.verdicts[way] == "worse"
            or risk[way] > risk[advice.direction]
            or advice.dangers[way] - min(advice.dangers.values()) >= 0.01
            for way in tidier
        )
        exceptions += advice.exception
    assert exceptions


def test_moves_that_are_all_as_good_get_no_confident_reason():
    advice = advise(Position(board(". . . . / . 2")))
    assert (len(advice.also_fine), advice.reason) == (3, "The choice matters little here.")


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("8192 2048 512 . / 4096 1024 256 . / 128 64 4 2 / 2 2 2 2", UP),
        ("16384 8192 1024 . / 4096 2048 512 . / 256 128 4 2 / 2 2 2 2", UP),
        ("1024 2048 4096 8192 / 512 256 128 64 / 2 2 2 4 / . . 2 2", RIGHT),
    ],
)
def test_a_late_move_that_exact_tables_know_to_be_best_is_not_called_worse(text, best):
    assert hint(board(text), endless=True).verdicts[best] != "worse"


@given(st.floats(0, 1))
def test_no_move_that_is_fine_could_be_a_blunder(least):
    assert 0.01 <= margin(least) < BLUNDER


def test_past_2048_the_hint_is_the_least_dangerous_and_often_says_what_is_being_built():
    game = play(game_at(WORKSHOP, "4096 1024 256 32 / 2", endless=True), by_hints, 1)
    reasons = []
    for _ in range(40):
        advice = advise(game.position)
        assert advice.direction == min(advice.dangers, key=advice.dangers.get)
        reasons.append(advice.reason)
        game = play(game, lambda _, way=advice.direction: way, 1)
    assert any("as you build another" in reason for reason in reasons)
