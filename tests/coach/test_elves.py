import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.elves import catch_up
from game.rules import room as rooms
from game.rules import seating
from game.rules.race import COUNTDOWN_MS, RACE_MS, Phase
from tests.bench.elves import USUAL_TILES, usual_tile
from tests.boards import NEARLY_WON
from tests.rooms import lobby, racing


@pytest.mark.parametrize("level", USUAL_TILES)
def test_each_elf_usually_reaches_its_tile(level):
    lowest, highest = USUAL_TILES[level]
    assert lowest <= usual_tile(level, range(9)) <= highest


def test_each_keeps_a_persons_pace_and_waits_for_the_start():
    room = seating.start(lobby(0, 1, 2, 3), 5, 0)
    assert catch_up(room, COUNTDOWN_MS).race.positions == room.race.positions
    moves = [each.moves for each in catch_up(room, COUNTDOWN_MS + 20_000).race.positions]
    assert [round(count / 20) for count in moves] == [0, 1, 2, 3]


@settings(max_examples=20)
@given(st.integers(0, 999), st.lists(st.integers(0, 12_000), max_size=6).map(sorted))
def test_how_often_the_room_is_seen_makes_no_difference(seed, moments):
    seen = unseen = seating.start(lobby(0, 1, 3), seed, 0)
    for moment in moments:
        seen = catch_up(seen, moment)
    assert catch_up(seen, 12_000) == catch_up(unseen, 12_000)


def test_no_elf_moves_after_the_end():
    over = catch_up(seating.start(lobby(0, 3), 1, 0), 10 * RACE_MS)
    assert over.race.positions[1].moves == (RACE_MS - 1) // rooms.ELVES[3].move_ms


def test_an_elfs_crown_stops_the_others_at_that_moment():
    room = racing("2", NEARLY_WON, "2 4", now=0, seconds_left=RACE_MS / 1000)
    room = room._replace(seats=lobby(0, 3, 2).seats)
    over = catch_up(room, RACE_MS - 1)
    assert (over.race.phase, over.places[1]) == (Phase.OVER, 1)
    assert over.race.positions[2] == room.race.positions[2]


def test_two_head_elves_do_not_play_the_same_game():
    races = [catch_up(seating.start(lobby(0, 3, 3), seed, 0), 9_000).race for seed in range(5)]
    assert sum(race.positions[1] != race.positions[2] for race in races) >= 4
