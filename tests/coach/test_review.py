from itertools import islice, permutations
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.habits import Habit, broken_by
from game.coach.hints import advise
from game.coach.moments import MOVES_APART
from game.coach.options import option
from game.coach.review import analyse
from game.rules import solo
from game.rules.history import replay as replay_from
from game.rules.modes import CLASSIC, WORKSHOP
from game.rules.position import Status
from game.rules.position import play as play_move
from game.web.saved.games.replay_link import read_link
from tests.boards import DIRECTIONS, DOWN, LEFT, UP, game_at, seeds
from tests.coach.claims import CORNERS, HABITS, checked_kind, leaves_a_corner, legal, losing, seen
from tests.coach.games import (
    at_random,
    by_hints,
    games_with_a_planted_slip,
    hint,
    in_order,
    in_the_corner,
    play,
    replay_of,
)


def review(replay):
    """The health of each position, and the listed mistakes in game order."""
    health, found = analyse(replay)
    return health, tuple((m.step, m.played, *m.advice[:2]) for m in sorted(found.moments))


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
    assert review(replay_of(game))[1] == ((0, LEFT, DOWN, "Avoids losing at once."),)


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
@pytest.mark.full
def test_a_careless_loss_shows_true_mistakes_at_different_moments(seed, order):
    game = play(
        solo.new_game(CLASSIC, seed), in_order(*order) if order else at_random(Random(seed))
    )
    assert game.position.status is Status.LOST
    replay = replay_of(game)
    health, found = analyse(replay)
    assert len(health) == len(replay.positions)
    assert all(0 <= value <= 1 for value in health[:-1])
    assert health[-1] == 0
    assert min(health[-11:-1]) < mean(health[:10]) - 0.1
    assert 1 <= len(found.moments) <= min(5, found.slips + found.blunders)
    for step, kind, played, advice, in_hindsight, _ in found.moments:
        tiles = replay.positions[step].board
        assert played == replay.moves[step].direction != advice.direction
        checked_kind(advice.reason, tiles, advice.direction, [played])
        assert in_hindsight == (advise(replay.positions[step]).verdicts[played] != "worse")
        if kind in ("slip", "blunder"):
            assert advice.direction == hint(tiles).direction
            assert sum(abs(step - other.step) < MOVES_APART for other in found.moments) == 1
    tiles, last = replay.positions[-2].board, replay.moves[-1].direction
    avoidable = losing(seen(tiles, last)) > min(losing(seen(tiles, way)) for way in legal(tiles))
    assert avoidable == (
        (len(replay.moves) - 1, "last-move") in [each[:2] for each in found.moments[:2]]
    )
    for step in found.habit_steps:
        tiles = replay.positions[step].board
        moves = (replay.moves[step].direction, hint(tiles).direction)
        assert HABITS[found.habit](*(seen(tiles, way) for way in moves))


def test_the_last_move_is_listed_even_just_after_another_mistake():
    link = (
        "1~classic~91b7584a2265b1f5~0~2000000000001000.0.0.0.0.0.0.0.0000"
        "~53.yH3IsmHATZ-1RIun287l8seP9DUA~c778f7de"
    )
    mode, seed, history, _ = read_link(link)
    mistakes = review(replay_from(history, seed, mode))[1]
    assert len(mistakes) >= 3
    assert mistakes[-1] == (82, UP, DOWN, "Avoids a 90% chance of losing at once.")


def test_the_slip_that_lost_the_corner_is_the_turning_point():
    games = list(islice(games_with_a_planted_slip(), 5))
    turns = [analyse(replay)[1].moments[0] for _, replay in games]
    assert [turn[:2] for turn in turns] == [(step, "lost-corner") for step, _ in games]
    for (step, replay), turn in zip(games, turns, strict=True):
        assert not leaves_a_corner(seen(replay.positions[step].board, turn.advice.direction))


def test_a_loss_has_a_turning_point_before_its_last_moves_and_puzzles_with_one_answer():
    for seed in range(4):
        replay = replay_of(play(solo.new_game(CLASSIC, seed), in_the_corner))
        turn, *others = analyse(replay)[1].moments
        assert turn.kind in ("turning-point", "lost-corner")
        assert turn.step < len(replay.moves) - 3
        assert turn.has_a_lesson
        puzzles = [each.advice for each in others if each.is_a_puzzle]
        assert len(puzzles) >= 2
        assert not any("fine" in each.verdicts.values() for each in puzzles)


def test_the_first_cliff_in_the_chart_is_marked():
    marked = []
    for seed in range(4):
        health, found = analyse(replay_of(play(solo.new_game(CLASSIC, seed), in_the_corner)))
        drops = (max(health[max(at - 10, 0) : at + 1]) - health[at] for at in range(len(health)))
        foot = next(at for at, drop in enumerate(drops) if drop >= 0.25)
        marked.append(
            any(-MOVES_APART < foot - each.step < 10 + MOVES_APART for each in found.moments)
        )
    assert all(marked)


def test_accuracy_ranks_random_play_the_corner_player_and_the_coach(coached_game):
    games = [
        play(solo.new_game(CLASSIC, 7), each) for each in (at_random(Random(7)), in_the_corner)
    ]
    careless, steady, coach = (analyse(replay_of(game))[1] for game in (*games, coached_game))
    assert 10 < careless.accuracy < 45 < steady.accuracy < 80
    assert coach == (100, 0, (), (), None, ())


def test_every_habit_occurs_and_is_true_of_the_board():
    rng, found = Random(1), set()
    for _ in range(600):
        tiles = tuple(rng.choices([0, 0, 2, 2, 4, 4, 8, 16, 32, 64][rng.randrange(2) :], k=15))
        tiles = (rng.choice((8, 128)), *tiles)
        for pair in permutations(legal(tiles), 2):
            if habit := broken_by(*(option(tiles, way, None, 0) for way in pair)):
                assert HABITS[habit](*(seen(tiles, way) for way in pair)), (habit, tiles, pair)
                found.add(habit)
    assert found == set(Habit) == set(HABITS)
