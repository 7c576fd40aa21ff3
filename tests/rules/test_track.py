"""The track, and what is called out along it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import room as rooms
from game.rules.board import Direction
from game.rules.commentary import PAUSE_MS, SHOWN_MS, Call, Event
from game.rules.position import Position
from game.rules.scoring import Score
from game.rules.track import distance, places_of
from tests.boards import NEARLY_LOST, board
from tests.rooms import racing

NOW = 1_000_000_000


def at(tile, score):
    return Position(board(str(tile)), Score(score), 1)


@given(
    st.lists(st.builds(at, st.sampled_from([2 << n for n in range(11)]), st.integers(0, 40_000)))
)
def test_nobody_is_further_along_than_a_racer_with_a_better_place(positions):
    in_order = sorted(zip(places_of(positions), map(distance, positions), strict=True))
    distances = [each for _, each in in_order]
    assert distances == sorted(distances, reverse=True)
    assert all(0 <= each <= 98 for each in distances)


@pytest.mark.parametrize(
    ("tile", "score", "far"),
    [(2, 0, 0), (16, 300, 9), (32, 0, 14), (256, 2_900, 59), (256, 10**6, 68), (2048, 0, 98)],
)
def test_a_tile_passes_its_mark_and_no_score_passes_the_next(tile, score, far):
    assert distance(at(tile, score)) == far


def after(room, *moves):
    """Each move is a racer's, to the left, that long after NOW."""
    for racer, later in moves:
        room, _ = rooms.move(room, racer, Direction.LEFT, NOW + later)
    return room.call


def led_by_the_first(*boards):
    room = racing(*boards, now=NOW, scores=[100] + [99] * (len(boards) - 1))
    return room._replace(call=Call(leader=0))


@pytest.mark.parametrize(
    ("second", "call"),
    [
        ("128 128", Call(Event.LEAD, 1, NOW, 1)),
        ("128 2 2", Call(Event.LEAD, 1, NOW, 1)),
        ("32 32", Call(Event.TREASURE, 1, NOW, 0)),
        ("16 16", Call(leader=0)),
        ("64 32 32", Call(leader=0)),
    ],
)
def test_a_lead_or_a_new_treasure_is_called(second, call):
    assert after(led_by_the_first("128", second), (1, 0)) == call


def test_a_deadlock_is_called():
    assert after(led_by_the_first("1024", NEARLY_LOST), (1, 0)) == Call(Event.DEADLOCK, 1, NOW, 0)


def test_a_lead_that_changes_back_at_once_is_called_after_a_pause_and_never_shown_wrongly():
    room = led_by_the_first("128 4 4", "128 2 2", ". . . 2")
    call = after(room, (1, 0), (0, 1))
    assert (call.racer, call.is_news(leader=0, now=NOW + 1)) == (1, False)
    call = after(room, (1, 0), (0, 1), (2, PAUSE_MS))
    assert call == Call(Event.LEAD, 0, NOW + PAUSE_MS, 0)
    assert [call.is_news(0, call.at + SHOWN_MS - left) for left in (1, 0)] == [True, False]
