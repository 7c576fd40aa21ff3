"""Race rooms over HTTP, in SQLite and in Redis."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from game.rules.modes import WORKSHOP
from game.rules.race import COUNTDOWN_MS, RACE_MS
from game.rules.results import LEDGER_LINES, game_result
from game.rules.room import SCREEN
from game.web.saved.rooms import sqlite_store
from game.web.saved.rooms.store import ROOM_MS
from tests import rooms, saved
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.web.client import HTMX, Answer, Player
from tests.web.racers import Racer, each, mine, seated, under_way


def test_a_whole_race_from_the_lobby_to_the_ledgers(player):
    host = Racer(player).make(head_start="64")
    guest, watcher = Racer(player, host.code), Racer(player, host.code)
    assert guest.post("join", head_start="256").status == 200
    host.post("elf", level="1")
    assert [board.split()[12] for board in each(watcher.look(), "board")] == ["64", "256", "0"]
    started = guest.post("start")
    assert (started.attribute("data-phase"), started.attribute("data-starts-in")) == (
        "countdown",
        "3000",
    )
    assert mine(host.post("move", direction="up"))["moves"] == "0"

    player.clock.now += COUNTDOWN_MS + 2_500
    moved = host.post("move", direction="up", turn=mine(host.look())["turn"])
    assert (each(moved, "moves"), moved.attribute("data-time-left")) == (["1", "0", "2"], "177500")
    assert (mine(moved), mine(guest.look())) == (moved.boards[0], guest.look().boards[1])
    assert "data-mine" not in watcher.look().html
    guest.post("move", direction="up")

    player.clock.now += RACE_MS
    pages = [racer.look() for racer in (host, guest, watcher)]
    assert len({str((each(page, "board"), each(page, "status"))) for page in pages}) == 1
    for racer, page in zip((host, guest), pages, strict=False):
        place = re.search(r"You came (\w+)", page.text)[1]
        assert f"Race: {place} of 3" in racer.player.get("/ledger").text
        assert racer.player.records.best("sprint") == 0
    assert not watcher.player.cookies


@pytest.mark.parametrize(
    ("boards", "said", "statuses"),
    [
        ((NEARLY_WON, "2"), "Gingerbread Man wins! The Crown ends the race!", ["won", "lost"]),
        ((NEARLY_LOST, rooms.DEADLOCK), "Nobody has a move left.", None),
        (("64", "64"), "First place is shared! Time is up. You came 1st.", ["draw", "draw"]),
    ],
)
def test_each_ending_is_told(player, boards, said, statuses):
    first, _ = under_way(player, *boards)
    player.clock.now += RACE_MS * ("Time" in said)
    over = first.post("move", direction="left")
    assert (over.attribute("data-phase"), said in over.text) == ("over", True)
    assert statuses in (None, each(over, "status"))
    assert over.text.count("Move Efficiency Rating") == 2


def test_a_rivals_move_never_makes_yours_stale_and_a_repeat_counts_once(player):
    first, second = under_way(player, "2", "2")
    turn = mine(first.look())["turn"]
    second.post("move", direction="down")
    answers = [first.post("move", direction="right", turn=turn, tab="a") for _ in range(2)]
    assert [(answer.status, mine(answer)["moves"]) for answer in answers] == [(200, "121")] * 2
    assert first.refusal("move", direction="down", turn=turn) == "stale"


def test_each_refusal_gives_its_reason(player):
    host, *_ = seated(player, rooms.lobby(0, 0, 1, 1, 1, 1))
    stranger, (alone,) = Racer(player, host.code), seated(player, rooms.lobby(0))
    assert stranger.refusal("join") == host.refusal("elf", level="1") == "room-full"
    assert host.refusal("join") == "already-seated"
    assert host.refusal("head-start", seat="2", head_start="64") == "not-your-seat"
    assert host.refusal("remove", seat="9") == "no-such-seat"
    assert alone.refusal("start") == "too-few"
    assert alone.refusal("remove") == "last-person"
    assert {stranger.refusal(action, level="1") for action in ("start", "elf", "remove")} == {
        "watching"
    }

    first, second = under_way(player, "2", "2")
    late = Racer(player, first.code)
    assert late.refusal("join") == first.refusal("start") == "already-started"
    assert late.refusal("move", direction="down") == "watching"
    theirs = mine(second.look())["turn"]
    for fields in ({"seat": "2"}, {"turn": theirs}):
        assert first.refusal("move", direction="down", **fields) == "not-your-seat"


def test_a_seat_cookie_needs_its_signature(player):
    first, _ = under_way(player, "2", "2")
    forged = first.player.cookies[rooms.SEATS].replace("=1.", "=2.")
    first.player.hold({rooms.SEATS: forged})
    assert first.refusal("move", direction="down") == "watching"


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("elf", {}),
        ("lock", {}),
        ("lock", {"locked": "1"}),
        ("treasure", {}),
        ("treasure", {"treasure": "2048"}),
        ("elf", {"level": "4"}),
        ("join", {"head_start": "3"}),
        ("move", {"direction": "2:up"}),
    ],
)
def test_a_malformed_field_is_a_400(player, action, fields):
    assert Racer(player).make().post(action, **fields).status == 400


names = st.sampled_from(
    [
        "direction",
        "directions",
        "level",
        "seat",
        "head_start",
        "turn",
        "do",
        "tab",
        "name",
        "next",
        "ask",
        "clock",
        "locked",
        "treasure",
    ]
)
texts = st.text(max_size=5) | st.sampled_from(
    ["up", "1", "2", "64", "start", "remove?seat=1", "yes", "running"]
)
actions = st.sampled_from(
    [
        "join",
        "elf",
        "remove",
        "head-start",
        "start",
        "move",
        "again",
        "press",
        "name",
        "leave",
        "skip",
        "lock",
        "treasure",
    ]
)


@given(
    st.lists(
        st.tuples(st.integers(0, 3), actions, st.dictionaries(names, texts, max_size=2)), max_size=4
    )
)
def test_no_request_breaks_a_room(cookie_site, requests):
    code = seated(cookie_site, rooms.lobby(0, 0))[0].code
    racers = [Racer(cookie_site, code, key) for key in (1, 2, SCREEN, None)]
    for sender, action, fields in requests:
        assert racers[sender].post(action, **fields).status in (200, 204, 400, 409)
    assert racers[0].look().boards


def test_a_code_is_typed_in_any_way(player):
    code = Racer(player).make().code
    for typed in (code.lower(), f" {code[:3]} {code[3:6]}-{code[6:]}."):
        assert (
            player.get("/room", query_string={"code": typed}).response.location == f"/room/{code}"
        )
        assert player.get(f"/room/{typed}").boards


@pytest.mark.parametrize("code", ["BBBBBBBBB", "<b>", "B" * 5000])
def test_an_unknown_room_says_so(player, code):
    lost = Racer(player, code)
    for answer in (lost.look(), lost.post("join"), lost.post("join", headers={})):
        assert (answer.status, "No room has that code" in answer.text) == (404, True)


def test_a_room_closes_an_hour_after_its_last_use_and_asking_for_news_is_none(player):
    host = Racer(player).make()
    for _ in range(2):
        player.clock.now += ROOM_MS - 1
        page = host.look()
    player.clock.now += ROOM_MS - 1
    assert host.look(f"?seen={page.attribute('data-version')}", headers=HTMX).status == 204
    player.clock.now += 1
    assert host.look().status == 404


def test_news_comes_only_when_there_is_some(player):
    first, second = under_way(player, "2", "2")
    seen = f"?seen={first.look().attribute('data-version')}"
    assert first.look(seen, headers=HTMX).status == 204
    second.post("move", direction="down")
    assert each(first.look(seen, headers=HTMX), "moves") == ["120", "121"]


@pytest.mark.parametrize(
    ("action", "second"), [("join", "room-full"), ("start", "already-started")]
)
def test_of_two_at_the_same_moment_one_comes_second(player, monkeypatch, action, second):
    racers = seated(player, rooms.lobby(0, 0, 1, 1, 1))
    slow, quick = racers[:2] if action == "start" else [Racer(player, racers[0].code) for _ in "ab"]
    store, answers = player.app.config["ROOMS"], []

    def overtaken(*arguments):
        monkeypatch.undo()
        with ThreadPoolExecutor() as another_thread:
            answers.append(another_thread.submit(quick.post, action).result())
        return store.replace(*arguments)

    monkeypatch.setattr(store, "replace", overtaken)
    refused = slow.post(action)
    assert (answers[0].status, refused.status, refused.attribute("data-notice")) == (
        200,
        409,
        second,
    )
    assert each(refused, "turn") == each(answers[0], "turn") == each(quick.look(), "turn")


def test_a_lost_answer_seats_nobody_twice(player):
    host = Racer(player).make()
    joins = [Racer(player, host.code).post("join", tab=tab) for tab in ["f" * 16, "bot"] * 2]
    assert [mine(answer)["turn"][0] for answer in joins] == list("2324")
    turn = mine(host.look())["turn"]
    added = [host.post("elf", level="2", turn=turn) for _ in range(2)][-1]
    assert len(added.boards) == 5
    assert len(host.post("elf", level="2", turn=mine(added)["turn"]).boards) == 6
    assert host.refusal("start", turn=turn) == "stale"


def test_a_rematch_waits_in_the_lobby_and_a_racer_who_missed_the_end_gets_their_line(player):
    first, second = under_way(player, NEARLY_WON, "2")
    first.post("move", direction="left")
    assert "1 racer isn’t back yet" in first.post("again").text
    assert "Race: 2nd of 2" in second.player.get("/ledger").text
    assert second.post("again").attribute("data-phase") == "lobby"
    assert "2 racers are here" in first.look().text
    assert "Gingerbread Man Host · Last race: 1st, with 2048" in second.look().text
    assert each(first.post("start"), "moves") == ["0", "0"]
    assert [len(racer.player.records.ledger) for racer in (first, second)] == [1, 1]


def test_the_ledger_finds_a_race_that_ran_out_unseen_and_erasing_gives_up_the_seat(player):
    first, _ = under_way(player, "64", "2")
    player.clock.now += RACE_MS
    assert "1st of 2" in first.player.get("/ledger").text
    first.player.client.post("/ledger/erase", data={"confirm": "yes"})
    assert "of 2" not in first.player.get("/ledger").text
    assert "data-mine" not in first.look().html


def test_a_second_room_does_not_cost_the_seat_in_the_first(player):
    host = Racer(player).make()
    first = host.code
    host.make().code = first
    assert mine(host.look())


def test_plain_forms_race_and_show_a_refusal_once(player):
    host = Racer(player).make()
    assert "A race needs two" in host.post("press", headers={}, do="start").text
    assert "A race needs two" not in host.look().text
    for do in ("elf?level=1", "head-start?head_start=128", "start"):
        host.post("press", headers={}, do=do)
    player.clock.now += COUNTDOWN_MS
    assert mine(host.post("press", headers={}, direction="up"))["moves"] == "1"


@pytest.mark.parametrize(
    ("host", "told", "origin", "warns"),
    [
        ("127.0.0.1:2048", "", "http://127.0.0.1:2048", True),
        ("localhost", "", "http://localhost", True),
        ("[::1]:8", "javascript:1/", "http://[::1]:8", True),
        ("192.168.1.5:2048", "", "http://192.168.1.5:2048", False),
        ("127.0.0.1:2048", "https://games.example/room/X", "https://games.example", False),
    ],
)
def test_the_invitation_has_the_players_address(cookie_player, host, told, origin, warns):
    code = Racer(cookie_player).make().code
    page = cookie_player.get(f"/room/{code}", headers={"Host": host, "HX-Current-URL": told})
    link = f"{origin}/room/{code}"
    assert (link in page.text, "can’t reach this address" in page.text) == (True, warns)
    strokes = [map(int, run) for run in re.findall(r"M(\d+) (\d+)\.5h(\d+)", page.html)]
    dark = {(x + n, y) for x, y, length in strokes for n in range(length)}
    rows = enumerate(segno.make_qr(link).matrix_iter())
    assert dark == {(x, y) for y, row in rows for x, square in enumerate(row) if square}


def test_with_nowhere_to_write_it_plays_and_says_why_rooms_are_off(tmp_path):
    (tmp_path / "file").touch()
    player = Player(data_dir=tmp_path / "file" / "data")
    player.open()
    assert player.play(1)["moves"] == "1"
    page, refused = player.open("sprint"), Answer(player.client.post("/sprint/rooms"))
    assert ("Race an elf" in page.text, refused.status) == (False, 503)
    assert all("Race rooms are off" in answer.text for answer in (page, refused))


def test_only_a_room_touches_the_store_and_one_that_cannot_open_is_a_503(tmp_path):
    player = Player(data_dir=tmp_path)
    for mode in ("sprint", "classic"):
        player.open(mode)
    player.play(1)
    player.get("/ledger")
    assert not list(tmp_path.iterdir())
    (tmp_path / sqlite_store.FILE).mkdir()
    refused = Answer(player.client.post("/sprint/rooms"))
    assert (refused.status, "unavailable" in refused.text) == (503, True)


def test_someone_who_joins_with_cookies_blocked_is_told(player):
    guest = Racer(player, Racer(player).make().code)
    assert "Cookies are blocked" not in guest.post("press", headers={}, do="join").text
    guest.player.client = player.app.test_client(use_cookies=False)
    assert "Cookies are blocked" in guest.post("press", headers={}, do="join").text


def test_a_race_that_a_racer_never_came_back_for_does_not_replace_their_line(player):
    first, absent = under_way(player, NEARLY_WON, "512")
    for action in ("move", "again", "start"):
        first.post(action, direction="left")
    player.clock.now += 2 * RACE_MS
    first.look()
    absent.player.get("/ledger")
    assert [line.standings[0].tile for line in absent.player.records.ledger] == [512]


def test_a_line_that_newer_games_have_pushed_off_the_ledger_stays_off(player):
    first, _ = under_way(player, NEARLY_WON, "2")
    first.post("move", direction="left")
    player.clock.now += 120_000
    games = [game_at(WORKSHOP, rooms.DEADLOCK, seed) for seed in range(LEDGER_LINES)]
    newer = [game_result(game, player.clock.now) for game in games]
    first.player.hold({saved.RECORDS: saved.records_cookie(*newer)}).get("/ledger")
    assert set(first.player.records.ledger) == set(newer)


@pytest.mark.parametrize(("rival", "phase"), [(0, "running"), (3, "over")])
def test_only_a_race_that_is_left_to_elves_can_be_skipped_and_it_ends_as_it_would(
    player, rival, phase
):
    room = rooms.racing(rooms.DEADLOCK, "2", now=player.clock.now)
    room = room._replace(seats=rooms.lobby(0, rival).seats)
    (skipping, _), (waiting, _) = seated(player, room), seated(player, room)
    skipped = skipping.post("skip")
    player.clock.now += RACE_MS
    assert skipped.attribute("data-phase") == phase
    assert each(skipped, "board") == each(waiting.look(), "board")


def test_the_way_in_takes_a_pasted_link_keeps_a_typo_and_lists_your_open_rooms(player):
    host = Racer(player).make()
    pasted = player.get("/room", query_string={"code": f"https://a.test/room/{host.code}?at=1"})
    assert pasted.response.location == f"/room/{host.code}"
    assert 'value="&lt;BCD"' in player.get("/room?code=<BCD").html
    assert f'href="/room/{host.code}"' in host.player.get("/room").html
    player.clock.now += ROOM_MS
    assert "your room" not in host.player.get("/room").text
