"""Rooms as text. formats/rooms-1.json is never made again."""

import json
import re
import sqlite3
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.elves import catch_up
from game.rules import room as rooms
from game.rules import seating
from game.rules.room import SCREEN
from game.web.saved.entries import read_entries, write_entries
from game.web.saved.rooms.code import CODE_LENGTH, CODE_LETTERS, fresh_code, read_code
from game.web.saved.rooms.format import SavedRoom, read_room, write_room
from game.web.saved.rooms.sqlite_store import FILE, SqliteRooms
from game.web.saved.rooms.store import MOST_ROOMS
from tests.rooms import lobby, named, racing
from tests.servers import ROOT
from tests.web.client import Player, as_named_today
from tests.web.racers import Racer

STORED = json.loads((ROOT / "tests/released/formats/rooms-1.json").read_text())
EVENING = json.loads((ROOT / "tests/released/formats/rooms-1-evening.json").read_text("utf-8"))


@given(
    st.lists(st.integers(0, 3), max_size=3),
    st.integers(0, 2**64 - 1),
    st.integers(0, 5_000),
    st.text(),
)
def test_a_room_is_read_as_it_was_written(levels, seed, now, name):
    room = catch_up(seating.start(lobby(0, 0, *levels), seed, 0), now)
    room = rooms.await_racer(seating.join_the_next(room, 1, name=name), 0, True, now)
    room = room._replace(is_locked=bool(name), is_host_away=now % 2 == 0)
    room = room.with_changed_seat(room.seats[1]._replace(name=name, has_left=True))
    closing = rooms.at_time(room, room.race.ends_at)
    for each in (room, closing, seating.reopen(rooms.at_time(room, 10**6), 1)):
        keys = [seat.key for seat in (*each.seats, *each.waiting)]
        saved = SavedRoom(each, now, 3, dict.fromkeys(keys, "ab"), dict.fromkeys(keys, 5), 6, True)
        text = write_room(saved)
        assert read_room(text)._replace(room=None) == saved._replace(room=None)
        assert read_room(text).room == each._replace(race=each.race._replace(revision=0))


@given(st.integers(0, len(STORED["room"])), st.integers(0, 9), st.text("0f.|=z", max_size=3))
def test_damaged_text_is_refused_or_makes_a_room(at, length, put):
    with suppress(ValueError):
        saved = read_room(STORED["room"][:at] + put + STORED["room"][at + length :])
        assert len(saved.room.places) == len(saved.room.seats)
        assert saved.room.seats or not saved.room.race.is_under_way
        assert read_room(write_room(saved)) == saved


@given(st.text(max_size=20))
def test_any_text_is_a_code_or_refused(text):
    code = fresh_code()
    assert read_code("-".join(code.lower())) == code
    with pytest.raises(ValueError, match="shape"):
        read_code(f"{text}A")


@pytest.mark.parametrize(
    "typed",
    [
        "ＢＣＨ２３４ＫＭＰ",  # noqa: RUF001
        "ｂｃｈ　２３４　ｋｍｐ",  # noqa: RUF001
        "всн 234 кмр",
        "BCH٢٣٤KMP",
        "BCH\u200b234–KMP\n",
        "https://a.test/games/room/bch234kmp/?at=1/2",
        "ａ．ｔｅｓｔ／ｒｏｏｍ／ＢＣＨ２３４ＫＭＰ",  # noqa: RUF001
    ],
)
def test_a_code_is_read_in_any_width_or_keyboard(typed):
    assert read_code(typed) == "BCH234KMP"


def test_an_hour_of_guessing_at_a_full_server_finds_nothing():
    guesses = 5_000 * 60 * 60
    assert guesses * MOST_ROOMS / len(CODE_LETTERS) ** CODE_LENGTH < 0.001


def test_a_stored_room_opens_with_its_seat_and_its_ledger_line(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as file:
        file.executescript(STORED["sqlite"])
    player = Player(data_dir=tmp_path).hold(STORED["seats cookie"])
    player.clock.now = STORED["now"]
    assert SqliteRooms(tmp_path).read(STORED["code"]) == STORED["room"]
    page = player.get(f"/room/{STORED['code']}")
    assert [board["board"] for board in page.boards] == STORED["boards"]
    assert re.search(r'id="board-2"[^>]* data-mine', page.html)
    assert as_named_today(STORED["ledger"]) in player.get("/ledger").text
    player.forget()
    assert (
        as_named_today(STORED["ledger"])
        in player.hold(STORED["records cookie"]).get("/ledger").text
    )


def test_a_stored_rooms_last_race_begins_its_tally():
    room = read_room(STORED["room"]).room
    assert [seat.wins for seat in room.seats] == [0, 0, 1]
    assert (room.winner[:4], [each.place for each in room.podium]) == ((3, 32, 2, ""), [3, 2, 1])


def test_a_stored_room_whose_winner_has_left_still_names_them():
    text = EVENING["room"].replace("seats=1.2.3", "seats=1.2")
    assert [each.name for each in read_room(text).room.by_place] == ["Zoë 🎄", "", "小明"]


def as_saved_without_a_podium(room):
    entries = read_entries(write_room(SavedRoom(room, 1)))
    del entries["host"], entries["podium"]
    return read_room(write_entries(entries)).room


def test_a_stored_rooms_last_winner_is_never_a_false_one():
    def finished(*boards):
        room = named(racing(*boards, now=10**6), "Al", "Bo", "Cy")
        return seating.reopen(rooms.at_time(room, 10**7), 1)

    won, shared = finished("64", "1024", "8"), finished("64", "1024", "1024")
    renamed = seating.choose_name(won, won.seats[1], "Zed")
    assert as_saved_without_a_podium(renamed).winner.name == "Bo"
    assert as_saved_without_a_podium(shared).podium == shared.podium
    assert as_saved_without_a_podium(seating.free_seat(shared, 2, by=1)).winner is None


@pytest.mark.parametrize(("keys", "host"), [((2,), 2), ((SCREEN, 2), SCREEN)])
def test_a_stored_rooms_host_is_its_screen_or_else_its_first_person(cookie_player, keys, host):
    store, code = cookie_player.app.config["ROOMS"], fresh_code()
    cookie_player.clock.now = STORED["now"]
    store.create(code, EVENING["room"], STORED["now"])
    for key in keys:
        Racer(cookie_player, code, key).look()
    assert read_room(store.read(code)).room.host == host


def test_a_stored_evening_opens_with_its_names_its_tally_and_its_ledger_line():
    stored = EVENING
    room = read_room(stored["room"]).room
    assert [[seat.name, seat.wins] for seat in (*room.seats, *room.waiting)] == stored["tally"]
    assert (room.is_closing, [seat.key for seat in room.awaited]) == (True, [2])
    player = Player().hold(stored["records cookie"])
    assert (stored["ledger"] in player.get("/ledger").text, player.records.racer_name) == (
        True,
        "小明",
    )


def test_a_stored_room_with_no_seat_opens():
    saved = read_room("v=1|used=1a2a5c0e400|seed=7|starts=bb8")
    assert (saved.room.seats, saved.used_at) == ((), 0x1A2A5C0E400)
