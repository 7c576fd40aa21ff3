"""Unsent input outlives the page, and meets other tabs and bad storage."""

import json

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from tests.boards import NEARLY_LOST, game_at, swap
from tests.browser.plans import after, to_the_end
from tests.browser.screens import under_way
from tests.servers import ROOT, wait_until

GAME = solo.new_game(CLASSIC, 3)
MOVES = ("left", "down", "right")
STORED = json.loads((ROOT / "tests/released/formats/browser-1.json").read_text())
REFUSE = "Storage.prototype.{} = () => {{ throw new DOMException('No.'); }}"


def cut_off(tab):
    """This tab's POSTs fail until it is `reconnect`ed. Pages still open."""
    tab.page.route("**/*", lambda r: r.abort() if r.request.method == "POST" else r.continue_())
    return tab


def reconnect(tab):
    tab.page.unroute_all(behavior="ignoreErrors")
    return tab


def test_a_last_move_and_its_best_survive_a_reload(tab):
    game = under_way(CLASSIC, NEARLY_LOST)
    cut_off(tab).open("/", game).key("left")
    tab.page.reload()
    tab.expect("status", "lost")
    tab.expect_unsent(1)
    reconnect(tab).answered()
    assert tab.open("/").data("best") == str(game.position.score.total)


@pytest.mark.full
def test_another_modes_page_delivers_it(tab):
    cut_off(tab).open("/", GAME).burst(*MOVES)
    tab.menu("Magic").click()
    tab.page.wait_for_url("**/magic")
    tab.expect_banner("3 moves not saved yet")
    assert reconnect(tab).saved_game(CLASSIC) == after(GAME, *MOVES)


@pytest.mark.full
def test_after_a_closed_tab_the_ledger_delivers_the_game_and_shows_it(tab):
    cut_off(tab).open("/workshop", game_at(WORKSHOP, NEARLY_LOST)).key("left")
    tab.page.close()
    expect(tab.beside().open("/ledger").page.locator(".games li")).to_have_count(1)


@pytest.mark.full
def test_a_tab_that_is_left_delivers_for_one_that_closes(tab):
    other = cut_off(tab.open("/magic").beside()).open("/", GAME)
    other.burst(*MOVES)
    tab.expect_unsent(3)
    other.page.goto("about:blank")
    assert tab.saved_game(CLASSIC) == after(GAME, *MOVES)


@pytest.mark.full
def test_two_tabs_deliver_an_input_once(far_tab, proxy):
    cut_off(far_tab).open("/", GAME).burst(*MOVES)
    second = far_tab.beside().open("/")
    second.expect_position(after(GAME, *MOVES).position)
    second.answered()
    far_tab.expect_unsent(0)
    reconnect(far_tab).key("up")
    assert far_tab.saved_game(CLASSIC) == after(GAME, *MOVES, "up")
    assert [body.count("direction=") for _, body in proxy.posts] == [3, 1]


@pytest.mark.full
def test_a_game_that_went_on_elsewhere_stands_and_the_loss_is_told(tab):
    cut_off(tab).open("/", GAME).burst(*MOVES)
    tab.hold(after(GAME, "up"))
    reconnect(tab).expect_notice("3 moves here didn’t count")
    tab.expect_position(after(GAME, "up").position)
    tab.key("down")
    assert tab.saved_game(CLASSIC) == after(GAME, "up", "down")
    assert tab.drawn() == tab.tiles()


@pytest.mark.full
def test_what_needs_the_server_says_so_and_costs_nothing(far_tab, proxy):
    game = after(under_way(MAGIC), "left")
    far_tab.open("/magic", game)
    proxy.outage = "drop"
    for name in ("Hint", "Freeze", "Swap", "Broom", "Records"):
        far_tab.page.locator("#notice").evaluate("(notice) => notice.replaceChildren()")
        (far_tab.menu if name == "Records" else far_tab.button)(name).click()
        far_tab.expect_notice("That needs the server")
    expect(far_tab.page.locator(".menu")).to_be_hidden()
    far_tab.expect_banner("Offline")
    proxy.outage = None
    expect(far_tab.page.locator("#unsaved, #notice").locator("visible=true")).to_have_count(0)
    assert far_tab.saved_game(MAGIC) == game


@pytest.mark.full
def test_settings_changed_offline_hold_and_arrive(tab):
    cut_off(tab).open("/").settings()
    tab.page.get_by_label("Dark").check()
    tab.page.reload()
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    tab.expect_banner("Changes not saved yet")
    reconnect(tab).answered()
    expect(tab.open("/rules").page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.full
@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No.'); } })",
        REFUSE.format("setItem"),
    ],
    ids=["blocked", "full"],
)
def test_without_storage_play_goes_on_and_the_banner_says_to_stay(tab, script):
    tab.before_each_page(script)
    cut_off(tab).open("/", GAME).burst(*MOVES)
    tab.expect_banner("3 moves not saved yet: keep this page open")
    assert reconnect(tab).saved_game(CLASSIC) == after(GAME, *MOVES)


def store(tab, entries):
    script = "(all) => Object.entries(all).forEach((each) => localStorage.setItem(...each))"
    tab.open("/rules").page.evaluate(script, entries)
    return tab


@pytest.mark.parametrize(
    "spoil",
    [lambda text: text[:90], lambda text: text.replace("left", "up"), lambda text: f"2{text[1:]}"],
    ids=["cut off", "altered", "another version"],
)
def test_storage_that_cannot_be_read_is_passed_over(tab, spoil):
    store(tab, {name: spoil(text) for name, text in STORED.items()}).open("/", GAME).key("down")
    assert tab.saved_game(CLASSIC) == after(GAME, "down")


def test_what_format_1_of_the_browsers_storage_holds_is_delivered(tab):
    ended = store(tab, STORED).open("/magic", GAME).saved_game(CLASSIC)
    assert (ended.seed, ended.position.moves) == (6635374739737721048, 1)
    expect(tab.open("/rules").page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("path", ["/classic", "/magic"])
def test_a_game_stored_finished_offline_with_keep_off_still_counts(tab, path):
    stored = json.loads((ROOT / "tests/released/formats/browser-1-copy.json").read_text())
    store(tab, stored).open(path).answered()
    tab.open("/classic").expect("best", 15_248)


def test_a_swap_in_older_storage_is_delivered_with_the_moves_after_it(tab):
    game = game_at(MAGIC, "2 . 4 . / . . 8 .")
    stored = json.loads((ROOT / "tests/released/formats/browser-1-tokens.json").read_text())
    end = after(swap(game, 0, 6), *MOVES)
    assert store(tab, stored).open("/magic", game).saved_game(MAGIC) == end
    tab.expect_position(end.position)


@pytest.mark.full
def test_at_the_limit_the_page_says_so(new_tab, debug_server):
    tab = cut_off(new_tab(debug_server.url))
    tab.open("/", GAME).key("left")
    tab.page.evaluate("""async () => {
      const { state } = await import(document.querySelector("[href$='/state.js']").href);
      state.outboxes.classic.unsent = Array(99_999).fill("left");
    }""")
    tab.burst("down", "right")
    tab.expect_notice("100,000 moves are waiting to be saved")
    tab.expect_position(after(GAME, "left", "down").position)


def test_a_page_from_before_an_upgrade_delivers_and_then_reloads(tab):
    tab.open("/", GAME).page.locator("body").evaluate(
        """(body) => body.setAttribute("hx-headers:inherited", '{"X-Fingerprint": "old"}')"""
    )
    with tab.page.expect_navigation():
        tab.burst("left", "KeyU", "down")
    assert tab.saved_game(CLASSIC) == after(GAME, "left", "undo", "down")
    tab.expect_position(after(GAME, "down").position)


def test_a_setting_that_the_server_refuses_holds_up_no_move(tab):
    tab.open("/", GAME).settings()
    tab.page.get_by_label("Dark").evaluate("(radio) => (radio.value = 'sepia')")
    tab.page.get_by_label("Dark").check()
    tab.button("Done").click()
    tab.key("left")
    assert tab.saved_game(CLASSIC) == after(GAME, "left")


@pytest.mark.full
def test_a_request_that_another_tab_interrupted_is_not_made_later(tab):
    held = []
    tab.page.route("**/hint", lambda route: held.append(route), times=1)
    tab.open("/", GAME).key("t")
    other = tab.beside().open("/")
    tab.expect_unsent(0)
    other.key("left")
    other.answered()
    tab.set_hidden(False)
    tab.key("down")
    assert tab.saved_game(CLASSIC) == after(GAME, "left", "down")


@pytest.mark.full
def test_a_game_that_another_tab_delivered_can_be_reviewed(tab):
    plan, _ = to_the_end(game := solo.new_game(CLASSIC, 578))
    cut_off(tab).open("/", game).burst(*plan)
    tab.beside().open("/magic").answered()
    tab.expect_unsent(0)
    reconnect(tab).page.get_by_role("link", name="Review").click()
    tab.page.wait_for_url("**/replay/**")


@pytest.mark.full
def test_until_the_scripts_have_loaded_no_form_plays_on_the_old_board(tab):
    cut_off(tab).open("/", GAME).burst(*MOVES)
    held = []
    tab.page.route("**/ahead/extension.js", lambda route: held.append(route))
    tab.page.reload(wait_until="commit")
    expect(tab.page.locator("#live")).to_be_attached()
    expect(tab.pad("up")).to_be_hidden()
    wait_until(lambda: tab.page.title() and held, "the script's request").pop().continue_()
    tab.pad("up").click()
    assert reconnect(tab).saved_game(CLASSIC) == after(GAME, *MOVES, "up")


@pytest.mark.full
def test_a_move_whose_answer_a_reload_cut_off_is_not_called_stale(tab):
    cut_off(tab).open("/", GAME).key("left")
    tab.expect_banner("1 move")
    expect(tab.page.get_by_role("status")).to_contain_text("not saved yet")
    tab.hold(after(GAME, "left"))  # Played, under a name that this page doesn't repeat.
    reconnect(tab).answered()
    expect(tab.page.locator("#notice")).to_be_hidden()
