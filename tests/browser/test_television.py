"""A room on the television: its proportions, its motion and its sounds."""

import pytest
from playwright.sync_api import expect

from game.rules.room import SCREEN
from tests import rooms
from tests.browser.screens import SCREENS
from tests.browser.test_christmas import LISTEN
from tests.saved import records_cookie

TELEVISIONS = ((1920, 1080), (1280, 720))
CUT_SHORT = """() => [...document.querySelectorAll("#game bdi")]
  .filter((name) => name.scrollWidth > name.clientWidth + 1).map((name) => name.textContent)"""
# Notes each animation that starts, by its name and the text that it moves.
NOTE_ANIMATIONS = """self.played = [];
  addEventListener("animationstart", ({ animationName, target }) =>
    played.push(`${animationName} ${target.textContent.replace(/\\s+/g, " ").trim()}`.trim()));"""


def on_each_television(tab, screen):
    SCREENS[screen](tab)
    for width, height in TELEVISIONS:
        tab.resize(width, height)
        assert tab.page.evaluate("document.documentElement.scrollHeight") == height
        assert tab.page.evaluate(CUT_SHORT) == []
        yield height


def height_of(tab, selector):
    return tab.page.locator(selector).bounding_box()["height"]


@pytest.mark.parametrize("screen", ["room-empty", "room-lobby-hosted"])
def test_the_lobby_can_be_scanned_and_read_from_afar(tab, screen):
    for height in on_each_television(tab, screen):
        assert height_of(tab, "#invite svg") >= height / 3
        assert height_of(tab, ".code") >= height / 16


@pytest.mark.parametrize("screen", ["room-hosted", "room-hosted-of-two", "room-hosted-of-five"])
def test_the_race_has_a_large_clock_no_menu_and_its_runners_in_order(tab, screen):
    for height in on_each_television(tab, screen):
        assert height_of(tab, "#clock dd") >= height / 6  # Its digits are 3/4 as high.
        expect(tab.page.locator("#menu")).to_be_hidden()
        expect(tab.page.locator("#small-invite svg")).to_be_in_viewport(ratio=1)
        sleighs = [
            (each.locator(".tag b").text_content(), each.locator(".treasure").bounding_box())
            for each in tab.page.locator("[data-runner]").all()
        ]
        boxes = [box for _, box in sorted(sleighs, key=lambda each: each[0])]
        assert boxes == sorted(boxes, key=lambda box: box["y"])
        assert boxes == sorted(boxes, key=lambda box: -box["x"])


@pytest.mark.parametrize("screen", ["room-podium-hosted", "room-podium-of-five"])
def test_the_podium_shows_everything_at_once_when_motion_is_reduced(tab, screen):
    for _ in on_each_television(tab, screen):
        expect(tab.button("Race again")).to_be_focused()
        expect(tab.page.locator("#champion")).to_be_hidden()
        assert tab.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.full
def test_each_moment_moves_and_sounds_once_whatever_the_polls_bring(new_tab):
    room = rooms.racing("64", "64 64", "2", scores=[9, 5, 0])
    code = rooms.put(rooms.named(room, "Al", "Bo", "Cy"))
    television = new_tab(size=TELEVISIONS[1], reduced_motion="no-preference")
    television.before_each_page(LISTEN + NOTE_ANIMATIONS)
    television.hold(records=records_cookie(sound="yes")).enter(code, SCREEN).key("Shift")
    page, (bo, cy) = television.page, (new_tab().enter(code, key) for key in (2, 3))

    def played(start):
        return [each for each in page.evaluate("played") if each.startswith(start)]

    def tones():
        page.wait_for_function("() => heard.length")
        return page.evaluate("heard.splice(0).length") // 3  # A bell has three parts.

    bo.key("left")
    assert tones() == 3
    page.wait_for_function("() => played.some((each) => each.includes('takes the lead'))")
    for moves, way in enumerate(("right", "down"), 121):
        cy.key(way)
        television.expect("moves", moves, 2)
    assert (played("called"), page.evaluate("heard")) == (["called Bo takes the lead!"], [])

    rooms.wind_on(code, 3)
    expect(page.locator("#last-ten")).to_have_text("2")
    expect(page.locator("#result")).to_be_attached()
    assert tones() >= 2
    bo.button("Rematch").click()
    expect(page.locator("#champion")).to_be_visible()
    assert tones() == 7
    bo.button("Apprentice").click()
    expect(page.locator(".seated")).to_have_count(4)
    expect(page.locator("#champion")).to_be_hidden()
    revealed = [each.split()[2] for each in played("revealed")[:3]]
    assert (revealed, len(played("revealed")), len(played("champion"))) == (
        ["Cy", "Al", "Bo"],
        5,
        1,
    )
