"""The second tap of a double tap, and taps that slip."""

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, FREE, MAGIC
from tests.boards import game_at, swap
from tests.browser.plans import after
from tests.browser.screens import running_race, under_way
from tests.browser.tab import SIZES, centre
from tests.saved import RETURNING, records_cookie

GAME = after(under_way(MAGIC), "left", "right")
NEAREST_TO_A_PAD = """() => Math.min(...[...document.querySelectorAll(".pad")].flatMap((pad) =>
  [...document.querySelectorAll("#leave")].map((other) => {
    const [a, b] = [pad.getBoundingClientRect(), other.getBoundingClientRect()];
    return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  })))"""


@pytest.mark.parametrize(("opener", "closer"), [("Settings", "Done"), ("Keys", "Close")])
def test_closing_a_panel_presses_nothing_beneath(new_tab, opener, closer):
    tab = new_tab(size=(320, 568)).open("/magic", GAME)
    tab.settings() if opener == "Settings" else tab.key("?")
    closing = tab.button(closer).bounding_box()
    beneath = [each.bounding_box() for each in tab.page.locator("#game button").all()]
    middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in beneath]
    x, y = min(middles, key=lambda spot: abs(spot[1] - closing["y"] - 22) + abs(spot[0] - 160) / 9)
    y = min(max(y, closing["y"] + 2), closing["y"] + 42)
    tab.double_tap(x, y)
    expect(tab.page.get_by_role("dialog")).to_be_hidden()
    assert tab.page.evaluate("(at) => !!document.elementFromPoint(...at).closest('button')", [x, y])
    assert tab.saved_game(MAGIC) == GAME


def test_the_broom_is_spent_once(tab):
    tab.open("/magic", GAME).double_tap(*centre(tab.button("Broom")))
    assert tab.saved_game(MAGIC).undos_used == 1


def test_two_quick_taps_on_free_plays_undo_are_two_undos(tab):
    game = after(under_way(FREE), "left", "right")
    tab.open("/free", game).double_tap(*centre(tab.button("Undo")))
    assert tab.saved_game(FREE) == after(game, "undo", "undo")


def test_closing_the_menu_plays_no_move(tab):
    expect(tab.open("/magic", GAME).menu("Rules")).to_be_visible()
    tab.double_tap(*centre(tab.pad("down")))
    expect(tab.page.locator(".menu")).to_be_hidden()
    assert tab.saved_game(MAGIC) == GAME


def test_cancel_picks_no_head_start(tab):
    game = game_at(MAGIC, "2 4")
    tab.open("/magic", game, records=RETURNING).button("Freeze").tap()
    spot = centre(tab.button("Cancel"))
    tab.double_tap(*spot)
    assert tab.text_at(*spot) in ("128", "256")
    assert tab.saved_game(MAGIC) == game


def test_a_swaps_first_tile_stays_picked(tab):
    tab.open("/magic", GAME).button("Swap").tap()
    tab.double_tap(*centre(tab.page.locator("#pick12")))
    expect(tab.button("Put back the 1024")).to_be_visible()
    tab.page.locator("#pick15").tap()
    assert tab.saved_game(MAGIC).position == swap(GAME, 12, 15).position


def test_a_direction_button_counts_both_taps(tab):
    game = game_at(CLASSIC, "2 2 4")
    tab.open("/", game).double_tap(*centre(tab.pad("left")))
    tab.expect_position(after(game, "left", "left").position)


@pytest.mark.full
@pytest.mark.parametrize("turned", ["no", "yes"])
def test_no_slip_from_a_racers_buttons_reaches_the_way_out(new_tab, turned):
    tab = new_tab(is_mobile=True)
    tab.open("/sprint", running_race(), records=records_cookie(turned=turned))
    for size in (*SIZES, (412, 915), (768, 1024)):
        tab.resize(*size)
        assert tab.page.evaluate(NEAREST_TO_A_PAD) >= 24, size
