"""The workshop's scene, a treasure's moment, the Crown's event, and sound."""

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from game.web.saved.visitor import system_clock
from tests.boards import NEARLY_LOST, game_at
from tests.browser.plans import after
from tests.browser.screens import CROWNING, under_way
from tests.saved import records_cookie

# Each piece of the scene that is on the first screen, and what stands over it.
COVERED = """() => [...document.querySelectorAll(".scene > *")].flatMap((piece) => {
  const a = piece.getBoundingClientRect();
  const boxes = "header, main :is(.board, button, dl, p, .lines)";
  const over = [...document.querySelectorAll(boxes)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.matches(".sr"))
    .filter((each) => {
      const b = each.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
  const whole = a.left >= 0 && a.right <= innerWidth && a.top >= 0 && a.bottom <= innerHeight;
  return whole ? [[piece.className, ...over.map((each) => each.outerHTML.slice(0, 40))]] : [];
})"""
# Notes each tone's pitch, and each vibration.
LISTEN = """
  window.heard = [];
  window.felt = 0;
  navigator.vibrate = () => felt++;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    heard.push(this.frequency.value);
    start.call(this, at);
  };"""


def hear(tab, key):
    """The pitches that this key brings."""
    tab.page.evaluate("heard.length = 0")
    tab.key(key)
    tab.page.wait_for_function("() => heard.length")
    return tab.page.evaluate("heard")


def test_on_a_wide_screen_nothing_covers_the_scene(tab):
    tab.open("/magic", under_way(MAGIC, NEARLY_LOST))
    for _ in ("in play", "at the end"):
        for size in ((1280, 600), (1366, 650), (1440, 790), (1920, 1080)):
            tab.resize(*size)
            assert tab.page.evaluate(COVERED) == [["tree"], ["window"], ["bench"]], size
        tab.key("left")
        tab.answered()


def test_a_new_treasure_has_its_moment_while_play_goes_on(tab):
    tab.clock.install()
    game = game_at(WORKSHOP, "128 128 . . / 2", moves=90)
    tab.open("/workshop", game).clock.pause_at(system_clock() / 1000 + 60)
    tab.key("left")
    tab.swipe("down")
    tab.expect_position(after(game, "left", "down").position)
    tab.clock.run_for(500)
    expect(tab.page.locator("#found")).to_have_text("New treasure Jolly Santa Claus")
    tab.clock.run_for(2000)
    tab.clock.resume()
    expect(tab.page.locator("#found")).to_have_count(0)
    tab.open("/magic", game_at(MAGIC, "64 64")).key("left")
    expect(tab.page.locator("#found")).to_be_visible()
    tab.key("u")
    expect(tab.page.locator("#found")).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize("mode", [CLASSIC, WORKSHOP], ids=lambda mode: mode.name)
def test_a_win_is_an_event_unless_motion_is_reduced(new_tab, mode, motion):
    tab, moving = new_tab(reduced_motion=motion), motion != "reduce"
    tab.open(f"/{mode.name}", under_way(mode, CROWNING))
    tab.devtools("Animation.setPlaybackRate", playbackRate=0)
    tab.key("left")
    expect(tab.page.locator("#result")).to_contain_text("New best!")
    expect(tab.page.locator("#crowning .prize")).to_have_count(int(moving))
    assert moving == (tab.page.locator(".sparks i").count() > 0)
    tab.devtools("Animation.setPlaybackRate", playbackRate=20)
    expect(tab.page.locator("#crowning, .sparks i")).to_have_count(0)


def test_sound_is_off_until_it_is_asked_for_and_a_merge_rises_with_its_tile(tab):
    tab.before_each_page(LISTEN)
    tab.open("/classic", game_at(CLASSIC, "8 8 . . / . . . . / . . . . / 64 64 16 16", seed=3))
    tab.key("up")
    tab.key("u")
    tab.answered()
    assert tab.page.evaluate("heard") == []
    tab.menu("Sound").click()
    tab.page.wait_for_function("() => heard.length")
    tab.key("Escape")
    (slide,), (high,) = hear(tab, "up"), hear(tab, "left")
    assert tab.page.evaluate("felt") == 0
    tab.answered()
    tab.open("/classic", game_at(CLASSIC, "8 8"))
    (low,) = hear(tab, "left")
    assert slide < low < high
    tab.menu("Sound").uncheck()
    tab.key("Escape")
    tab.key("down")
    tab.expect("moves", 2)
    assert tab.page.evaluate("heard") == [low]


@pytest.mark.full
def test_vibration_has_its_own_switch_where_it_can_work(new_tab):
    tab = new_tab()
    tab.before_each_page(LISTEN)
    tab.open(
        "/", game_at(CLASSIC, ". . . . / . . . . / . . . . / 8 8")
    ).settings().page.get_by_label("Vibrate").check()
    for key in ("Escape", "up", "left"):
        tab.key(key)
        tab.answered()
    assert tab.page.evaluate("[felt, heard]") == [1, []]
    tab.before_each_page("delete Navigator.prototype.vibrate; delete navigator.vibrate")
    firefox = new_tab(user_agent="Mozilla/5.0 (Android 14; Mobile; rv:140.0) Firefox/140.0")
    for other in (tab, firefox, new_tab(has_touch=False)):
        expect(other.open("/").settings().page.get_by_label("Vibrate")).to_be_hidden()


@pytest.mark.full
def test_a_treasure_the_crown_and_the_countdown_have_their_own_sounds(tab):
    tab.before_each_page(LISTEN)
    tones = []
    for text in ("8 8 / 64", "8 8", "1024 1024"):
        tab.open("/workshop", game_at(WORKSHOP, text), records=records_cookie(sound="yes"))
        tones.append(len(hear(tab, "left")))
    assert 1 < tones[0] < tones[1] < tones[2]
    tab.open("/sprint").button("Two at this screen").click()
    tab.page.wait_for_function("() => heard.length")
    assert tab.page.evaluate("heard[0]") == pytest.approx(393, abs=1)


def test_a_burst_of_moves_sounds_each_merge_as_it_was_made(tab):
    tab.before_each_page(LISTEN)
    game = game_at(CLASSIC, ". . 8 8 / . . . . / 16 16 . 4")
    tab.open("/classic", game, records=records_cookie(sound="yes")).key("u")
    tab.burst("left", "down", "right", "up")
    tab.answered()
    hear(tab, "left")
    assert tab.faults == []
