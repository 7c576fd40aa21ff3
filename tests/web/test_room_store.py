"""A store of rooms that is full or damaged, and what closed rooms leave on disk."""

import pytest

from game.rules.race import RACE_MS
from game.web.playing.room_presence import GONE_MS
from game.web.saved.notation import write_name
from game.web.saved.rooms import redis_store, sqlite_store
from game.web.saved.rooms.sqlite_store import DAMAGED, FILE, SqliteRooms
from game.web.saved.rooms.store import ROOM_MS
from game.web.saved.visitor import system_clock
from tests import rooms
from tests.servers import game_server, wait_until
from tests.web.client import Answer, Player
from tests.web.racers import Racer


@pytest.fixture
def small(player, monkeypatch, tmp_path):
    """A site with room for four."""
    if player.redis:
        player.redis.delete(redis_store.USES)
    else:
        monkeypatch.setitem(player.app.config, "ROOMS", SqliteRooms(tmp_path))
    monkeypatch.setattr(redis_store if player.redis else sqlite_store, "MOST_ROOMS", 4)
    return player


def joined(site):
    host = Racer(site).make()
    Racer(site, host.code).post("join")
    return host


def racing(site):
    host = Racer(site).make(level=1)
    host.post("start")
    return host


def are_open(site, *hosts):
    return [bool(site.app.config["ROOMS"].read(host.code)) for host in hosts]


def test_a_flood_of_rooms_pushes_out_only_its_own(small):
    watched = Racer(small).make(seat="no")
    watched.poll()
    kept, flood = [watched, joined(small), racing(small)], []
    for _ in range(5):
        small.clock.now += 1
        flood.append(Racer(small).make())
        flood[-1].look()
    assert are_open(small, *kept, *flood) == [True] * 3 + [False] * 4 + [True]


@pytest.mark.parametrize("leavers", [0, 1, 2])
@pytest.mark.parametrize("watching", ["poll", "look"])
def test_rooms_that_were_joined_and_left_never_evict_a_watched_lobby(small, watching, leavers):
    lobby = Racer(small).make(seat="no")
    for _ in range(6):
        small.clock.now += 3_000
        getattr(lobby, watching)()
        host = Racer(small).make()
        guest = Racer(small, host.code)
        guest.post("join")
        for racer in (host, guest)[:leavers]:
            racer.post("leave")
    assert are_open(small, lobby) == [True]


@pytest.mark.parametrize("is_seated", [False, True])
def test_a_lobby_stays_watched_when_somebody_else_leaves_it(small, is_seated):
    *_, screen = joined(small), joined(small), joined(small), Racer(small).make(seat="no")
    visitor = Racer(small, screen.code)
    visitor.post("join" if is_seated else "show")
    screen.poll()
    visitor.post("leave")
    Racer(small).make()
    assert are_open(small, screen) == [True]


def test_a_room_that_everyone_has_left_is_evicted_before_one_that_is_resting(small):
    resting = joined(small)
    for _ in range(5):
        small.clock.now += 1
        host = Racer(small).make()
        guest = Racer(small, host.code)
        guest.post("join")
        for racer in (host, guest):
            racer.poll()
            racer.post("leave")
    assert are_open(small, resting) == [True]


def test_a_joined_room_makes_way_last_and_one_in_use_never(small):
    idle, watched, *races = joined(small), joined(small), racing(small), racing(small)
    small.clock.now += GONE_MS
    watched.poll()
    races.append(racing(small))
    assert are_open(small, idle, watched, *races) == [False, True, True, True, True]
    refused = Answer(small.client.post("/sprint/rooms"))
    assert (refused.status, "no space for another" in refused.text, refused.cookies) == (
        503,
        True,
        {},
    )
    small.clock.now += RACE_MS
    assert Racer(small).make().look().status == 200


@pytest.mark.parametrize("start", [0, 4096], ids=["header", "table"])
def test_a_damaged_file_is_set_aside_and_rooms_go_on(tmp_path, caplog, start):
    whole = tmp_path / "whole"
    rooms.put(rooms.lobby(0), store := SqliteRooms(whole))
    store._connection.close()
    damaged = (whole / FILE).read_bytes()[:start].ljust(3 * 4096, b"\xff")
    (tmp_path / FILE).write_bytes(damaged)
    assert Racer(Player(data_dir=tmp_path)).make().look().status == 200
    assert ((tmp_path / DAMAGED).read_bytes(), caplog.text.count(DAMAGED)) == (damaged, 1)


def test_every_worker_follows_to_the_new_file(tmp_path):
    first, second = SqliteRooms(tmp_path), SqliteRooms(tmp_path)
    old = rooms.put(rooms.lobby(0), first)
    assert second.read(old)
    first._set_aside(OSError("damage that only one of them has met"))
    new = rooms.put(rooms.lobby(0), first)
    assert (second.read(old), bool(second.read(new))) == (None, True)
    assert first.read(rooms.put(rooms.lobby(0), second))


def names_on_disk(folder, *names):
    stored = b"".join(path.read_bytes() for path in folder.iterdir())
    return [name for name in names if write_name(name).encode() in stored]


def test_a_sweep_leaves_no_trace_of_a_closed_room_even_if_it_was_being_watched(tmp_path):
    site, names = Player(data_dir=tmp_path), ("Annabel", "Benedict", "Caroline")
    closed = Racer(site).make(name=names[0])
    Racer(site, closed.code).post("join", name=names[1])
    site.clock.now += ROOM_MS - 1
    closed.poll()
    still_open = Racer(site).make(name=names[2])
    assert names_on_disk(tmp_path, *names) == list(names)
    SqliteRooms(tmp_path).sweep(site.clock.now + 1)
    assert (names_on_disk(tmp_path, *names), still_open.look().status) == (["Caroline"], 200)


def test_a_sweep_makes_no_file_and_deletes_an_old_damaged_one(tmp_path):
    (tmp_path / DAMAGED).write_text("names")
    for later, left in ((0, [DAMAGED]), (2 * ROOM_MS, [])):
        SqliteRooms(tmp_path).sweep(system_clock() + later)
        assert [path.name for path in tmp_path.iterdir()] == left


@pytest.mark.server
def test_a_server_sweeps_when_it_starts(tmp_path):
    room = rooms.named(rooms.lobby(0), "Annabel")
    rooms.put(room, SqliteRooms(tmp_path), system_clock() - ROOM_MS)
    assert names_on_disk(tmp_path, "Annabel")
    with game_server(DATA_DIR=tmp_path):
        wait_until(lambda: not names_on_disk(tmp_path, "Annabel"), "the name to go")


def test_the_log_stays_small(tmp_path):
    store = SqliteRooms(tmp_path)
    store.create("CODE", "0", now=0)
    for step in range(1_000):
        assert store.replace("CODE", str(step), str(step + 1), claim=0)
    assert (tmp_path / f"{FILE}-wal").stat().st_size < 600_000
