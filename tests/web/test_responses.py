"""The table of answers in docs/http.md."""

import pytest

from game.rules import solo
from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from tests.boards import DOWN, LEFT, NEARLY_WON, game_at
from tests.web.client import HTMX, Answer, Player


def test_a_first_visit_deals_a_game_that_stays(player):
    first = player.get("/")
    assert first.tiles.count(0) == 14
    assert [first[name] for name in ("score", "moves", "status", "best")] == [
        "0",
        "0",
        "playing",
        "0",
    ]
    assert player.open("classic").boards == first.boards


def test_every_game_has_a_seed_of_its_own(player):
    player.open()
    assert len({player.post("new-game")["turn"] for _ in range(5)}) == 5


def test_a_batch_is_applied_in_order_and_answered_with_the_fragment(player):
    game = game_at(CLASSIC, ". 2 2 8")
    player.sit_at(game)
    answer = player.move("left", "down")
    assert answer.tiles == solo.move(solo.move(game, LEFT)[0], DOWN)[0].position.board
    assert answer.html.startswith('<div id="game"')
    assert answer.html.count("data-tile=") == 16 - answer.tiles.count(0)


def test_a_blocked_move_changes_nothing_and_writes_no_cookie(player):
    before = player.sit_at(game_at(CLASSIC, "2 4"))
    answer = player.move("left")
    assert (answer.status, answer["turn"], answer.cookies) == (200, before["turn"], {})
    assert answer.attribute("data-said") == "Can’t move left."


@pytest.mark.parametrize(
    ("action", "fields"),
    [("move", {"direction": ["down"]}), ("undo", {}), ("freeze", {"cell": 0}), ("new-game", {})],
)
def test_a_repeat_is_not_applied_again(player, action, fields):
    player.sit_at(game_at(MAGIC, ". 2 4"))
    turn = player.move("left")["turn"]
    first = player.post(action, turn=turn, **fields)
    again = player.post(action, turn=turn, **fields)
    assert first["turn"] != turn
    assert (again.status, again["turn"], again["board"]) == (200, first["turn"], first["board"])


@pytest.mark.parametrize(
    "other", [{"direction": "right", "tab": "a"}, {"direction": "left", "tab": "b"}]
)
def test_a_stale_turn_gets_the_current_board(player, other):
    turn = player.sit_at(game_at(CLASSIC, ". 2 4"))["turn"]
    current = player.move("left", tab="a")
    stale = player.post("move", turn=turn, **other)
    assert (stale.status, stale["turn"]) == (409, current["turn"])
    assert "out of date" in stale.text


def test_a_script_may_leave_out_the_turn(player):
    fields = {"head_start": 64, "seed": 1}
    started = Answer(player.client.post("/workshop/new-game", data=fields, headers=HTMX))
    assert (started.status, started.tiles[12]) == (200, 64)
    moved = player.client.post("/workshop/move", data={"direction": ["up", "right"]}, headers=HTMX)
    assert Answer(moved)["moves"] == "2"


@pytest.mark.parametrize(
    ("mode", "action", "fields", "reason"),
    [
        ("classic", "undo", {}, "no move to take back"),
        ("classic", "continue", {}, "part of this mode"),
        ("classic", "new-game", {"head_start": 64}, "part of this mode"),
        ("workshop", "undo", {}, "part of this mode"),
        ("workshop", "freeze", {"cell": 0}, "part of this mode"),
        ("workshop", "continue", {}, "once you make the Crown"),
        ("magic", "freeze", {"cell": 9}, "not an empty cell"),
        ("magic", "swap", {"cell": [0, 0]}, "different values"),
        ("sprint", "undo", {}, "part of this mode"),
        ("sprint", "hint", {}, "part of this mode"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(player, mode, action, fields, reason):
    player.sit_at(*(game_at(each, "2 4") for each in (CLASSIC, WORKSHOP, MAGIC)))
    before = player.open(mode)
    answer = player.post(action, **fields)
    assert (answer.status, answer.boards, answer.cookies) == (409, before.boards, {})
    assert reason in answer.text
    assert reason in player.post(action, headers={}, **fields).text


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_long_game_is_replaced_only_when_confirmed(player, headers):
    before = player.sit_at(game_at(WORKSHOP, "2 4", moves=10))
    asked = player.post("new-game", headers, head_start=128)
    assert (asked.status, asked["turn"]) == (409 if headers else 200, before["turn"])
    assert "Start a new game?" in asked.text
    assert 'name="head_start" value="128">' in asked.html
    assert player.post("new-game", headers, head_start=128, confirm="yes").tiles[12] == 128


def test_without_htmx_a_move_leads_back_to_the_page(player):
    player.sit_at(game_at(CLASSIC, NEARLY_WON))
    response = player.client.post("/classic/move", data={"direction": "left"})
    assert (response.status_code, response.location) == (303, "/classic")
    assert "Final score 2,048" in player.open().text


def test_a_game_that_is_gone_is_replaced_with_the_reason(player):
    player.open()
    player.client.delete_cookie(player.cookie_of("classic"))
    answer = player.move("left")
    assert (answer.status, answer["moves"]) == (409, "0")
    assert "couldn’t be found" in answer.text
    assert player.move("left", "right").status == 200


def test_a_player_who_blocks_cookies_is_told_and_not_dealt_board_after_board(player):
    player.client = player.app.test_client(use_cookies=False)
    player.open()
    answers = [player.move("left", headers={}) for _ in range(3)]
    assert all("Cookies are blocked" in answer.text for answer in answers)
    assert len({answer["board"] for answer in answers}) == 1


def test_each_mode_keeps_its_own_game(player):
    turns = {}
    for mode in ("classic", "workshop", "magic"):
        player.open(mode)
        turns[mode] = player.play(3)["turn"]
    assert {mode: player.open(mode)["turn"] for mode in turns} == turns


def test_the_host_chooses_what_the_root_opens():
    assert "2048 Christmas: Magic" in Player(default_mode="magic").get("/").text


def test_an_old_address_cannot_leave_a_player_told_that_cookies_are_blocked(player):
    player.get("/classic?notice=gone")
    assert "blocked" not in player.get("/classic?notice=gone").text
