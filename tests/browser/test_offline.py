"""The service worker opens the solo pages with no server."""

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from tests import saved
from tests.boards import NEARLY_LOST, game_at
from tests.browser.plans import after
from tests.browser.screens import CROWNING, under_way
from tests.servers import game_server, wait_until

GAME = solo.new_game(CLASSIC, 3)
COPY = """async () =>
  (await caches.match("/classic/offline", { ignoreSearch: true }))?.text() ?? ''"""
HELD = """async () => [
  ...Object.keys(localStorage), ...await caches.keys(), document.cookie,
  ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
].filter(Boolean)"""


@pytest.fixture
def tab(new_tab, proxy):
    return new_tab(proxy.url, offline_copy=True)


def open_way(tab):
    return next(way for way in ("left", "right", "up") if tab.data(way))


@pytest.mark.full
@pytest.mark.parametrize("base", ["", "/games/2048"])
def test_with_the_server_stopped_a_game_ends_another_begins_and_the_page_reloads(new_tab, base):
    game = under_way(CLASSIC, NEARLY_LOST)
    with game_server(BASE_PATH=base) as server:
        tab = new_tab(server.url, offline_copy=True)
        tab.hold(game, path=base or "/").open(f"{base}/")
        tab.kept_offline(f"{base}/classic")
        server.kill()
        tab.key("left")
        expect(tab.page.locator("#result")).to_contain_text("Game over")
        tab.page.get_by_role("link", name="Review").click()
        tab.expect_notice("That needs the server")
        tab.button("New game").click()
        tab.key(open_way(tab))
        board = tab.tiles()
        tab.page.reload()
        tab.expect_banner("2 moves not saved yet")
        assert tab.drawn() == tab.tiles() == board
        server.start()
        assert tab.saved_game(CLASSIC).position.board == board
        tab.expect("best", game.position.score.total)
        assert tab.open(f"{base}/").tiles() == board


def test_every_solo_mode_opens_once_one_is_played_and_only_a_cookie_holds_the_best(tab, proxy):
    best = under_way(CLASSIC, NEARLY_LOST)
    tab.open("/", best, records=saved.records_cookie(theme="dark")).key("left")
    tab.kept_offline("/classic", "/workshop", "/magic").button("New game").click()
    tab.answered()
    proxy.outage = "502"
    answer = tab.page.reload()
    assert answer.headers["content-security-policy"].startswith("default-src 'self'")
    assert "15,248" not in answer.text() + tab.page.evaluate("JSON.stringify(localStorage)")
    assert "15248" not in answer.text() + tab.page.evaluate("JSON.stringify(localStorage)")
    expect(tab.page.locator("#best dd")).to_have_text("15,248")

    tab.menu("Workshop").click()
    tab.page.wait_for_url("**/workshop")
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert tab.page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    tab.key(open_way(tab))
    board = tab.tiles()
    proxy.outage = None
    assert tab.saved_game(WORKSHOP).position.board == board


def test_the_line_above_the_board_stays_true_past_the_crown(far_tab, proxy):
    far_tab.open("/workshop", under_way(WORKSHOP, CROWNING))
    proxy.outage = "drop"
    far_tab.burst("left", "Enter", "right")
    expect(far_tab.page.locator(".aim")).to_have_text("Aim for 4096 North Pole Treasury")


@pytest.mark.full
def test_a_page_that_has_no_copy_leads_back_to_a_game(tab, proxy):
    tab.open("/", GAME).kept_offline("/classic")
    proxy.outage = "drop"
    tab.open("/ledger").expect_notice("That needs the server")
    tab.expect_position(GAME.position)
    assert tab.page.goto(f"{tab.url}/classic").from_service_worker
    proxy.outage = None
    assert not tab.page.goto(f"{tab.url}/another-app").from_service_worker


@pytest.mark.full
def test_while_the_server_answers_the_page_is_its_own_and_nothing_else_is_fetched(tab, proxy):
    tab.open("/", GAME).kept_offline("/classic")
    proxy.bytes_by_path.clear()
    tab.open("/classic", after(GAME, "left")).expect_position(after(GAME, "left").position)
    tab.page.wait_for_load_state("networkidle")
    assert list(proxy.bytes_by_path) == ["/classic"]


@pytest.mark.full
@pytest.mark.parametrize("keep", ["yes", "no"])
def test_after_the_browser_has_closed_only_a_kept_game_goes_on(tab, proxy, keep):
    game = under_way(CLASSIC)
    other = saved.records_cookie(keep="no" if keep == "yes" else "yes")
    tab.open("/", game, records=other).kept_offline("/classic")
    tab.open("/rules").settings()
    tab.page.get_by_label("Keep my games").set_checked(keep == "yes")
    wait_until(lambda: f'data-keep="{keep}"' in tab.page.evaluate(COPY), "the new copy")
    tab.close_the_browser()
    proxy.outage = "drop"
    tab.open("/").key(open_way(tab))
    tab.expect("moves", 913 if keep == "yes" else 1)
    board, proxy.outage = tab.tiles(), None
    assert tab.saved_game(CLASSIC).position.board == board


@pytest.mark.full
def test_erasing_clears_the_browsers_storage_and_nobody_elses(tab):
    tab.open("/", game_at(CLASSIC, ". 2")).key("left")
    tab.kept_offline("/classic", "/workshop", "/magic")
    tab.page.evaluate("localStorage.theirs = 1, caches.open('theirs').then(() => 0)")
    tab.open("/ledger").button("Erase all my data").click()
    with tab.page.expect_navigation():
        tab.button("Yes, erase it all").click()
    wait_until(lambda: tab.page.evaluate(HELD) == ["theirs", "theirs"], "the storage to clear")


def test_on_plain_http_an_open_page_plays_on(new_tab, proxy):
    tab = new_tab(f"http://game.test:{proxy.server_port}", offline_copy=True).open("/", GAME)
    proxy.outage = "drop"
    tab.burst("left", "down")
    tab.menu("Magic").click()
    tab.expect_notice("That needs the server")
    proxy.outage = None
    assert tab.saved_game(CLASSIC) == after(GAME, "left", "down")


@pytest.mark.full
def test_a_game_dealt_offline_does_not_replace_a_long_one_that_the_page_never_saw(tab, proxy):
    game = under_way(CLASSIC)
    tab.open("/", game).kept_offline("/classic").open("/rules").page.evaluate(
        "localStorage.clear()"
    )
    proxy.outage = "drop"
    tab.open("/").key(open_way(tab))
    proxy.outage = None
    tab.expect_notice("1 move here didn’t count")
    assert tab.drawn() == tab.saved_game(CLASSIC).position.board == game.position.board
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.full
def test_a_page_that_hangs_is_given_up_so_that_it_cannot_deal_a_game_later(tab, proxy):
    tab.open("/", GAME).kept_offline("/classic")
    proxy.outage = "hang"
    tab.open("/classic").expect_position(GAME.position)
    assert wait_until(lambda: "/classic" in proxy.given_up, "the page's request to close")


@pytest.mark.full
@pytest.mark.parametrize(
    ("refusal", "ending"), [("302", (200, "healthz")), ("401", (401, "classic"))]
)
def test_a_sign_in_proxy_is_not_hidden_behind_the_offline_page(tab, proxy, refusal, ending):
    tab.open("/", GAME).kept_offline("/classic")
    proxy.outage = refusal
    answer = tab.page.goto(f"{tab.url}/classic")
    assert (answer.status, answer.url.rpartition("/")[2]) == ending


@pytest.mark.full
def test_the_worker_comes_after_its_files_so_that_an_older_one_makes_way(tab):
    tab.before_each_page("""const register = navigator.serviceWorker.register;
      navigator.serviceWorker.register = async function (...told) {
        self.wasKept ??= Boolean(await caches.match("/classic/offline", { ignoreSearch: true }));
        return register.apply(this, told);
      };""")
    assert tab.open().kept_offline("/classic").page.evaluate("wasKept")


@pytest.mark.full
def test_a_mode_that_is_turned_off_leaves_the_copy_and_its_moves_wait(new_tab):
    game = under_way(WORKSHOP)
    with game_server() as server:
        tab = new_tab(server.url, offline_copy=True).open("/classic", game, GAME)
        tab.key("left")
        tab.kept_offline("/classic", "/workshop").open("/workshop")
        server.kill()
        tab.key("left")
        tab.page.goto("about:blank")
        server.env["MODES"] = "classic"
        server.start()
        tab.open("/classic").key("down")
        assert tab.saved_game(CLASSIC) == after(GAME, "left", "down")
        wait_until(lambda: not tab.page.evaluate(COPY.replace("classic", "workshop")), "it to go")
        wait_until(lambda: 'href="/workshop"' not in tab.page.evaluate(COPY), "the new copy")
        server.kill()
        server.env["MODES"] = ""
        server.start()
        assert tab.open("/workshop").saved_game(WORKSHOP) == after(game, "left")


@pytest.mark.full
def test_a_page_that_the_worker_passes_on_keeps_its_referrer(tab):
    tab.open("/classic").kept_offline("/classic")
    assert tab.open("/rules").page.locator("[data-tapped]").count() == 0
    with tab.context.expect_event("request", lambda sent: sent.service_worker) as passed_on:
        tab.menu("Records").click()
    assert passed_on.value.all_headers()["referer"] == f"{tab.url}/rules"
