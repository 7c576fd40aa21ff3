"""The first minute's tips, the end of a game and Share, in the page."""

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC, FREE, MAGIC, WORKSHOP
from tests.boards import NEARLY_LOST, game_at
from tests.browser.screens import CROWNING, under_way
from tests.browser.tab import centre
from tests.saved import records_cookie

SHARE_SHEET = "navigator.share = async (message) => window.shared = message"
OVER_TEXT = """() => {
  const label = unsaved.getBoundingClientRect();
  return [...document.querySelectorAll("summary svg, .named, .scores div, .strip, .board")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each.getBoundingClientRect())
    .filter((box) => box.left < label.right && label.left < box.right &&
      box.top < label.bottom && label.top < box.bottom).length;
}"""


@pytest.mark.sample(3)
@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"is_mobile": True}, "Swipe to slide the tiles Or tap the arrows."),
        ({"has_touch": False}, "Use the arrow keys All the tiles slide that way."),
        ({"java_script_enabled": False}, "Press an arrow All the tiles slide that way."),
    ],
    ids=["touch", "keys", "forms"],
)
def test_the_first_board_says_how_to_move_on_this_device(new_tab, options, said):
    tab = new_tab(**options).open("/", game_at(CLASSIC, "2 4"))
    assert " ".join(tab.page.inner_text(".tips").split()) == said
    tab.pad("left").click()  # It moves nothing.
    expect(tab.page.locator(".tips")).to_be_visible()
    tab.pad("down").click()
    expect(tab.page.locator(".tips")).to_be_hidden()


def test_offline_the_next_tile_has_its_moment_and_free_play_celebrates_2048(far_tab, proxy):
    far_tab.open("/free", under_way(FREE, CROWNING))
    proxy.outage = "drop"
    far_tab.key("left")
    expect(far_tab.page.locator("#found")).to_have_text("You made 2048!")
    expect(far_tab.page.locator(".aim")).to_have_text("Aim for 4096")


@pytest.mark.full
def test_an_ending_that_is_opened_again_offline_is_still_a_new_best(new_tab, proxy):
    tab = new_tab(proxy.url, offline_copy=True).open("/classic", under_way(CLASSIC, NEARLY_LOST))
    tab.kept_offline("/classic")
    proxy.outage = "drop"
    tab.key("left")
    tab.expect_banner("1 move")
    tab.page.reload()
    expect(tab.page.locator("#result.new-best")).to_contain_text("New best!")


def test_a_loss_gets_its_reviews_sentence_and_no_notice_if_that_fails(either_tab):
    tab, game = either_tab, under_way(CLASSIC, NEARLY_LOST)
    tab.open("/", game).key("left")
    expect(tab.page.locator("#verdict")).to_contain_text("Move 913 was a needless risk")
    tab.page.route("**/replay/**", lambda route: route.fulfill(status=502))
    with tab.page.expect_response("**/replay/**"):
        tab.open("/", game).key("left")
    tab.key("Enter")
    tab.expect("moves", 0)
    expect(tab.page.locator("#notice")).to_be_empty()


def test_arrows_just_after_the_end_leave_the_focus_on_the_result(tab):
    tab.open("/", under_way(CLASSIC, NEARLY_LOST)).burst("left")
    expect(tab.page.locator("#result")).to_be_attached()
    tab.page.evaluate("document.getElementById('result').focus()")
    tab.burst("left", "down")
    expect(tab.page.locator("#result")).to_be_focused()


@pytest.mark.parametrize("has_sheet", [True, False])
@pytest.mark.sample(2)
def test_share_sends_a_line_and_the_reviews_link(new_tab, has_sheet):
    tab = new_tab(permissions=["clipboard-read"])
    tab.before_each_page(SHARE_SHEET if has_sheet else "delete Navigator.prototype.share")
    tab.open("/", under_way(CLASSIC, CROWNING)).key("left")
    tab.answered()
    line = "I made 2048, with 17,296 points. Can you?"
    link = tab.url + tab.page.get_attribute("#review", "href")
    tab.page.get_by_role("link", name="Share").click()
    if has_sheet:
        assert tab.page.evaluate("shared") == {"text": line, "url": link}
    else:
        expect(tab.page.locator("#share")).to_have_text("Link copied")
        assert tab.page.evaluate("navigator.clipboard.readText()") == f"{line} {link}"


def test_enter_after_a_win_starts_the_next_game(tab):
    tab.open("/", under_way(CLASSIC, CROWNING)).key("left")
    tab.key("Enter")
    tab.expect("moves", 0)


@pytest.mark.parametrize("mode", [WORKSHOP, MAGIC], ids=lambda mode: mode.name)
def test_no_button_takes_the_place_of_endless_holiday(tab, mode):
    tab.open(f"/{mode.name}", under_way(mode, CROWNING)).key("left")
    spot = centre(tab.button("Endless Holiday"))
    tab.page.mouse.click(*spot)
    assert tab.saved_game(mode).position.endless
    assert not tab.page.evaluate("(at) => document.elementFromPoint(...at).closest('button')", spot)


@pytest.mark.parametrize("script", [True, False], ids=["scripts", "forms"])
def test_a_lit_token_cancels_its_choice(new_tab, script):
    game = solo.new_game(MAGIC, 3)
    tab = new_tab(java_script_enabled=script).open("/magic", game)
    for tiles_to_choose in (1, 0, 1):
        tab.button("Freeze").first.press("Enter")
        expect(tab.page.locator("#picker")).to_have_count(tiles_to_choose)


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_label_of_unsaved_moves_covers_nothing(new_tab, proxy, language):
    tab = new_tab(proxy.url)
    tab.open("/workshop", under_way(WORKSHOP), records=records_cookie(language=language))
    proxy.outage = "drop"
    tab.key("left")
    tab.expect_banner("1")
    for size in ((320, 568), (360, 560), (390, 664), (667, 375), (1366, 650)):
        tab.resize(*size)
        assert tab.page.evaluate(OVER_TEXT) == 0, size
