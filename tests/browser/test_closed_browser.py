"""What the page showed as finished, or as a best, is there on the next visit."""

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, FREE, MAGIC, WORKSHOP
from game.web.saved.records.transfer import link_in, read_transfer
from tests import saved
from tests.boards import NEARLY_LOST
from tests.browser.plans import after
from tests.browser.screens import CROWNING, under_way
from tests.servers import wait_until

KEEP_OFF = saved.records_cookie(keep="no")


@pytest.fixture
def far_tab(far_tab):
    """With Keep off, which is when closing the browser can cost something."""
    return far_tab.hold(records=KEEP_OFF)


def records_of(tab):
    tab.answered()
    return saved.records_in(tab.cookie(saved.RECORDS)["value"])


def ride(tab, proxy, *keys):
    """These keys with no network, and then the browser is closed. Returns the score."""
    proxy.outage = "drop"
    tab.burst(*keys)
    score = int(tab.data("score"))
    tab.close_the_browser()
    proxy.outage = None
    return score


def test_by_default_a_game_and_its_unsent_moves_are_there_on_the_next_visit(new_tab, proxy):
    tab = new_tab(proxy.url).open("/", game := under_way(CLASSIC))
    ride(tab, proxy, "left", "right")
    assert tab.open("/").saved_game(CLASSIC).position == after(game, "left", "right").position


@pytest.mark.parametrize("path", ["/classic", "/ledger", "/magic"])
def test_a_game_finished_offline_counts_once_on_whatever_page_is_opened_next(far_tab, proxy, path):
    far_tab.open("/classic", under_way(CLASSIC, NEARLY_LOST))
    score = ride(far_tab, proxy, "left")
    far_tab.open(path)
    if path == "/ledger":
        expect(far_tab.page.locator(".to-review")).to_be_visible()
    far_tab.answered()
    far_tab.open("/classic").expect("best", score)
    expect(far_tab.page.locator("#notice")).to_be_empty()
    assert records_of(far_tab).totals(CLASSIC) == ({128: 1}, score)


def test_the_unfinished_game_after_it_goes(far_tab, proxy):
    game = under_way(MAGIC, NEARLY_LOST)._replace(undos_used=3, spent={"swap": 2})
    ride(far_tab.open("/magic", game), proxy, "left", "KeyN", "left", "right")
    assert far_tab.open("/magic").saved_game(MAGIC).position.moves == 0
    assert [line.tokens for line in records_of(far_tab).ledger] == [5]


def test_an_unfinished_game_alone_goes(far_tab, proxy):
    ride(far_tab.open("/", under_way(CLASSIC)), proxy, "left", "right")
    assert far_tab.open("/").saved_game(CLASSIC).position.moves == 0
    far_tab.expect("moves", 0)


@pytest.mark.parametrize(("mode", "best"), [(FREE, "free-4"), (WORKSHOP, "workshop-endless")])
def test_a_best_that_followed_the_score_offline_stays(far_tab, proxy, mode, best):
    far_tab.open(f"/{mode.name}", under_way(mode, CROWNING, endless=True))
    score = ride(far_tab, proxy, "left", "right", "up", "left")
    assert far_tab.open(f"/{mode.name}").saved_game(mode).position.moves == 0
    assert records_of(far_tab).best(best) == score


@pytest.mark.full
def test_keep_turned_on_offline_keeps_every_game(far_tab, proxy):
    games = under_way(CLASSIC), under_way(MAGIC)
    far_tab.open("/magic", *games).open("/classic").settings()
    proxy.outage = "drop"
    far_tab.keep.check()
    far_tab.button("Done").click()
    ride(far_tab, proxy, "left")
    assert far_tab.open("/classic").saved_game(CLASSIC) == after(games[0], "left")
    far_tab.close_the_browser()
    far_tab.open("/magic").expect_position(games[1].position)


@pytest.mark.full
def test_keep_turned_off_offline_ends_every_game_and_later_ones_count(new_tab, proxy):
    games, tab = (under_way(CLASSIC), under_way(FREE)), new_tab(proxy.url, offline_copy=True)
    tab.open("/free", *games, records=saved.records_cookie(keep="yes")).open("/classic")
    tab.kept_offline("/classic").settings()
    proxy.outage = "drop"
    tab.keep.uncheck()
    tab.close_the_browser()
    tab.open("/classic").expect("moves", 0)
    tab.burst("left", "right", "up", "down")
    board, proxy.outage = tab.tiles(), None
    assert tab.saved_game(CLASSIC).position.board == board
    assert tab.saved_game(FREE).position.moves == 0


@pytest.mark.full
def test_games_of_several_modes_arrive_in_the_order_of_play_before_a_link_is_made(new_tab, proxy):
    tab = new_tab(proxy.url, offline_copy=True).hold(records=KEEP_OFF)
    games = under_way(WORKSHOP, NEARLY_LOST), under_way(CLASSIC, NEARLY_LOST)._replace(seed=5)
    tab.open("/classic", *games).kept_offline("/classic").open("/workshop").kept_offline(
        "/workshop"
    )
    proxy.outage = "drop"
    tab.key("left")
    ride(tab.open("/classic"), proxy, "left")
    with tab.page.expect_response(lambda answer: "/classic/move" in answer.url):
        tab.open("/transfer")
    link = tab.page.locator(".transfer .small")
    wait_until(lambda: _in_the_link(link.inner_text()).best("classic"), "the link to hold both")
    expect(tab.open("/ledger").page.locator(".games li").first).to_contain_text("Classic")


def _in_the_link(address):
    return read_transfer(link_in(address), saved.SIGNER)


def test_another_tab_offline_shows_the_best_that_this_one_has_set(far_tab, proxy):
    other = far_tab.open("/", under_way(CLASSIC, NEARLY_LOST)).beside().open("/")
    proxy.outage = "drop"
    far_tab.key("left")
    far_tab.expect_banner("1 move not saved yet")
    other.key("right")
    other.expect("best", 15_248)


@pytest.mark.full
def test_reopened_while_still_offline_the_page_shows_the_best_and_delivers_later(new_tab, proxy):
    tab = new_tab(proxy.url, offline_copy=True)
    tab.open("/", under_way(CLASSIC, NEARLY_LOST), records=KEEP_OFF)
    ride(tab.kept_offline("/classic"), proxy, "left", "KeyN")
    proxy.outage = "drop"
    expect(tab.open("/").page.locator("#best dd")).to_have_text("15,248")
    proxy.outage = None
    assert records_of(tab).best("classic") == 15_248


def test_a_game_finished_while_the_server_lost_it_counts(far_tab, proxy):
    far_tab.open("/", under_way(CLASSIC, NEARLY_LOST))
    far_tab.context.clear_cookies(name=saved.cookie_name("classic"))
    far_tab.key("left")
    assert records_of(far_tab).best("classic") == 15_248
    far_tab.expect("status", "lost")
