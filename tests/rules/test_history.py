import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import history, solo
from game.rules.history import History, IllegalMoveError, replay
from game.rules.modes import CLASSIC, WORKSHOP
from tests.boards import LEFT, NEARLY_WON, directions, game_at, played, seeds


def end_of(game):
    replayed = replay(game.history, game.seed, game.mode, endless=game.position.endless)
    return replayed.positions[-1]


@given(seeds, st.lists(directions | st.none(), max_size=60))
def test_a_replay_ends_where_the_game_did_undos_included(seed, plan):
    game = solo.new_game(CLASSIC, seed)
    for way in plan:
        if way:
            game, _ = solo.move(game, way)
        elif game.earlier:
            game = solo.undo(game)
    assert end_of(game) == game.position


@pytest.mark.parametrize("moves", range(8))
def test_the_oldest_moves_are_forgotten_even_across_the_crown(monkeypatch, moves):
    monkeypatch.setattr(history, "REMEMBERED_MOVES", 4)
    crowned, _ = solo.move(game_at(WORKSHOP, NEARLY_WON), LEFT)
    game = played(solo.enter_endless(crowned), moves)
    assert game.history.length == min(moves + 1, 4)
    assert end_of(game) == game.position


def test_a_move_that_changes_nothing_cannot_be_replayed():
    with pytest.raises(IllegalMoveError):
        replay(History(game_at(CLASSIC, "2 4").position, length=1, packed=0), 1, CLASSIC)
