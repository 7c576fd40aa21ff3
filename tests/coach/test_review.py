from itertools import pairwise
from random import Random
from statistics import mean

from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.hints import hint
from game.coach.review import MOVES_APART, review
from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from game.rules.position import Status
from game.rules.position import play as play_move
from tests.boards import DIRECTIONS, DOWN, LEFT, game_at, seeds
from tests.coach.claims import CORNERS, checked_kind
from tests.coach.games import at_random, by_hints, in_order, play, replay_of


def test_a_game_with_no_moves_has_one_health_and_no_mistake():
    (health,), mistakes = review(replay_of(solo.new_game(CLASSIC, seed=1)))
    assert health > 0.9
    assert mistakes == ()


def test_a_game_that_followed_the_hints_is_healthy_and_has_no_mistake(coached_game):
    health, mistakes = review(replay_of(coached_game))
    assert mistakes == ()
    assert health[-1] == 1
    assert mean(health[:200]) > 0.75
    assert mean(health[-200:]) > 0.75


def test_a_game_is_reviewed_past_its_crown(coached_game):
    replay = replay_of(play(solo.enter_endless(coached_game), by_hints, 30))
    health, mistakes = review(replay)
    assert len(health) == len(replay.positions)
    assert 0.5 < health[-1] < 1
    assert mistakes == ()


def test_a_loss_that_no_move_could_avoid_has_no_mistake():
    game = play(game_at(CLASSIC, "8 32 8 32 / 16 64 16 64 / 8 32 8 32 / . 128 256 512"), by_hints)
    health, mistakes = review(replay_of(game))
    assert health[-1] == 0
    assert mistakes == ()


def test_a_last_move_that_throws_the_game_away_is_a_mistake():
    game, _ = solo.move(game_at(CLASSIC, "8 16 8 16 / 16 8 16 8 / 2 16 8 16 / . 32 64 128"), LEFT)
    assert review(replay_of(game)).mistakes == ((0, LEFT, DOWN, "Avoids losing at once."),)


def gives_corner_away(position, direction, seed):
    """Whether the new tile takes the corner that the highest tile held."""
    move = play_move(position, direction, seed, WORKSHOP.scoring)
    tiles = position.board
    return move and move.new_cell in CORNERS and tiles[move.new_cell] == max(tiles)


def test_a_planted_blunder_is_found_and_shows_on_the_chart(coached_game):
    good = replay_of(coached_game)
    step, blunder = next(
        (step, direction)
        for step in range(700, len(good.moves))
        for direction in DIRECTIONS
        if gives_corner_away(good.positions[step], direction, coached_game.seed)
    )
    game = solo.new_game(WORKSHOP, coached_game.seed)
    for direction in [*(move.direction for move in good.moves[:step]), blunder]:
        game, _ = solo.move(game, direction)
    health, (mistake,) = review(replay_of(play(game, by_hints, 100)))
    assert mistake[:3] == (step, blunder, good.moves[step].direction)
    assert health[step + 1] < health[step] - 0.1


@settings(max_examples=20)
@given(seeds, st.none() | st.permutations(DIRECTIONS))
def test_a_careless_loss_shows_true_mistakes_at_different_moments(seed, order):
    game = play(
        solo.new_game(CLASSIC, seed), in_order(*order) if order else at_random(Random(seed))
    )
    assert game.position.status is Status.LOST
    replay = replay_of(game)
    health, mistakes = review(replay)
    assert len(health) == len(replay.positions)
    assert all(0 < value < 1 for value in health[:-1])
    assert health[-1] == 0
    assert mean(health[-11:-1]) < mean(health[:10]) - 0.1
    assert 1 <= len(mistakes) <= 3
    assert all(later.step - earlier.step >= MOVES_APART for earlier, later in pairwise(mistakes))
    for step, played, better, reason in mistakes:
        tiles = replay.positions[step].board
        assert played == replay.moves[step].direction != better == hint(tiles).direction
        checked_kind(reason, tiles, better, [played])
