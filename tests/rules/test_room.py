import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import room as rooms
from game.rules import seating
from game.rules.board import DIRECTIONS, Direction
from game.rules.race import COUNTDOWN_MS, Phase
from game.rules.racer_names import clean_name
from game.rules.refusals import IllegalActionError, Reason
from tests.boards import NEARLY_LOST, NEARLY_WON
from tests.rooms import DEADLOCK, lobby, named, racing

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
    assert not results[0].counts_for_a_best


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
    together = alone = seating.start(lobby(*[0] * 6), seed, NOW)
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
            room = seating.join(room, 64)
            assert room.seats[-1].key not in given_out
            given_out.add(room.seats[-1].key)
        elif leaving is not None and leaving < len(room.seats) and room.can_free(leaving):
            room = seating.free_seat(room, leaving, by=room.seats[leaving].key)
        assert len({seat.treasure for seat in room.seats}) == len(room.race.positions) > 0
        assert room.host == room.seats[0].key
        assert room.race.head_starts == tuple(64 * (seat.key > 1) for seat in room.seats)


def test_what_a_room_refuses():
    started = seating.start(lobby(0, 1), 1, NOW)
    assert refusal(seating.join, lobby(*[0] * 6)) is Reason.ROOM_FULL
    assert refusal(seating.start, lobby(0), 1, NOW) is Reason.TOO_FEW
    assert refusal(seating.free_seat, lobby(0, 1), 0, 1) is Reason.LAST_PERSON
    late = [
        (seating.join,),
        (seating.start, 1, NOW),
        (seating.free_seat, 1, 1),
        (seating.choose_head_start, 0, 64),
    ]
    assert {refusal(action, started, *rest) for action, *rest in late} == {Reason.ALREADY_STARTED}


def test_a_rematch_keeps_seats_and_head_starts_and_deals_all_the_same_two_tiles():
    over = rooms.at_time(seating.start(seating.join(lobby(0, 2), 256), 1, NOW), 2 * NOW)
    for before in (over, seating.reopen(over, 2)):
        again = seating.start(before, 3, 2 * NOW)
        assert [seat[:3] for seat in again.seats] == [seat[:3] for seat in over.seats]
        assert again.race.seed == 3
        first, _, third = (position.board for position in again.race.positions)
        assert [b - a for a, b in zip(first, third, strict=True) if a != b] == [256]


def without_moves(room, *racers):
    positions = [
        at._replace(moves=0) if n in racers else at for n, at in enumerate(room.race.positions)
    ]
    return room._replace(race=room.race._replace(positions=tuple(positions)))


@pytest.mark.parametrize(
    ("boards", "idle", "places", "wins"),
    [
        (["256", "64", "32"], [0], [0, 1, 2], [0, 1, 0]),
        (["64", "64", "2"], [], [1, 1, 3], [0, 0, 0]),
        (["64", "2"], [0, 1], [0, 0], [0, 0]),
    ],
)
def test_only_a_sole_first_is_a_win_and_no_move_is_no_place(boards, idle, places, wins):
    over = rooms.at_time(without_moves(racing(*boards, now=NOW, seconds_left=0), *idle), NOW)
    for room in (over, rooms.at_time(over, 2 * NOW), seating.reopen(over, 1)):
        assert [seat.wins for seat in room.seats] == wins
        assert [each.place for each in room.podium] == places
    assert {seat.result.racers for seat in over.seats if seat.result} <= {len(boards) - len(idle)}


def waited_for(room, key, start, ms, every=500):
    for now in range(start, start + ms + 1, every):
        room = rooms.note_waiting(rooms.at_time(room, now), key, now)
    return room


@given(presses, st.integers(0, 2 * rooms.GRACE_MS))
def test_moves_made_in_time_end_the_same_if_they_come_within_the_grace(pressed, delay):
    prompt = racing(*["2 4 / 8"] * 6, now=NOW, seconds_left=1)
    for racer in range(6):
        prompt = rooms.await_racer(prompt, racer, True, NOW)
    untouched, late = prompt, waited_for(prompt, None, NOW + 1000, delay)
    for racer, direction in pressed:
        prompt, _ = rooms.move(prompt, racer, direction, NOW)
        late, _ = rooms.move(late, racer, direction, NOW + 1000 + delay, in_time=True)
    expected = prompt if delay < rooms.GRACE_MS else untouched
    ends = [waited_for(room, None, 2 * NOW, rooms.GRACE_MS) for room in (late, expected)]
    assert (ends[0], ends[0].race.phase) == (ends[1], Phase.OVER)


@given(st.integers(0, 5_000), st.integers(0, 10**6))
def test_a_silence_uses_up_little_of_the_grace(before, silence):
    room = rooms.await_racer(racing("2", "4", now=NOW, seconds_left=0), 0, True, NOW - 1)
    room = waited_for(room, 2, NOW, before)
    room = waited_for(room, 2, NOW + before + silence, 0)
    assert room.is_closing
    assert not waited_for(room, 2, NOW + before + silence, rooms.GRACE_MS).is_closing


def test_a_deadlocked_racer_is_not_waited_for_and_elves_stop_at_the_bell():
    room = named(racing(DEADLOCK, NEARLY_LOST, "2", now=NOW, seconds_left=0), "", "", 3)
    for racer in (0, 1):
        room = rooms.await_racer(room, racer, True, NOW - 1)
    closing = rooms.at_time(room, NOW)
    assert (closing.is_closing, closing.awaited, rooms.next_elf(closing)) == (
        True,
        [room.seats[1]],
        None,
    )
    over, _ = rooms.move(closing, 1, LEFT, NOW + 1, in_time=True)
    assert (over.race.phase, over.is_closing) == (Phase.OVER, False)


def test_those_who_wait_fill_the_room_and_are_seated_in_order():
    room = racing("2", "2", "2", "2", now=NOW)
    for name in "ab":
        room = seating.join_the_next(room, 1, name=name)
    assert refusal(seating.join_the_next, room, 1) is Reason.ROOM_FULL
    again = seating.start(rooms.at_time(room, 2 * NOW), 1, 2 * NOW)
    assert [seat.name for seat in again.seats[4:]] == ["a", "b"]
    assert len({seat.treasure for seat in again.seats}) == len(again.race.positions) == 6


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ａｎｎａ\u3000\tB\n", "Anna B"),  # noqa: RUF001
        ("Zoe\u0308", "Zoë"),
        ("\u202eevil\u2066\x00\ud800", "evil"),
        ("\u200d \u3164\ufe0f", ""),
        ("👩\u200d🚀❤\ufe0f", "👩\u200d🚀❤\ufe0f"),
        ("می\u200cنا", "می\u200cنا"),  # noqa: RUF001
    ],
)
def test_a_name_is_read_as_it_was_meant(typed, name):
    assert clean_name(typed) == name


@given(st.text(st.characters()))
def test_a_clean_name_stays_as_it_is_and_can_be_stored(typed):
    name = clean_name(typed)
    assert clean_name(name) == name == name.encode().decode().strip()
