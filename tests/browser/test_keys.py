import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.browser.plans import after
from tests.browser.screens import replay_path, running_race, under_way
from tests.browser.tab import ARROWS
from tests.saved import records_cookie
from tests.servers import wait_until

GAME = under_way(CLASSIC)
SQUARE = ("left", "up", "right", "down")


@pytest.mark.parametrize(
    ("codes", "letters"),
    [
        ("Numpad4 Numpad8 Numpad6 Numpad2", [ARROWS[way] for way in SQUARE]),
        ("Unidentified " * 4, [ARROWS[way] for way in SQUARE]),
        ("Unidentified " * 4, "awds"),
        ("KeyA KeyW KeyD KeyS", "a,eo"),
        ("KeyA KeyW KeyD KeyS", "awsr"),
        ("KeyA KeyW KeyD KeyS", "qzds"),
        ("KeyA KeyW KeyD KeyS", "фцвы"),
        ("KeyH KeyK KeyL KeyJ", "HKLJ"),
    ],
)
def test_arrows_go_by_their_meaning_and_letters_that_move_by_their_place(tab, codes, letters):
    tab.open("/", GAME)
    for code, letter in zip(codes.split(), letters, strict=True):
        tab.devtools("Input.dispatchKeyEvent", type="keyDown", code=code, key=letter)
    tab.expect_position(after(GAME, *SQUARE).position)


@pytest.mark.parametrize(("code", "letter"), [("KeyK", "t"), ("KeyN", "т")])
def test_a_named_letter_outranks_a_move_and_other_alphabets_go_by_place(tab, code, letter):
    tab.open("/", GAME).devtools("Input.dispatchKeyEvent", type="keyDown", code=code, key=letter)
    expect(tab.page.locator("[data-hint]" if letter == "t" else "#question")).to_be_visible()
    tab.expect_position(GAME.position)


@pytest.mark.parametrize(
    ("mode", "text", "keys"),
    [
        (CLASSIC, NEARLY_LOST, "Enter"),
        (CLASSIC, NEARLY_WON, "down right left Enter"),
        (MAGIC, NEARLY_LOST, "Enter right Enter"),
        (WORKSHOP, NEARLY_WON, "up Enter right Enter"),
    ],
)
def test_arrows_and_enter_alone_reach_the_next_game(tab, mode, text, keys):
    tab.clock.install()
    tab.open(f"/{mode.name}", under_way(mode, text)).key("left")
    expect(tab.page.locator("#result")).to_be_focused()
    tab.clock.fast_forward(1000)
    for key in keys.split():
        tab.key(key)
    tab.expect("moves", 0)
    tab.key(next(way for way in SQUARE if tab.data(way)))
    tab.expect("moves", 1)


def test_enter_starts_a_rematch(tab):
    tab.open("/sprint", running_race(seconds_left=-1)).key("Enter")
    expect(tab.page.locator(".count").first).to_be_visible()


@pytest.mark.parametrize(
    ("path", "named", "unnamed"),
    [
        ("/classic", "Up ↑WK Left ←AH Down ↓SJ Right →DL Undo U", "Freeze"),
        ("/magic", "Choose a tile", "Undo"),
        ("/sprint", "Player 1: Up W Player 2: Up ↑", "Hint"),
        (replay_path(game_at(CLASSIC, "2 4")), "Costly moves", "Hint"),
        ("/rules", "Hint T", "Player"),
        ("/ledger", "Hint T", "Player"),
        ("/nowhere", "Hint T", "Player"),
    ],
    ids=lambda value: value[:8],
)
def test_every_page_lists_its_own_keys_and_tab_stays_in_the_list(tab, path, named, unnamed):
    tab.open(path).key("?")
    listed = "".join(tab.page.get_by_role("dialog", name="Keys").inner_text().split())
    assert "".join(named.split()) in listed
    assert unnamed not in listed
    for key in ("Tab", "Tab", "Shift+Tab"):
        tab.key(key)
        expect(tab.button("Close")).to_be_focused()


def test_tab_goes_round_the_settings(tab):
    tab.open("/").settings()
    names = []
    for _ in range(10):
        tab.key("Tab")
        names.append(tab.page.evaluate("document.activeElement.name"))
    assert ",".join(names) == "motion,speed,language,pad,vibration,letters,keep,,theme,motion"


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
