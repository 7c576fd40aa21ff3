"""Whatever the server or a proxy answers, nothing jams."""

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC, MAGIC
from tests import rooms
from tests.browser.plans import after
from tests.browser.screens import under_way

GAME = solo.new_game(CLASSIC, 3)
MOVES = ("left", "down", "right", "up")


@pytest.mark.full
@pytest.mark.parametrize(("fault", "tries"), [("garble", 1), ("crash", 3)])
def test_a_batch_that_the_game_cannot_take_is_given_up_and_owned_up_to(
    far_tab, proxy, fault, tries
):
    proxy.outage, proxy.outage_path = fault, "/move"
    far_tab.open("/", GAME).burst(*MOVES)
    far_tab.expect_notice("The server went wrong, so 4 moves here didn’t count.")
    far_tab.expect_position(GAME.position)
    assert [path for path, _ in proxy.posts].count("/classic/move") == tries
    proxy.outage = None
    far_tab.key("down")
    assert far_tab.saved_game(CLASSIC) == after(GAME, "down")
    expect(far_tab.page.locator("#unsaved")).to_be_hidden()


@pytest.mark.full
def test_a_500_that_passes_costs_nothing_even_after_an_outage(far_tab, proxy):
    proxy.faults.extend(["502", "502", "crash", "crash"])
    far_tab.open("/", GAME).burst(*MOVES)
    assert far_tab.saved_game(CLASSIC) == after(GAME, *MOVES)


def test_the_games_error_for_a_press_is_shown(either_tab, proxy):
    proxy.faults.append("garble")
    either_tab.open("/", GAME).key("t")
    either_tab.expect_notice("Send turn only once")
    either_tab.key("t")
    expect(either_tab.page.locator("[data-hint]")).to_be_visible()


@pytest.mark.full
def test_one_modes_trouble_holds_up_no_other(far_tab, proxy):
    proxy.outage, proxy.outage_path = "404", "/classic/move"
    far_tab.open("/", GAME, magic := under_way(MAGIC)).burst(*MOVES)
    far_tab.open("/magic").expect_banner("4 moves not saved yet")
    far_tab.burst("left", "KeyT")
    expect(far_tab.page.locator("[data-hint]")).to_be_visible()
    far_tab.expect("turn", after(magic, "left").turn)
    proxy.outage = None
    assert far_tab.saved_game(CLASSIC) == after(GAME, *MOVES)


def test_refusals_pass_a_proxy_that_replaces_error_pages(either_tab, proxy):
    tab, proxy.intercepts = either_tab, True
    tab.open("/", GAME).context.clear_cookies()
    tab.key("t")
    tab.expect_notice("Your game couldn’t be found")
    assert tab.saved_game(CLASSIC).position.board == tab.tiles()
    tab.enter(rooms.put(rooms.lobby(0)), 1).button("Start race").click()
    tab.expect_notice("A race needs two")


def test_an_answer_that_a_proxy_has_added_to_is_still_the_games(either_tab, proxy):
    proxy.decorates = True
    either_tab.open("/", GAME).burst(*MOVES)
    either_tab.expect("turn", after(GAME, *MOVES).turn)
    expect(either_tab.page.locator("main script")).to_have_count(0)


@pytest.mark.full
@pytest.mark.parametrize("ahead", [True, False], ids=["ahead", "htmx"])
def test_an_address_with_a_password_in_it_plays(new_tab, proxy, ahead):
    proxy.password = "elf:secret"
    tab = new_tab(proxy.url.replace("//", "//elf:secret@"), ahead=ahead, offline_copy=ahead)
    tab.open("/classic", GAME).burst(*MOVES, "KeyT")
    expect(tab.page.locator("[data-hint]")).to_be_visible()
    assert tab.saved_game(CLASSIC).position == after(GAME, *MOVES).position
    if ahead:
        tab.kept_offline(f"{proxy.url}/classic")
        proxy.outage = "502"
        tab.page.reload()
        tab.expect_position(after(GAME, *MOVES).position)


@pytest.mark.full
def test_someone_elses_page_opens_the_offline_copy_and_a_200_can_still_be_loaded(new_tab, proxy):
    tab = new_tab(proxy.url, offline_copy=True).open("/classic", GAME).kept_offline("/classic")
    for proxy.outage in ("404", "200"):
        tab.page.reload()
        tab.expect_banner("Offline")
        tab.expect_position(GAME.position)
    tab.page.get_by_role("link", name="Try again").click()
    expect(tab.page.get_by_text("Bad Gateway")).to_be_visible()


def test_a_browser_with_no_web_audio_plays_in_silence(tab):
    tab.before_each_page("delete window.AudioContext; delete Navigator.prototype.vibrate")
    tab.open("/", game := under_way(CLASSIC)).menu("Sound").click()
    tab.key("Escape")
    tab.key("left")
    assert tab.saved_game(CLASSIC) == after(game, "left")
