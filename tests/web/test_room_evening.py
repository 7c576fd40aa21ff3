"""What lies between a room's races, and at their very end: names, wins, seats and late moves."""

import re

import pytest

from game.rules.modes import MAGIC
from game.rules.race import COUNTDOWN_MS, RACE_MS
from game.rules.results import game_result
from game.rules.room import GRACE_MS, SCREEN
from game.web.playing.room_presence import GONE_MS
from game.web.saved.records.transfer import read_transfer, write_transfer
from game.web.saved.rooms.code import fresh_code
from tests import rooms, saved
from tests.boards import NEARLY_WON, game_at
from tests.largest import largest_cookies
from tests.web.client import DAY
from tests.web.racers import Racer, each, mine, seated, tally, under_way
from tests.web.test_keep import STORED


def phase(answer):
    return answer.attribute("data-phase")


def wait(racer, ms):
    """As an open page does. Returns its last answer."""
    for _ in range(ms // 500):
        racer.poll()
        racer.player.clock.now += 500
    return racer.poll()


def test_a_screen_hosts_and_starts_race_after_race_and_all_see_the_tally(player):
    screen = Racer(player).make(seat="no")
    assert (screen.look().boards, screen.refusal("start")) == ([], "too-few")
    anna, ben, passer_by = (Racer(player, screen.code) for _ in range(3))
    anna.post("join", name="Anna", head_start="256")
    ben.post("join", name="Ben")
    assert (passer_by.refusal("start"), screen.refusal("move", direction="up")) == ("watching",) * 2
    for movers, wins in (((anna, ben), [1, 0]), ((ben,), [1, 1]), ((), [1, 1]), ((anna,), [2, 1])):
        assert phase(screen.post("start")) == "countdown"
        player.clock.now += COUNTDOWN_MS
        for racer in movers:
            racer.post("move", directions="ulrd")
        player.clock.now += RACE_MS
        assert [tally(page.look()) for page in (screen, anna, ben, passer_by)] == [wins] * 4
        assert ("Nobody raced" in screen.look().text) == (not movers)
    assert "Anna wins! Time is up. You sat it out." in ben.look().text
    ledger = ben.player.get("/ledger").text
    assert re.findall(r"Race: (\w+ of \d) .*? (\w+) won", ledger) == [
        ("1st of 1", "Ben"),
        ("2nd of 2", "Anna"),
    ]
    assert len(Racer(player).make(seat="no", level=2).look().boards) == 1


def test_one_rematch_takes_the_result_from_nobody_else_even_if_the_winner_goes(cookie_player):
    room = rooms.named(
        rooms.racing(NEARLY_WON, "2", "4", now=cookie_player.clock.now), "Al", "", ""
    )
    first, second, third = seated(cookie_player, room)
    screen = Racer(cookie_player, first.code, SCREEN)
    first.post("move", direction="left")
    assert "wins!" not in first.post("again").text
    assert "Al wins! You came 3rd." in second.poll().text
    assert "Ready for a rematch: Al" in third.poll().text
    first.post("remove")
    assert all("Al wins!" in page.poll().text for page in (second, third, screen))


@pytest.mark.parametrize(
    "name", ["<b>{0}&amp;%s", "مريم", "👩‍👩‍👧 小明", "a|b=c.d~e", "[x] *y* \"'", "x" * 16]
)
def test_a_name_stays_text_everywhere_and_is_remembered(cookie_player, name):
    host = Racer(cookie_player).make(name=name)
    host.post("elf", level=1)
    screen = Racer(cookie_player, host.code)
    pages = [screen.look(), host.post("remove", ask="yes"), host.post("start"), screen.look()]
    first, second = under_way(cookie_player, NEARLY_WON, "2")
    first.post("name", name=name)
    pages += [first.post("move", direction="left"), second.player.get("/ledger")]
    assert [name in page.text for page in pages] == [True, True, False, True, True, True]
    assert not any("<b>{0}" in page.html for page in pages)
    assert name in host.make().look().text
    assert name not in host.make(name="").make().look().text


def test_a_name_that_is_too_long_is_refused_and_an_elf_cannot_be_imitated(cookie_player):
    host = Racer(cookie_player).make(level=3, name="  Ｈｅａｄ   Elf ")  # noqa: RUF001
    refused = host.post("name", name="x" * 17)
    assert (refused.status, "at most 16 characters" in refused.text) == (400, True)
    page = host.look()
    assert (host.player.records.racer_name, page.html.count(' elf"')) == ("Head Elf", 1)


def test_an_elf_who_wins_is_marked_in_the_headline_and_the_ledger(cookie_player):
    room = rooms.named(
        rooms.racing("2", "1024", now=cookie_player.clock.now, seconds_left=0), "", 1
    )
    racer, _ = seated(cookie_player, room)
    assert "The Apprentice wins!" in racer.look().text
    assert "The Apprentice won." in racer.player.get("/ledger").text


def test_only_the_largest_records_forget_winners_names_and_a_name_stays_on_its_device():
    records = saved.records_in(largest_cookies(in_rooms=True)[saved.RECORDS])
    assert (len(records.ledger[0].winner.name), records.ledger[-1].winner) == (16, (1024, 0, ""))
    smaller = saved.records_in(saved.records_cookie(*(named_line(line) for line in records.ledger)))
    assert {line.winner.name for line in smaller.ledger} == {"🎄" * 16}
    link = write_transfer(records, saved.SIGNER)
    assert (len(records.racer_name), read_transfer(link, saved.SIGNER).racer_name) == (16, "")


def named_line(line):
    return line._replace(winner=line.winner._replace(name="🎄" * 16))


@pytest.mark.parametrize("rematch", ["start", "again"])
def test_a_latecomer_asks_for_a_seat_and_has_it_in_the_next_race(player, rematch):
    racer, _ = seated(
        player, rooms.named(rooms.racing(NEARLY_WON, "2", now=player.clock.now), "", 1)
    )
    late = Racer(player, racer.code)
    assert "You can join the next race" in late.look().text
    asked = late.post("join", next="yes", name="Cy", tab="f" * 16)
    assert (len(asked.boards), "You have a seat in the next race" in asked.text) == (2, True)
    assert Racer(player, racer.code).post("join", next="yes", tab="f" * 16).cookies[rooms.SEATS]
    assert late.refusal("join", next="yes") == "already-seated"
    assert late.refusal("move", direction="up") == "watching"
    assert "Waiting for the next race: Cy" in racer.look().text
    podium = racer.post("move", direction="left")
    assert re.search(r'id="rematch"[^>]* value="again"', podium.html)
    assert len(racer.post(rematch).boards) == 3
    assert mine(late.look())["turn"].startswith("3-")


def test_nobody_waits_at_a_podium_for_racers_who_have_gone(cookie_player):
    first, _ = under_way(cookie_player, "64", "2", seconds_left=-1)
    joined = Racer(cookie_player, first.code).post("join", next="yes")
    assert (phase(joined), tally(joined)) == ("lobby", [1, 0, 0])


def test_a_full_room_that_everyone_has_left_can_be_taken_over(cookie_player):
    owner, *_ = seated(cookie_player, rooms.lobby(0, 1, 1, 1, 1, 1))
    newcomer = Racer(cookie_player, owner.code)
    cookie_player.clock.now += GONE_MS
    assert newcomer.refusal("remove", seat=2) == "watching"
    owner.poll()
    cookie_player.clock.now += GONE_MS + 1
    assert "Gingerbread Man Host · Away" in newcomer.look().text
    for action, fields in (("remove", {"seat": 2}), ("join", {}), ("start", {})):
        assert newcomer.post(action, **fields).status == 200


@pytest.mark.parametrize("seat", [1, 2])
def test_the_page_asks_before_it_frees_a_persons_seat_but_not_an_elfs(cookie_player, seat):
    racer, *_ = seated(cookie_player, rooms.lobby(0, 0, 1))
    asked = racer.post("press", headers={}, do=f"remove?seat={seat}&ask=yes")
    assert (len(asked.boards), "refresh" in asked.html) == (3, False)
    assert f'name="seat" value="{seat}"' in asked.html
    assert len(racer.post("remove", seat=3, ask="yes").boards) == 2
    assert len(racer.post("press", headers={}, do="remove?confirm=yes", seat=seat).boards) == 1


def test_a_racer_who_leaves_holds_up_neither_the_finish_nor_a_skip(cookie_player):
    staying, leaving = under_way(cookie_player, rooms.DEADLOCK, "2")
    leaving.poll()
    assert phase(staying.post("skip")) == "running"
    assert "Leave the race?" in leaving.look("?pause=leave").text
    assert "Race an elf" in leaving.post("press", headers={}, do="leave").text
    assert each(staying.post("skip"), "status") == ["won", "lost"]


def test_moves_made_in_time_count_and_the_room_waits_only_for_those_who_may_have_some(player):
    cut_off, prompt, _ = under_way(player, "64 64", "64", "2", seconds_left=8, scores=[0, 9, 0])
    turn = mine(cut_off.poll())["turn"]
    prompt.poll()
    player.clock.now += 8_000
    waiting = prompt.post("show", clock="ended")
    assert (phase(waiting), waiting.attribute("data-time-left")) == ("running", "0")
    assert "Waiting for the last moves of Gingerbread Man …" in waiting.text
    wait(prompt, GRACE_MS - 500)
    assert mine(prompt.post("move", direction="down", clock="running"))["moves"] == "120"
    assert mine(cut_off.post("move", direction="left"))["moves"] == "120"
    assert phase(cut_off.post("move", direction="left", turn=turn, clock="running")) == "running"
    over = cut_off.post("show", clock="ended")
    assert (each(over, "status"), tally(over)) == (["won", "lost", "lost"], [1, 0, 0])


def test_a_racer_who_is_cut_off_for_longer_learns_the_result_in_the_next_race(player):
    cut_off, rival = under_way(player, "64 64", "64", seconds_left=8, scores=[0, 9])
    turn = mine(cut_off.poll())["turn"]
    player.clock.now += 8_000
    assert phase(wait(rival, GRACE_MS)) == "over"
    rival.post("start")
    player.clock.now += COUNTDOWN_MS
    late = cut_off.post("move", direction="left", turn=turn, clock="running")
    said = "Last race: Flying Reindeer won. You came 2nd."
    assert (late.status, late.attribute("data-last-race"), said in late.text) == (409, said, True)
    assert "2nd of 2" in cut_off.player.get("/ledger").text


def test_a_server_that_is_down_over_the_finish_costs_no_move(player):
    racers = under_way(player, "64 64", "32 32", seconds_left=8)
    turns = [mine(racer.poll())["turn"] for racer in racers]
    player.clock.now += 8_000 + 60_000
    for racer, turn in zip(racers, turns, strict=True):
        wait(racers[0], GRACE_MS // 2 - 500)
        racer.post("move", direction="left", turn=turn, clock="running")
        end = racer.post("show", clock="ended")
    assert (phase(end), each(end, "moves")) == ("over", ["121", "121"])


def test_a_racer_among_elves_is_waited_for_without_limit_and_has_a_line_meanwhile(player):
    room = rooms.racing("64 64", "64", now=player.clock.now, seconds_left=0.1, scores=[0, 9])
    racer, _ = seated(player, rooms.named(room, "", 1))
    turn = mine(racer.poll())["turn"]
    player.clock.now += 50 * 60_000
    assert "2nd of 2" in racer.player.get("/ledger").text
    assert phase(wait(racer, 2 * GRACE_MS)) == "running"
    racer.post("move", direction="left", turn=turn, clock="running")
    assert each(racer.post("show", clock="ended"), "status") == ["won", "lost"]
    assert [line.place for line in racer.player.records.ledger] == [1]


@pytest.mark.parametrize(("late_ms", "places"), [(2_000, [1, 2]), (GRACE_MS, [2, 1])])
def test_a_rival_who_opens_records_never_gets_a_place_that_late_moves_undo(player, late_ms, places):
    racers = cut_off, rival = under_way(player, "64 64", "64", seconds_left=1, scores=[0, 9])
    turn = mine(cut_off.poll())["turn"]
    rival.poll()
    player.clock.now += 1_000 + late_ms
    rival.player.get("/ledger")
    cut_off.post("move", direction="left", turn=turn, clock="running")
    assert [line.place for line in rival.player.records.ledger] == [1] * (places[1] == 1)
    for racer in (rival, cut_off, rival):
        racer.post("show", clock="ended")
    assert [racer.player.records.ledger[0].place for racer in racers] == places


def test_a_lone_racer_who_comes_back_without_scripts_gets_the_result(cookie_player):
    room = rooms.racing("64", "2", now=cookie_player.clock.now, seconds_left=1)
    racer, _ = seated(cookie_player, rooms.named(room, "", 1))
    racer.poll()
    cookie_player.clock.now += 60_000
    query = re.search(r'"refresh" content="\d+; url=([^"]+)', racer.look().html)[1]
    assert phase(racer.look(query)) == "over"


def test_a_stored_room_that_was_waiting_still_takes_the_moves(player):
    stored, code = STORED["closing room"], fresh_code()
    player.clock.now = stored["now"]
    player.app.config["ROOMS"].create(code, stored["text"], stored["now"])
    Racer(player, code, 1).post("move", direction="left", turn=stored["turn"], clock="running")
    assert each(wait(Racer(player, code, 2), GRACE_MS), "status") == ["won", "lost"]


def test_a_ledger_filled_by_a_fast_clock_still_gets_a_rooms_result(cookie_player):
    tomorrow = cookie_player.clock.now + DAY
    lines = [game_result(game_at(MAGIC, "64", seed), tomorrow) for seed in range(10, 20)]
    racer, _ = under_way(cookie_player, NEARLY_WON, "2")
    racer.player.hold({saved.RECORDS: saved.records_cookie(*lines)})
    racer.post("move", direction="left")
    assert racer.player.records.ledger[0].place == 1


def test_a_guest_without_scripts_is_not_told_that_cookies_are_blocked(player):
    guest = Racer(player, Racer(player).make().code)
    joined = guest.post("press", headers={}, do="join")
    address = joined.response.request.full_path
    pages = [joined, guest.player.get(address), Racer(player).player.get(address)]
    assert [page.attribute("data-notice") for page in pages] == [None] * 3


@pytest.mark.parametrize(
    ("method", "path", "field", "status"),
    [
        ("GET", "/room", "code", 404),
        ("POST", "/sprint/rooms", "name", 400),
        ("GET", "/transfer/", "link", 400),
        ("GET", "/analyse", "board", 400),
    ],
)
def test_no_long_text_is_normalised(cookie_player, monkeypatch, method, path, field, status):
    def normalize(form, text):
        assert len(text) <= 1_000
        return text

    for module in (
        "unicodedata",
        "game.web.saved.records.transfer",
        "game.web.pages.review.typed_board",
    ):
        monkeypatch.setattr(f"{module}.normalize", normalize)
    sent = {field: "a" + "\u0344" * 1_250 + "\u0316" * 1_250}
    where = {"data" if method == "POST" else "query_string": sent}
    assert cookie_player.client.open(path, method=method, **where).status_code == status
