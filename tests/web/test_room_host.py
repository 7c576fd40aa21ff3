"""A room's host, their stand-in and the lock; and what racers are called."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.race import RACE_MS
from game.rules.room import SCREEN, TREASURES, Seat
from game.web.playing.room_presence import GONE_MS
from game.web.saved.rooms.store import ROOM_MS
from game.web.text.racers import names_of
from tests import rooms
from tests.boards import NEARLY_WON
from tests.web.client import HTMX
from tests.web.racers import Racer, each, seated, tally, under_way


def with_guests(site, count=2, **fields):
    host = Racer(site).make(**fields)
    guests = [Racer(site, host.code) for _ in range(count)]
    for guest in guests:
        guest.post("join")
    return host, *guests


def podium(answer):
    return re.search(r"(<h2>[^\n]* wins!).*?(<ol.*?</ol>)", answer.html, re.DOTALL).groups()


@pytest.mark.parametrize(("seat", "last"), [("yes", 3), ("no", 2)])
def test_only_the_host_removes_a_person_or_locks(player, seat, last):
    host, guest, _ = with_guests(player, seat=seat)
    for other in (guest, Racer(player, host.code)):
        assert other.refusal("remove", seat=last) == "not-the-host"
        assert other.refusal("lock", locked="yes") == "not-the-host"
        assert not re.search(f'id="(lock|remove{last})"', other.look().html)
    guest.post("elf", level=1)
    assert guest.post("remove", seat=last + 1).status == 200
    assert len(host.post("remove", seat=last).boards) == last - 1
    assert len(guest.post("remove").boards) == last - 2


def test_a_television_removes_its_only_guest(player):
    screen, guest = with_guests(player, 1, seat="no")
    assert screen.post("remove", seat=1).boards == []
    assert "You no longer have a seat" in guest.look().text


@pytest.mark.parametrize("racing", [False, True])
def test_a_locked_room_can_be_watched_but_not_joined(player, racing):
    host, guest = with_guests(player, 1)
    host.post("start" if racing else "show")
    assert "lock" not in (host.post("lock", locked="yes").attribute("data-notice") or "")
    late = Racer(player, host.code)
    assert late.refusal("join") == late.refusal("join", next="yes") == "locked"
    page = late.look()
    assert (len(page.boards), 'id="join"' in page.html, "is locked" in page.text) == (
        2,
        False,
        True,
    )
    assert guest.refusal("lock", locked="no") == "not-the-host"
    host.post("lock", locked="no")
    assert late.post("join", next="yes").status == 200


@pytest.mark.parametrize("seat", ["yes", "no"])
@pytest.mark.parametrize("how", ["leaves", "is silent"])
def test_the_person_seated_longest_stands_in_until_the_host_is_back(player, seat, how):
    host, first, second = with_guests(player, seat=seat, level=1)
    if how == "leaves":
        host.post("leave")
    else:
        player.clock.now += GONE_MS + 1
    first.poll()
    second.poll()
    assert second.refusal("lock", locked="yes") == "not-the-host"
    assert first.post("lock", locked="yes").status == 200
    host.look()
    assert first.refusal("lock", locked="no") == "not-the-host"


def test_a_stand_in_cannot_keep_the_room_from_its_host(player):
    host, guest = with_guests(player, 1)
    host.post("leave")
    for action, fields in (("remove", {"seat": 1}), ("lock", {"locked": "yes"})):
        assert guest.post(action, **fields).status == 200
    assert len(host.post("join").boards) == 2
    assert guest.refusal("remove", seat=3) == "not-the-host"
    assert len(host.post("remove", seat=2).boards) == 1


def test_a_host_who_gives_up_their_seat_hands_the_room_on(player):
    host, first, _ = with_guests(player)
    host.post("remove")
    assert host.refusal("lock", locked="yes") == "not-the-host"
    assert first.post("lock", locked="yes").status == 200


def test_a_stranger_cannot_arrange_a_full_room_while_its_television_is_on(player):
    screen, *_ = with_guests(player, 5, seat="no", level=1)
    player.clock.now += GONE_MS + 1
    screen.poll()
    stranger = Racer(player, screen.code)
    assert stranger.refusal("start") == stranger.refusal("remove", seat=1) == "watching"


def test_a_racer_who_is_removed_while_away_still_gets_their_ledger_line(player):
    host, away = under_way(player, "64", "1024", seconds_left=0)
    assert len(host.post("remove", seat=2).boards) == 1
    assert "1st of 2" in away.player.get("/ledger").text


@pytest.mark.parametrize(
    ("first", "second", "numbered"),
    [
        ("Sam", "sam", "sam 2"),
        ("Sam", "Sam\u200d", "Sam\u200d 2"),
        ("Maximiliane-Luis", "Maximiliane-Luis", "Maximiliane-Lu 2"),
    ],
)
def test_whoever_gives_a_name_second_gets_the_number(player, first, second, numbered):
    host, guest = with_guests(player, 1)
    guest.post("name", name=first)
    assert f'value="{numbered}"' in host.post("name", name=second).html
    assert f'value="{first}"' in guest.post("name", name=first).html


@pytest.mark.parametrize("late", ["poll", "ring", "offline copy"])
def test_a_request_that_was_on_its_way_does_not_undo_leave(cookie_player, late):
    leaving, staying = under_way(cookie_player, "2", rooms.DEADLOCK)
    leaving.poll()
    leaving.post("leave")
    if late == "ring":
        leaving.post("show", clock="running")
    else:
        leaving.poll() if late == "poll" else leaving.look("/offline")
    assert staying.post("lock", locked="yes").status == 200
    assert 'id="skip"' in staying.poll().html
    leaving.look()
    assert 'id="skip"' not in staying.poll().html


def test_a_finished_race_stays_as_it_was_whoever_leaves_or_changes(player):
    room = rooms.racing("64", "1024", "2", now=player.clock.now, seconds_left=0)
    host, _, guest = seated(player, rooms.named(room, "Al", 2, "Bo"))
    watcher = Racer(player, host.code)
    before = podium(watcher.look())
    asked = host.post("remove", seat=2, ask="yes")
    assert (asked.attribute("data-notice"), tally(asked)) == ("confirm", [0, 1, 0])
    host.post("remove", seat=2)
    host.post("name", name="Bo")
    host.post("treasure", treasure=128)
    guest.post("remove")
    assert (podium(watcher.look()), "The Toymaker wins!" in before[0]) == (before, True)


def test_a_television_adds_an_elf_from_the_podium_and_offers_a_new_room_when_closed(player):
    screen, guest = with_guests(player, 1, seat="no", level=1)
    screen.post("start")
    player.clock.now += 2 * RACE_MS
    added = screen.post("elf", level=1)
    assert (len(added.boards), "Apprentice 2" in added.text) == (3, True)
    assert all(said in added.text for said in ("The Apprentice wins!", "Race again"))
    player.clock.now += ROOM_MS
    offers = [
        re.search(r"<button([^>]*)>Make a new", page.look().html)[1] for page in (screen, guest)
    ]
    assert ['name="seat" value="no"' in offer for offer in offers] == [True, False]


def test_a_racer_takes_a_free_treasure_and_goes_by_it(player):
    host, guest = with_guests(player, 1)
    assert guest.refusal("treasure", treasure=4) == "treasure-taken"
    assert Racer(player, host.code).refusal("treasure", treasure=8) == "watching"
    host.post("treasure", treasure=64)
    assert "Remove Gingerbread Man" not in host.look().text
    guest.post("treasure", treasure=4)
    assert "Remove Gingerbread Man" in host.look().text


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Sam", "sam", "Sam 2"), ["Sam", "sam 2", "Sam 2 2"]),
        ((2, 2, "Toymaker"), ["Toymaker", "Toymaker 2", "Toymaker 3"]),
        (("", "Gingerbread Man", 3), ["Gingerbread Man", "Gingerbread Man 2", "Head Elf"]),
    ],
)
def test_a_racer_has_one_name_of_their_own_on_the_track_and_at_the_podium(
    cookie_player, names, shown
):
    room = rooms.named(rooms.racing("1024", "512", "2", now=cookie_player.clock.now), *names)
    screen = Racer(cookie_player, seated(cookie_player, room)[0].code, SCREEN)
    for later in (0, RACE_MS):
        cookie_player.clock.now += later
        assert set(re.findall(r"<bdi[^>]*>(.*?)</bdi>", screen.look().html)) == set(shown)


@given(st.lists(st.sampled_from(["", "A", "a", "A 2", "a 3", "Candy Cane", 1]), max_size=6))
def test_no_two_racers_go_by_one_name(cookie_site, names):
    seats = [
        Seat(key, TREASURES[key], **{"level" if name == 1 else "name": name})
        for key, name in enumerate(names)
    ]
    with cookie_site.app.test_request_context():
        assert len({name.casefold() for name in names_of(seats).values()}) == len(seats)


@pytest.mark.parametrize("count", [2, 6])
def test_every_page_of_a_race_has_each_runner_and_each_boards_data(cookie_player, count):
    racer, *_ = under_way(cookie_player, *["2 4"] * count)
    for page in (racer.look(), Racer(cookie_player, racer.code).look(headers=HTMX)):
        assert re.findall(r'data-runner="(\d)"', page.html) == list("123456"[:count])
        assert each(page, "moves") == ["120"] * count


def test_a_change_of_lead_is_called_out_and_then_only_stated(cookie_player):
    first, second = under_way(cookie_player, "512", NEARLY_WON.replace("1024", "512"))
    assert "You take the lead!" in second.post("move", direction="left").text
    assert "Flying Reindeer takes the lead!" in first.look().text
    cookie_player.clock.now += 10_000
    assert "Flying Reindeer leads" in first.look().text


@pytest.mark.parametrize(
    ("boards", "said"), [(("64 8", "64", "32"), " leads by 16"), (("64", "32 32 32"), " leads")]
)
def test_a_lead_on_score_alone_is_given_in_points(cookie_player, boards, said):
    racer, *_ = under_way(cookie_player, *boards)
    assert f"{said}</span>" in Racer(cookie_player, racer.code).look().html
