"""The game by plain forms: with scripts off, or when one fails to load."""

import re

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, MAGIC
from tests.boards import game_at
from tests.browser.plans import after
from tests.browser.screens import replay_path, running_race, under_way
from tests.browser.tab import DESKTOP, centre
from tests.servers import wait_until

ADVICE = "(?i)swipe|drag|arrow keys|WASD|\\bKeys\\b"


@pytest.fixture
def plain(new_tab):
    return new_tab(java_script_enabled=False)


def test_a_tap_that_cuts_short_the_last_ones_page_load_is_played(plain):
    game, plan = under_way(CLASSIC), ["left", "right", "right", "up", "down"]
    plain.open("/classic", game)
    spots = {direction: centre(plain.pad(direction)) for direction in plan}
    # A 204 leaves the old page standing, as a slow link does.
    answered = []
    plain.page.route("**/press", lambda route: answered.append(_without_its_page(route)))
    for count, direction in enumerate(plan, 1):
        plain.page.mouse.click(*spots[direction])
        wait_until(lambda done=count: plain.page.title() and len(answered) == done, "the answer")
    assert set(answered) == {"/classic"}
    plain.open("/classic").expect_position(after(game, *plan).position)


def _without_its_page(route):
    answer = route.fetch(max_redirects=0)
    route.fulfill(status=204)
    return answer.headers["location"]


@pytest.mark.parametrize("lost", ["vendor/htmx.js", "bundles/shared.js"])
def test_when_a_script_fails_to_load_the_forms_take_over(tab, lost):
    tab.page.route(f"**/{lost}", lambda route: route.abort())
    game = game_at(CLASSIC, ". 2")
    tab.open("/", game).pad("left").tap()
    tab.expect_position(after(game, "left").position)
    tab.page.wait_for_load_state()
    assert not re.search(ADVICE, tab.page.locator("body").inner_text())
    tab.settings()
    expect(tab.page.get_by_role("heading", name="Settings")).to_be_visible()


@pytest.mark.full
def test_no_page_advises_keys_or_swipes(plain):
    for path in ("/classic", "/workshop", "/sprint", "/rules", replay_path(game_at(CLASSIC, "2"))):
        assert re.findall(ADVICE, plain.open(path).page.locator("body").inner_text()) == [], path


@pytest.mark.full
@pytest.mark.parametrize("has_touch", [True, False])
def test_with_scripts_the_advice_suits_the_screen(new_tab, has_touch):
    tab = new_tab(size=DESKTOP, has_touch=has_touch)
    advice = tab.open("/classic").page.locator("main").inner_text()
    assert ("Swipe" in advice, "arrow keys" in advice) == (has_touch, not has_touch)
    assert ("↑" in tab.open("/sprint", running_race()).page.inner_text("main")) != has_touch


def test_head_starts_survive_the_switch(plain):
    plain.open("/sprint").page.get_by_text("Options for two").click()
    plain.page.get_by_label("Player 2’s head start").select_option("128")
    plain.page.get_by_role("switch", name="Turn the far board").click()
    expect(plain.page.locator("html")).to_have_attribute("data-turned", "yes")
    plain.page.get_by_label("Player 1’s head start").select_option("64")
    plain.button("Two at this screen").click()
    expect(plain.page.locator(".c12[data-tile]")).to_have_text(["64", "128"])


def test_a_replays_step_survives_the_settings(plain):
    plain.open(replay_path(after(game_at(CLASSIC, ". 2"), "left", "down")) + "?step=1")
    plain.settings().button("Save").click()
    plain.expect("moves", 1)


@pytest.mark.parametrize(
    ("path", "control", "covered"),
    [
        ("/magic", ".pad [value=right]", False),
        ("/magic", "#freeze", True),
        ("/ledger", "#erase + form button", True),
        ("/rules", ".back", True),
    ],
)
def test_a_second_tap_presses_nothing_on_the_next_page_but_after_a_move(
    plain, path, control, covered
):
    plain.open(path, under_way(MAGIC))
    plain.devtools("Animation.setPlaybackRate", playbackRate=0)  # The page stays just arrived.
    with plain.page.expect_navigation():
        plain.page.locator(control).click()
    button = plain.page.locator("main button").last
    plain.page.evaluate("scrollTo(0, 9999)")
    reached = "(at) => !!document.elementFromPoint(...at).closest('button')"
    assert plain.page.evaluate(reached, centre(button)) != covered
