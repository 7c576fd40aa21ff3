import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import race
from game.rules.new_tiles import HEAD_STARTS
from game.rules.position import Position
from game.rules.race import Ending, Phase
from game.rules.scoring import Score
from tests.boards import LEFT, NEARLY_LOST, NEARLY_WON, RIGHT, board, directions, seeds

START, END = 3_000, 183_000


def race_at(first, second, scores=(0, 0)):
    both = zip((first, second), scores, strict=True)
    positions = tuple(Position(board(text), Score(score)) for text, score in both)
    return race.new_race(1, now=0)._replace(positions=positions)


def statuses(current):
    return [current.status(player) for player in race.PLAYERS]


@given(seeds, st.sampled_from(HEAD_STARTS), st.sampled_from(HEAD_STARTS))
def test_both_get_the_same_two_tiles_and_their_own_corner(seed, first, second):
    one, two = (list(each.board) for each in race.new_race(seed, 0, (first, second)).positions)
    assert (one.pop(12), two.pop(12)) == (first, second)
    assert one == two
    assert one.count(0) == 13


@given(seeds, st.lists(directions, max_size=40))
def test_the_same_moves_give_both_players_the_same_board(seed, ways):
    current = race.new_race(seed, 0)
    for player in race.PLAYERS:
        for way in ways:
            current, _ = race.move(current, player, way, START)
    assert current.positions[0] == current.positions[1]


@pytest.mark.parametrize(
    ("now", "counts"), [(START - 1, False), (START, True), (END - 1, True), (END, False)]
)
def test_a_move_counts_only_within_the_three_minutes(now, counts):
    assert bool(race.move(race_at(". 2", "2"), 0, LEFT, now)[1]) == counts


def test_a_deadlocked_player_stops_and_two_end_the_race():
    current, _ = race.move(race_at(NEARLY_LOST, NEARLY_LOST), 0, LEFT, START)
    assert statuses(current) == ["stuck", "playing"]
    assert race.move(current, 0, RIGHT, START) == (current, None)
    current, _ = race.move(current, 1, LEFT, START)
    assert (current.phase, current.ending) == (Phase.OVER, Ending.DEADLOCK)


def test_the_crown_ends_the_race_at_once():
    current, _ = race.move(race_at(NEARLY_WON, NEARLY_WON, (99_999, 0)), 1, LEFT, START)
    assert (statuses(current), current.ending) == (["lost", "won"], Ending.CROWN)
    assert race.move(current, 0, LEFT, START) == (current, None)


@pytest.mark.parametrize(
    ("tiles", "scores", "expected"),
    [
        (("128", "64"), (0, 900), ["won", "lost"]),
        (("64", "128"), (900, 0), ["lost", "won"]),
        (("64", "64"), (5, 0), ["won", "lost"]),
        (("64", "64"), (0, 5), ["lost", "won"]),
        (("64", "2 64"), (5, 5), ["draw", "draw"]),
    ],
)
def test_at_the_end_the_tile_decides_and_then_the_score(tiles, scores, expected):
    assert statuses(race.at_time(race_at(*tiles, scores), END)) == expected


def test_a_clock_set_back_reopens_nothing():
    for now, phase in ((START, Phase.RUNNING), (END, Phase.OVER)):
        assert race.at_time(race.at_time(race_at("2", "2"), now), 0).phase is phase
    assert race.at_time(race.lobby(1), END).phase is Phase.LOBBY


@pytest.mark.parametrize("seen_at", [0, START])
def test_a_race_still_ends_after_the_clock_is_set_far_back(seen_at):
    an_hour = 3_600_000
    current = race.at_time(race.at_time(race_at("2", "2"), seen_at), -an_hour)
    assert race.at_time(current, START - an_hour).phase is Phase.RUNNING
    assert race.at_time(current, END - an_hour).phase is Phase.OVER
