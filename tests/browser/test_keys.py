import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC
from tests.browser.plans import after
from tests.browser.screens import under_way
from tests.saved import records_cookie
from tests.servers import wait_until

GAME = under_way(CLASSIC)
SQUARE = ("left", "up", "right", "down")


@pytest.mark.parametrize(
    ("codes", "letters"),
    [
        ("ArrowLeft ArrowUp ArrowRight ArrowDown", "    "),
        ("KeyA KeyW KeyD KeyS", "qzds"),
        ("KeyA KeyW KeyD KeyS", "фцвы"),
        ("KeyH KeyK KeyL KeyJ", "HKLJ"),
    ],
)
def test_keys_go_by_their_place(tab, codes, letters):
    tab.open("/", GAME)
    for code, letter in zip(codes.split(), letters, strict=True):
        tab.devtools("Input.dispatchKeyEvent", type="keyDown", code=code, key=letter)
    tab.expect_position(after(GAME, *SQUARE).position)


def test_arrows_do_not_scroll(new_tab):
    tab = new_tab(size=(320, 568)).open("/", GAME)
    tab.page.evaluate(
        "addEventListener('keydown', (event) => (window.taken = event.defaultPrevented))"
    )
    tab.key("down")
    tab.answered()
    assert tab.page.evaluate("[taken, scrollY]") == [True, 0]


def test_keys_are_left_alone_with_a_modifier_or_in_a_panel(far_tab, proxy):
    far_tab.open("/", GAME)
    for key in ("Control+ArrowLeft", "Alt+ArrowUp", "Meta+a", "?", "left", "n"):
        far_tab.key(key)
    expect(far_tab.page.get_by_role("dialog", name="Keys")).to_be_visible()
    far_tab.key("Escape")
    far_tab.key("right")
    far_tab.answered()
    assert [body.split("&")[0] for _, body in proxy.posts] == ["direction=right"]


def test_letter_shortcuts_can_be_turned_off(tab):
    tab.open("/", GAME, records=records_cookie(letters="no"))
    for key in ("a", "k", "right", "u"):
        tab.key(key)
    tab.answered()
    tab.expect_position(after(GAME, "right").position)


def test_the_focus_survives_a_swap(tab):
    tab.open("/", GAME)
    for button in (tab.pad("left"), tab.button("Hint"), tab.button("Undo")):
        button.focus()
        tab.key("Enter")
        tab.answered()
        expect(button).to_be_focused()
    assert tab.data("turn").endswith("-914")


def test_a_held_key_plays_at_a_steady_pace_and_leaves_nothing_queued(tab):
    tab.open("/", GAME)
    hold = tab.page.keyboard.down
    wait_until(lambda: hold("ArrowLeft") or tab.data("moves") == "914", "a repeat")
    tab.burst("up", *["right", "left"] * 20, repeat=True)
    tab.page.keyboard.up("ArrowLeft")
    assert tab.saved_game(CLASSIC).position.moves <= 915
