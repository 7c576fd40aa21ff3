"""No input is lost, repeated or reordered, whatever the network does."""

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC
from tests.browser.plans import after, living_plan, paced
from tests.browser.proxy import Proxy
from tests.browser.screens import under_way
from tests.browser.tab import centre, stroke
from tests.servers import game_server, wait_until

GAME = solo.new_game(CLASSIC, 3)
MOVES = ("left", "down", "right", "down", "left")


def press(tab, *directions):
    for direction in directions:
        tab.key(direction)


@pytest.mark.parametrize("round_trip", [0, 150, 400])
def test_200_fast_mixed_inputs_end_on_the_same_game(far_tab, proxy, round_trip):
    plan = living_plan(GAME, 200, undos=5)
    far_tab.open("/", GAME)
    proxy.round_trip_ms = round_trip
    spots = {name: centre(far_tab.pad(name)) for name in ("up", "down", "left", "right")}
    middle, undo = centre(far_tab.board()), centre(far_tab.button("Undo"))
    for index, each in enumerate(paced(plan, per_second=20)):
        if each == "undo":
            far_tab.page.mouse.click(*undo)
        elif index % 5 == 0:
            far_tab.touch(stroke(middle, each))
        elif index % 5 == 2:
            far_tab.touch([spots[each]])
        else:
            far_tab.key(each)
    far_tab.at_rest()
    far_tab.expect_position(after(GAME, *plan).position)
    assert far_tab.drawn() == far_tab.tiles()


def test_moves_pressed_meanwhile_go_together_in_the_next_request(far_tab, proxy):
    far_tab.open("/", GAME)
    proxy.gate.clear()
    plan = living_plan(GAME, 40)
    far_tab.burst(*plan)
    proxy.gate.set()
    far_tab.answered()
    assert [body.count("direction=") for _, body in proxy.posts] == [1, 32, 7]
    far_tab.expect_position(after(GAME, *plan).position)


@pytest.mark.parametrize("fault", ["drop", "lose", "cut", "502", "hang"])
def test_a_fault_loses_nothing_and_repeats_nothing(far_tab, proxy, fault):
    far_tab.open("/", GAME)
    proxy.gate.clear()
    proxy.faults.extend([fault] if fault == "hang" else [fault, fault, None, fault])
    far_tab.burst(*MOVES)
    proxy.gate.set()
    far_tab.answered()
    assert not proxy.faults
    far_tab.expect_position(after(GAME, *MOVES).position)
    expect(far_tab.page.locator("#notice")).to_be_hidden()


def test_in_an_outage_the_board_stays_and_presses_are_not_collected_blind(far_tab, proxy):
    far_tab.open("/", GAME)
    proxy.outage = "502"
    press(far_tab, "down")
    far_tab.expect_notice("Reconnecting")
    press(far_tab, "right", "up")
    assert far_tab.tiles() == GAME.position.board
    assert "Bad Gateway" not in far_tab.page.content()
    proxy.outage = None
    far_tab.answered()
    far_tab.expect_position(after(GAME, "down").position)


def test_a_server_restart_needs_no_reload(new_tab, tmp_path):
    with game_server(SECRET_KEY="", DATA_DIR=tmp_path) as server, Proxy(server.port) as proxy:
        tab = new_tab(proxy.url).open("/")
        server.kill()
        direction = next(way for way in ("left", "right", "up") if tab.data(way))
        press(tab, direction)
        tab.expect_notice("Reconnecting")
        server.start()
        tab.expect("moves", 1)


def test_leaving_by_a_link_waits_for_the_moves_under_way(far_tab, proxy):
    far_tab.open("/", GAME)
    proxy.round_trip_ms = 200
    press(far_tab, *MOVES)
    far_tab.page.get_by_role("link", name="Magic").click()
    far_tab.page.wait_for_url("**/magic")
    far_tab.open("/").expect_position(after(GAME, *MOVES).position)


def test_a_hidden_tab_starts_no_request(far_tab, proxy):
    far_tab.open("/", under_way(CLASSIC))
    far_tab.set_hidden(True)
    press(far_tab, "left")
    far_tab.page.evaluate("fetch('/healthz').then((answer) => answer.text())")
    assert not proxy.posts
    far_tab.set_hidden(False)
    wait_until(lambda: proxy.posts, "the move")
    far_tab.expect("moves", 913)


@pytest.mark.parametrize("path", ["/classic", "/magic", "/sprint", "/rules"])
def test_no_request_leaves_the_origin_or_fails(tab, path):
    answers = []
    tab.page.on("response", lambda answer: answers.append((answer.url, answer.status)))
    tab.page.on("requestfailed", lambda request: answers.append((request.url, None)))
    tab.open(path)
    assert {(url.startswith(tab.url), status) for url, status in answers} == {(True, 200)}
