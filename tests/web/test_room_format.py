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
from game.web.saved.room_format import (
    CODE_LENGTH,
    CODE_LETTERS,
    SavedRoom,
    fresh_code,
    read_code,
    read_room,
    write_room,
)
from game.web.saved.room_store import MOST_ROOMS
from game.web.saved.sqlite_rooms import FILE, SqliteRooms
from tests.rooms import lobby
from tests.servers import ROOT
from tests.web.client import Player, as_named_today

STORED = json.loads((ROOT / "tests/web/formats/rooms-1.json").read_text())


@given(st.lists(st.integers(0, 3), max_size=5), st.integers(0, 2**64 - 1), st.integers(0, 5_000))
def test_a_room_is_read_as_it_was_written(levels, seed, now):
    room = catch_up(rooms.start(lobby(0, 0, *levels[:4]), seed, 0), now)
    for each in (room, rooms.reopen(rooms.at_time(room, 10**6), 1)):
        saved = SavedRoom(each, now, 3, {seat.key: "ab" for seat in each.seats})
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


def test_a_stored_room_with_no_seat_opens():
    saved = read_room("v=1|used=1a2a5c0e400|seed=7|starts=bb8")
    assert (saved.room.seats, saved.used_at) == ((), 0x1A2A5C0E400)
