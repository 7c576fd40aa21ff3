import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import room as rooms
from game.rules.board import DIRECTIONS, Direction
from game.rules.race import COUNTDOWN_MS, Phase
from game.rules.refusals import IllegalActionError, Reason
from game.rules.results import bests_with
from tests.boards import NEARLY_LOST, NEARLY_WON
from tests.rooms import DEADLOCK, lobby, racing

NOW = 1_000_000_000
LEFT = Direction.LEFT


def refusal(action, *arguments):
    with pytest.raises(IllegalActionError) as refused:
        action(*arguments)
    return refused.value.reason


@pytest.mark.parametrize(
    ("boards", "scores", "places", "statuses"),
    [
        (["64", "128", "32"], [900, 1, 999], [2, 1, 3], "lost won lost"),
        (["64", "64", "64"], [5, 7, 6], [3, 1, 2], "lost won lost"),
        (["64", "64", "32"], [5, 5, 9], [1, 1, 3], "draw draw lost"),
        (["128", "64", "64", "2"], [1, 5, 5, 5], [1, 2, 2, 4], "won lost lost lost"),
        (["64"] * 6, [5] * 6, [1] * 6, "draw " * 6),
    ],
)
def test_at_time_places_go_by_tile_then_score_and_equals_share(boards, scores, places, statuses):
    room = racing(*boards, now=NOW, seconds_left=1, scores=scores)
    assert rooms.at_time(room, NOW + 999).race.phase is Phase.RUNNING
    over = rooms.at_time(room, NOW + 1000)
    assert [over.status(racer) for racer in range(len(boards))] == statuses.split()
    results = [seat.result for seat in over.seats]
    assert [(each.place, each.racers) for each in results] == [(n, len(boards)) for n in places]
    assert [each.standings[0].score for each in results] == scores
    assert bests_with({}, results[0]) == {}


def test_the_first_crown_ends_it_and_nobody_moves_after():
    over, _ = rooms.move(racing("512", NEARLY_WON, NEARLY_WON, now=NOW), 1, LEFT, NOW)
    assert (over.race.ending, over.race.phase, over.places[1]) == ("crown", Phase.OVER, 1)
    assert rooms.move(over, 2, LEFT, NOW) == (over, None)


@pytest.mark.parametrize(("third", "phase"), [(DEADLOCK, Phase.OVER), ("2", Phase.RUNNING)])
def test_deadlock_ends_it_only_when_it_is_everyones(third, phase):
    room, _ = rooms.move(racing(NEARLY_LOST, DEADLOCK, third, now=NOW), 0, LEFT, NOW)
    assert (room.race.positions[0].status, room.race.phase) == ("lost", phase)


presses = st.lists(st.tuples(st.integers(0, 5), st.sampled_from(DIRECTIONS)), max_size=40)


@given(st.integers(0, 2**64 - 1), presses)
def test_a_rivals_moves_change_neither_your_board_nor_your_turn(seed, pressed):
    together = alone = rooms.start(lobby(*[0] * 6), seed, NOW)
    for racer, direction in pressed:
        together, _ = rooms.move(together, racer, direction, NOW + COUNTDOWN_MS)
        if racer == 2:
            alone, _ = rooms.move(alone, racer, direction, NOW + COUNTDOWN_MS)
    assert together.race.positions[2] == alone.race.positions[2]
    assert together.turn(2) == alone.turn(2)


@given(st.lists(st.none() | st.integers(0, 5), max_size=20))
def test_seats_have_their_own_treasures_and_no_key_comes_back(steps):
    room, given_out = lobby(0), {1}
    for leaving in steps:
        if leaving is None and not room.is_full:
            room = rooms.join(room, 64)
            assert room.seats[-1].key not in given_out
            given_out.add(room.seats[-1].key)
        elif leaving is not None and leaving < len(room.seats) and room.can_free(leaving):
            room = rooms.free_seat(room, leaving)
        assert len({seat.treasure for seat in room.seats}) == len(room.race.positions) > 0
        assert room.race.head_starts == tuple(64 * (seat.key > 1) for seat in room.seats)


def test_what_a_room_refuses():
    started = rooms.start(lobby(0, 1), 1, NOW)
    assert refusal(rooms.join, lobby(*[0] * 6)) is Reason.ROOM_FULL
    assert refusal(rooms.start, lobby(0), 1, NOW) is Reason.TOO_FEW
    assert refusal(rooms.free_seat, lobby(0, 1), 0) is Reason.LAST_PERSON
    late = [
        (rooms.join,),
        (rooms.start, 1, NOW),
        (rooms.free_seat, 1),
        (rooms.choose_head_start, 0, 64),
    ]
    assert {refusal(action, started, *rest) for action, *rest in late} == {Reason.ALREADY_STARTED}


def test_a_rematch_keeps_seats_and_head_starts_and_deals_all_the_same_two_tiles():
    over = rooms.at_time(rooms.start(rooms.join(lobby(0, 2), 256), 1, NOW), 2 * NOW)
    for before in (over, rooms.reopen(over, 2)):
        again = rooms.start(before, 3, 2 * NOW)
        assert [seat[:3] for seat in again.seats] == [seat[:3] for seat in over.seats]
        assert again.race.seed == 3
        first, _, third = (position.board for position in again.race.positions)
        assert [b - a for a, b in zip(first, third, strict=True) if a != b] == [256]
