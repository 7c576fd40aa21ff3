from hypothesis import example, given

from game.coach.search import search
from game.coach.watching import watch
from game.rules import solo
from game.rules.modes import LEARN
from game.rules.position import Position
from tests.boards import DOWN, LEFT, NEARLY_LOST, board, boards
from tests.coach.claims import checked_kind, legal, losing, seen
from tests.coach.games import advised, in_the_corner, play


@given(boards.filter(legal))
@example(board(NEARLY_LOST))
def test_blunders_and_needless_risks_are_stopped_and_the_advice_never_is(tiles):
    watched, dangers = watch(Position(tiles)), search(tiles)
    safe = [way for way in dangers if not losing(seen(tiles, way))] or list(dangers)
    least = min(dangers[way] for way in safe)
    assert set(watched.stops) == {
        way for way in dangers if way not in safe or dangers[way] - least >= 0.05
    }
    for way in watched.stops:
        advice = watched.advice(way)
        assert advice.direction == watched.advice().direction not in watched.stops
        checked_kind(advice.reason, tiles, advice.direction, [way])


def test_a_certain_loss_is_stopped_for_its_own_reason():
    watched = watch(Position(board(NEARLY_LOST)))
    assert watched.stops == (LEFT,)
    assert watched.advice(LEFT)[:2] == (DOWN, "Avoids losing at once.")
    assert watched.habit(LEFT) == "new-tile"


def test_a_winning_move_is_never_stopped_though_it_fills_the_board():
    tiles = board("1024 1024 32 16 / 16 8 64 8 / 8 16 8 16 / 2 4 64 128")
    assert losing(seen(tiles, LEFT))
    assert watch(Position(tiles)).stops == ()


def test_the_corner_player_wins_by_taking_a_little_advice():
    stops = []
    alone, helped = (
        play(solo.new_game(LEARN, 2), player).position
        for player in (in_the_corner, advised(in_the_corner, stops))
    )
    assert (alone.won, helped.won) == (False, True)
    assert 0 < len(stops) < 0.06 * helped.moves
