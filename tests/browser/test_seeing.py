"""What fits, what can be read, and what a screen reader hears."""

from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, FREE, WORKSHOP
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.browser.fitting import boards_at_every_size, faults_at
from tests.browser.screens import PLAY_SCREENS, SCREENS, under_way
from tests.browser.tab import SIZES
from tests.saved import records_cookie

# The first is a phone at 200% zoom.
SMALL_WINDOWS = [(195, 332), (280, 280), (280, 653), (400, 300), (530, 280), (568, 320)]
TALL_PHONE = (390, 800)  # As from the home screen.
LARGE_TEXT_WINDOWS = [(320, 568), (390, 664), (667, 375), (1366, 650)]
VIOLATIONS = """async (options) => (await axe.run({ resultTypes: ["violations"], ...options }))
  .violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""
TILE_LOOKS = """() => [...document.querySelectorAll("[data-tile]")].map((tile) => {
  const style = getComputedStyle(tile);
  const text = document.createRange();
  text.selectNodeContents(tile);
  const rgb = (colour) => colour.match(/\\d+/g).map(Number);
  const fill = text.getBoundingClientRect().width / tile.getBoundingClientRect().width;
  return [tile.dataset.tile, { face: rgb(style.backgroundColor), ink: rgb(style.color), fill,
    px: parseFloat(style.fontSize) }];
})"""


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.sample(5)
def test_every_screen_fits_and_passes_axe_in_light_and_dark(tab, screen):
    SCREENS[screen](tab)
    tab.page.evaluate(Axe().axe_script)
    # axe can't judge text over the candlelight's gradient, so it gets the colour beneath.
    tab.page.evaluate("document.body.style.backgroundImage = 'none'")
    # Only the colours differ in the dark.
    for scheme, options in (
        ("light", {}),
        ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
    ):
        tab.page.emulate_media(color_scheme=scheme)
        assert tab.page.evaluate(VIOLATIONS, options) == [], scheme
    faults = faults_at(tab, [*SIZES, TALL_PHONE], whole_game=screen in PLAY_SCREENS)
    faults += faults_at(tab, SMALL_WINDOWS)
    tab.devtools("Page.setFontSizes", fontSizes={"standard": 32})
    expect(tab.page.locator("body")).to_have_css("font-size", "32px")
    faults += [f"large text, {fault}" for fault in faults_at(tab, LARGE_TEXT_WINDOWS)]
    assert not faults, "\n".join(faults)


def contrast(first, second):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in (c / 255 for c in colour)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted((luminance(first), luminance(second)))
    return lighter / darker


@pytest.mark.parametrize(
    ("mode", "size", "most"),
    [(CLASSIC, 4, 17), (WORKSHOP, 4, 17), (FREE, 5, 26), (FREE, 6, 30)],
    ids=["classic", "workshop", "5×5", "6×6"],
)
def test_every_tile_fits_stands_out_and_differs(new_tab, mode, size, most):
    tab, looks = new_tab(size=SIZES[0]), {}
    for powers in (range(1, 10), range(10, most + 1)):
        text = " ".join(str(1 << power) for power in powers)
        tab.open(f"/{mode.name}", game_at(mode, text, size=size))
        looks |= dict(tab.page.evaluate(TILE_LOOKS))
    faces = [tuple(look["face"]) for look in looks.values()]
    assert len(set(faces)) == most
    assert min(look["px"] for look in looks.values()) >= (11 if mode is FREE else 10)
    assert max(look["fill"] for look in looks.values()) < 0.96
    assert min(contrast(look["face"], look["ink"]) for look in looks.values()) >= 4.5
    assert min(contrast(*pair) for pair in pairwise(faces)) >= 1.2


@pytest.mark.full
def test_the_board_never_shifts(tab):
    at_first = boards_at_every_size(tab.open("/workshop"))
    tab.open("/workshop", under_way(WORKSHOP, NEARLY_WON))
    for key in ("t", "left"):
        tab.key(key)
        tab.answered()
        assert boards_at_every_size(tab) == at_first, key
    tab.open("/workshop", under_way(WORKSHOP)).context.clear_cookies()
    tab.key("left")
    tab.expect_notice("Your game couldn’t be found")
    assert boards_at_every_size(tab) == at_first


@pytest.mark.parametrize(
    ("system", "setting", "dark"),
    [("dark", "system", True), ("dark", "light", False), ("light", "dark", True)],
)
def test_the_theme_needs_no_script(new_tab, system, setting, dark):
    tab = new_tab(color_scheme=system, java_script_enabled=False)
    tab.open("/", records=records_cookie(theme=setting))
    colour = "rgb(19, 22, 42)" if dark else "rgb(247, 243, 234)"
    expect(tab.page.locator("body")).to_have_css("background-color", colour)


def test_a_screen_reader_gets_rows_and_one_live_region(tab):
    tab.open("/", game_at(CLASSIC, "2 2 . 8"))
    rows = tab.page.get_by_role("table", name="Board").get_by_role("row")
    expect(rows).to_have_count(4)
    expect(rows.first.get_by_role("cell")).to_have_text(["2", "2", "empty", "8"])
    live = tab.page.locator("[aria-live], [role=status], [role=alert], output")
    region = live.element_handle()
    tab.key("up")
    expect(live).to_have_text("Can’t move up.")
    tab.key("left")
    expect(live).to_contain_text("Left. Merged 4. New 2 at row")
    assert region.evaluate("(region) => region.isConnected")


@pytest.mark.parametrize(("text", "said"), [(NEARLY_WON, "You win"), (NEARLY_LOST, "Game over")])
def test_the_end_is_announced(tab, text, said):
    tab.open("/", game_at(CLASSIC, text)).key("left")
    expect(tab.page.get_by_role("status")).to_contain_text(said)
