"""A first visit: what it fetches, and what becomes of input made before the scripts have come."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from tests.browser.plans import after
from tests.browser.screens import SCREENS, under_way
from tests.browser.tab import DESKTOP, PHONE, centre, stroke
from tests.servers import wait_until

GAME = under_way(CLASSIC)
LINKED_SCREENS = [
    *("classic-new", "classic-lost", "free-new", "learn-new", "workshop-new"),
    *("classic-review", "analysis", "room-lobby-unseated"),
]
PAINTED = "() => performance.getEntriesByName('first-contentful-paint').length"
SHIFTS = """async () => {
  for (const frame of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().flatMap((shift) => shift.sources).map(({ node }) => node?.id);
}"""


@contextmanager
def loading(tab, path, late="bundles/shared.js", arrives=True):
    """The page is drawn, and that script comes only at the end of the block."""
    held = []
    tab.page.route(f"**/{late}", lambda route: held.append(route), times=1)
    tab.page.goto(tab.url + path, wait_until="commit")
    wait_until(lambda: tab.page.evaluate(PAINTED) and held, "the first paint")
    yield
    held[0].continue_() if arrives else held[0].abort()


@pytest.mark.sample(2)
@pytest.mark.parametrize("late", ["bundles/shared.js", "ahead/extension.js"])
def test_keys_taps_and_swipes_count_once_each_and_in_order(far_tab, proxy, late):
    tab = far_tab.hold(GAME)
    with loading(tab, "/", late):
        tab.key("left")
        tab.page.touchscreen.tap(*centre(tab.pad("up")))
        tab.swipe("right")
        tab.touch(stroke(centre(tab.pad("left")), "down", length=30))
        tab.page.mouse.click(*centre(tab.pad("left")))
        tab.burst("up", "up", repeat=True)
    end = after(GAME, "left", "up", "right", "down", "left")
    assert end.position.moves == GAME.position.moves + 5
    tab.expect_position(end.position)
    assert tab.saved_game(CLASSIC) == end
    assert {path for path, _ in proxy.posts} == {"/classic/move"}


def test_a_tap_that_waited_for_scripts_that_fail_goes_by_the_form(tab):
    with loading(tab.hold(GAME), "/", arrives=False):
        tab.page.touchscreen.tap(*centre(tab.pad("left")))
    tab.expect_position(after(GAME, "left").position)


@pytest.mark.full
def test_so_does_one_whose_scripts_never_come(tab):
    tab.clock.install()
    tab.page.route("**/shared.js", lambda route: None, times=1)
    tab.hold(GAME).page.goto(tab.url, wait_until="commit")
    tab.page.touchscreen.tap(*centre(tab.pad("left")))
    tab.clock.fast_forward(10_000)
    tab.expect_position(after(GAME, "left").position)


@pytest.mark.full
def test_the_menu_needs_no_scripts_to_have_come(tab):
    with loading(tab, "/"):
        tab.page.touchscreen.tap(*centre(tab.page.locator("#menu summary")))
        expect(tab.page.locator(".menu")).to_be_visible()
    tab.page.wait_for_load_state()
    expect(tab.page.locator(".menu")).to_be_visible()


@pytest.mark.sample(4)
@pytest.mark.parametrize("screen", LINKED_SCREENS)
@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_nothing_shifts_as_the_page_fills_in(new_tab, size, screen):
    tab = new_tab(size=size, has_touch=size == PHONE)
    SCREENS[screen](tab)
    with loading(tab, tab.page.url.removeprefix(tab.url)):
        assert tab.page.evaluate(SHIFTS) == []
    tab.page.wait_for_load_state()
    assert tab.page.evaluate(SHIFTS) == []


def test_later_treasures_are_fetched_after_the_scripts_and_before_any_move(new_tab, proxy):
    def pictures():
        return {int(tile) for tile in re.findall(r"art/(\d+)", str(list(proxy.bytes_by_path)))}

    tab = new_tab(proxy.url, service_workers="block")  # An option that gets it an empty cache.
    with loading(tab.hold(solo.new_game(WORKSHOP, 3)), "/workshop"):
        wait_until(lambda: {2, 4, 8} <= pictures(), "the first moves' pictures")
        assert not {16, 512, 1024} & pictures()
    tab.page.wait_for_load_state()
    assert pictures() == {2**power for power in range(1, 15)}


@pytest.mark.full
def test_the_debug_server_plays_from_the_source_offline_too(new_tab, debug_server):
    tab = new_tab(debug_server.url, offline_copy=True).open("/", GAME).kept_offline("/classic")
    assert "bundles/" not in tab.page.content()
    debug_server.kill()
    tab.page.reload()
    tab.key("left")
    tab.expect_position(after(GAME, "left").position)
