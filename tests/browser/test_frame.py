"""The frame of a game: its sizes and distances, the bar and the menu."""

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, FREE, MAGIC, SOLO_MODES, WORKSHOP, practice_of
from tests.boards import NEARLY_LOST
from tests.browser.plans import after
from tests.browser.screens import SCREENS, under_way
from tests.browser.tab import DESKTOP, PHONE, SIZES
from tests.saved import records_cookie

BOARD_SHARES = {PHONE: 0.88, (360, 560): 0.8}
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((each) => each.getBoundingClientRect().toJSON())"""


def boxes(tab, selector):
    return tab.page.evaluate(BOXES, selector)


def distance(a, b):
    sides = (("left", "right"), ("top", "bottom"))
    return max(max(a[low] - b[high], b[low] - a[high]) for low, high in sides)


def check_pads(tab, least):
    ways = (boxes(tab, f".pad [value$={way}]") for way in ("left", "up", "down", "right"))
    pads = list(zip(*ways, strict=True))
    assert pads
    for left, up, down, right in pads:
        assert up["bottom"] <= down["top"]
        assert left["right"] <= min(up["left"], down["left"])
        assert right["left"] >= max(up["right"], down["right"])
    assert min(min(box["width"], box["height"]) for pad in pads for box in pad) > least - 0.1


@pytest.mark.sample(3)  # Among them is Magic, which has the most buttons.
@pytest.mark.parametrize(
    "mode", [*SOLO_MODES.values(), practice_of(WORKSHOP)], ids=lambda mode: mode.name
)
def test_a_solo_game_has_a_large_board_and_a_pad_well_clear_of_new_game(tab, mode):
    tab.open(f"/{mode.name}", under_way(mode))
    for size in SIZES:
        tab.resize(*size)
        (board,), (new_game,) = boxes(tab, ".board"), boxes(tab, "#new-game")
        assert board["width"] >= BOARD_SHARES.get(size, 0.79) * min(size), size
        check_pads(tab, 56 if size == PHONE else 44)
        assert min(distance(new_game, each) for each in boxes(tab, ".pad button")) > 15.9, size
        assert len({each["top"] for each in boxes(tab, "#actions > *")}) == 1, size


@pytest.mark.full
@pytest.mark.parametrize("screen", ["race-running", "room-of-six", "puzzle"])
def test_races_and_puzzles_have_the_same_pad(tab, screen):
    SCREENS[screen](tab)
    for size in SIZES:
        tab.resize(*size)
        check_pads(tab, 44)
        expect(tab.page.locator(".pad").last).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("mode", [CLASSIC, MAGIC], ids=lambda mode: mode.name)
def test_in_a_split_screen_the_board_is_whole(new_tab, mode):
    tab = new_tab(size=(400, 300)).open(f"/{mode.name}", under_way(mode))
    for size in ((400, 300), (280, 280), (500, 300), (600, 280)):
        tab.resize(*size)
        expect(tab.board()).to_be_in_viewport(ratio=1)


def test_a_phones_bar_names_the_edition_and_a_wide_bar_has_every_mode(tab):
    for path, edition in (("/magic", "2048 Christmas"), ("/", "2048 More games")):
        expect(tab.open(path).page.locator(".named small")).to_have_text(edition)
    tab.resize(*DESKTOP)
    names = ["Classic", "Free play", "Learn", "Workshop", "Magic", "Race"]
    expect(tab.page.get_by_role("banner").get_by_role("link")).to_have_text(names)


@pytest.mark.parametrize("script", [True, False], ids=["scripts", "forms"])
@pytest.mark.sample(2)
def test_the_board_takes_the_room_of_a_hidden_pad_unless_scripts_are_off(new_tab, script):
    tab = new_tab(size=(360, 560), java_script_enabled=script)
    with_pad = tab.open("/", under_way(CLASSIC, NEARLY_LOST)).board().bounding_box()["width"]
    tab.open("/", records=records_cookie(pad="no"))
    assert tab.pad("left").is_hidden() == script
    assert (tab.board().bounding_box()["width"] > with_pad) == script
    tab.swipe("left") if script else tab.pad("left").click()
    for each in ("#result", ".board", "#new-game"):
        expect(tab.page.locator(each)).to_be_in_viewport(ratio=0.99)


def test_the_rulebooks_contents_are_one_tap_away(tab):
    tab.open("/rules#privacy")
    expect(tab.page.locator("h2#privacy")).to_be_in_viewport()
    expect(tab.page.locator(".to-contents a")).to_be_in_viewport(ratio=1)
    tab.page.locator(".to-contents a").click()
    expect(tab.page.locator("#contents")).to_be_in_viewport(ratio=1)


def test_in_the_menu_the_arrows_choose_and_play_no_move(tab):
    tab.open("/", game := under_way(CLASSIC)).page.locator("#menu summary").press("Enter")
    for key in ("down", "down", "Escape"):
        tab.key(key)
    expect(tab.page.locator("#menu:not([open]) summary")).to_be_focused()
    assert tab.saved_game(CLASSIC) == game
    for key in ("Enter", "down", "down", "Enter"):
        tab.key(key)
    tab.page.wait_for_url(f"**/{FREE.name}")


def test_after_a_visit_to_settings_enter_still_goes_on(tab):
    tab.open("/", under_way(CLASSIC, NEARLY_LOST)).settings().key("Escape")
    tab.key("left")
    expect(tab.page.locator("#result")).to_be_focused()
    tab.key("Enter")
    tab.expect("moves", 0)


@pytest.mark.full
@pytest.mark.parametrize("script", [True, False], ids=["scripts", "forms"])
def test_score_lines_open_on_request_and_no_notice_covers_them(new_tab, script):
    tab = new_tab(java_script_enabled=script)
    tab.open("/magic", after(under_way(MAGIC, NEARLY_LOST), "left"))
    tab.button("Hint").click(force=True)
    tab.expect_notice("No move is left")
    expect(tab.page.locator(".lines")).to_be_hidden()
    tab.page.locator("summary", has_text="How it adds up").click()
    expect(tab.page.locator(".lines th").first).to_have_css("font-size", "14px")
    for size in SIZES:
        tab.resize(*size)
        expect(tab.page.locator(".total")).to_be_in_viewport(ratio=0.99)
        assert distance(*boxes(tab, "#notice, .lines")) >= 0


def test_a_swipe_after_the_end_leaves_the_result_as_it_is(either_tab):
    either_tab.open("/", under_way(CLASSIC, NEARLY_LOST)).swipe("left")
    expect(either_tab.page.locator("#verdict")).to_be_visible()
    either_tab.swipe("right")
    either_tab.answered()
    assert "New best!" in either_tab.page.inner_text("#result")
    assert either_tab.page.is_visible("#verdict")


def test_a_solved_puzzle_offers_practice_on_the_first_screen(tab):
    SCREENS["puzzle"](tab)
    expect(tab.button("Play on from here")).to_be_in_viewport(ratio=1)


@pytest.mark.full
def test_the_notice_of_an_old_board_ends_with_the_next_move(either_tab):
    tab, game = either_tab, under_way(CLASSIC)
    other = tab.open("/", game).beside().open("/")
    other.key("left")
    other.answered()
    tab.key("right")
    tab.expect_notice("nothing was played")
    tab.key("right")
    tab.expect_position(after(game, "left", "right").position)
    assert tab.page.text_content("#notice") == ""


@pytest.mark.parametrize("size", BOARD_SHARES)
def test_the_word_on_an_impossible_board_leaves_the_pad_on_screen(tab, size):
    SCREENS["analysis"](tab)
    tab.resize(*size)
    expect(tab.page.locator("#doubt")).to_be_visible()
    assert max(box["bottom"] for box in boxes(tab, ".pad button")) <= size[1]
