from itertools import cycle, islice

from hypothesis import given
from hypothesis import strategies as st

from game.rules import solo
from game.rules.board import DIRECTIONS
from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from game.rules.position import Status
from game.rules.refusals import Reason
from tests.boards import (
    LEFT,
    NEARLY_LOST,
    NEARLY_WON,
    RIGHT,
    board,
    directions,
    game_at,
    played,
    refusal,
    seeds,
)


def test_a_move_is_counted_and_brings_one_tile():
    game, move = solo.move(game_at(CLASSIC, ". 2 2 ."), LEFT)
    assert (game.position.moves, game.position.board.count(0)) == (1, 14)
    assert game.position.board[move.new_cell] in (2, 4)


def test_a_move_that_changes_nothing_does_nothing():
    game = game_at(CLASSIC, "2 4 . .")._replace(earlier=(game_at(CLASSIC, ". 2 . .").position,))
    assert solo.move(game, LEFT) == (game, None)


def test_the_win_has_no_new_tile_and_freezes_classic():
    won, _ = solo.move(game_at(CLASSIC, NEARLY_WON), LEFT)
    assert (won.position.board, won.position.status) == (board("2048 . . . / 4 8 . ."), Status.WON)
    assert solo.move(won, RIGHT) == (won, None)
    assert refusal(solo.undo, won) is Reason.GAME_OVER
    assert refusal(solo.enter_endless, won) is Reason.NOT_IN_THIS_MODE


def test_undo_takes_back_one_move_even_a_losing_one():
    game = game_at(CLASSIC, NEARLY_LOST)
    lost, _ = solo.move(game, LEFT)
    assert lost.position.status is Status.LOST
    assert solo.undo(lost).position == game.position
    assert (
        refusal(solo.undo, solo.undo(played(solo.new_game(CLASSIC, 1), 5)))
        is Reason.NOTHING_TO_UNDO
    )


@given(seeds, st.lists(directions, max_size=30))
def test_undo_and_the_same_move_give_the_same_tile_on_a_new_turn(seed, ways):
    game = solo.new_game(CLASSIC, seed)
    for way in ways:
        game, move = solo.move(game, way)
        if move:
            again, _ = solo.move(solo.undo(game), way)
            assert again._replace(revision=game.revision) == game
            assert again.turn != game.turn


def test_endless_brings_the_tile_that_was_held_back():
    game = game_at(WORKSHOP, NEARLY_WON)
    assert refusal(solo.enter_endless, game) is Reason.NO_CROWN_YET
    crowned, _ = solo.move(game, LEFT)
    endless = solo.enter_endless(crowned)
    unbroken, _ = solo.move(game_at(WORKSHOP, NEARLY_WON, endless=True), LEFT)
    assert endless.position.board == unbroken.position.board
    assert (endless.position.score, endless.position.status) == (
        crowned.position.score,
        Status.PLAYING,
    )
    assert refusal(solo.enter_endless, endless) is Reason.ALREADY_ENDLESS


def test_only_christmas_games_take_a_head_start_and_it_scores_nothing():
    assert solo.new_game(MAGIC, 1, 256).position.score.total == 0
    assert refusal(solo.new_game, CLASSIC, 1, 64) is Reason.NOT_IN_THIS_MODE


def test_which_games_are_worth_a_question():
    def worth(mode, text, moves):
        return solo.move(game_at(mode, text, moves=moves - 1), LEFT)[0].needs_confirming

    assert [worth(CLASSIC, ". 2", 9), worth(CLASSIC, ". 2", 10)] == [False, True]
    assert [worth(CLASSIC, NEARLY_WON, 50), worth(CLASSIC, NEARLY_LOST, 50)] == [False, False]
    assert worth(WORKSHOP, NEARLY_WON, 1)


def test_a_hint_is_counted_once_for_a_position():
    game = solo.take_hint(solo.take_hint(game_at(CLASSIC, ". 2")))
    assert game.hints == 1
    assert solo.take_hint(solo.move(game, LEFT)[0]).hints == 2


@given(seeds, st.sampled_from(WORKSHOP.head_starts), st.integers(0, 150))
def test_the_highest_tile_made_came_from_a_merge_or_was_dealt(seed, head_start, moves):
    game, made = solo.new_game(WORKSHOP, seed, head_start), 2
    for direction in islice(cycle(DIRECTIONS), moves):
        game, move = solo.move(game, direction)
        tiles = game.position.board
        merged = [tiles[cell] for cell in move.slide.merged] if move else []
        made = max(made, *merged, 4 if 4 in tiles else 2)
        assert game.highest_made == made
