"""An evening in one room, on a shortened clock, with a television that only starts the races."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules.race import RACE_MS
from game.rules.room import SCREEN
from game.web.saved.redis_client import connect
from game.web.saved.rooms.redis_store import RedisRooms
from game.web.saved.rooms.sqlite_store import SqliteRooms
from tests import rooms
from tests.browser.proxy import Proxy
from tests.browser.test_rooms import code_of, play
from tests.servers import DATA_DIR, game_server, redis_server


@pytest.fixture(params=["sqlite", "redis"])
def house(request, tmp_path):
    """A server, and its store of rooms."""
    if request.param == "sqlite":
        yield request.getfixturevalue("server"), SqliteRooms(Path(DATA_DIR.name))
        return
    with redis_server(tmp_path) as redis, game_server(REDIS_URL=redis.url) as server:
        yield server, RedisRooms(connect(redis.url))


def join(tab, code, name, button):
    tab.open(f"/room/{code}").page.get_by_label("Your name").fill(name)
    tab.button(button).click()
    return tab


def agree(tabs, headline, tally):
    for tab in tabs:
        expect(tab.page.locator("#result h2")).to_have_text(headline)
        expect(tab.page.locator("[data-wins] [aria-hidden]:not(svg)")).to_have_text(tally.split())
    assert len({tab.page.locator(".podium").text_content() for tab in tabs}) == 1


@pytest.mark.full
def test_three_races_with_a_latecomer_a_takeover_a_host_who_leaves_and_a_phone_cut_off(
    new_tab, house
):
    server, store = house
    with Proxy(server.port) as weak_link:
        anna, ben, television = (new_tab(url) for url in (server.url, weak_link.url, server.url))
        television.resize(1280, 720)
        television.open("/sprint").button("Host on this screen").click()
        code = code_of(television)

        def run(starter, *racers, leader):
            starter.page.locator("#start").click()
            expect(starter.page.locator("#track")).to_be_visible()
            rooms.wind_on(code, RACE_MS // 1000, store, leader)
            for tab in racers:
                expect(tab.board(leader)).to_have_attribute("data-board", re.compile("1024"))
                play(tab, 2)
                tab.answered()

        def refusal(tab, action):
            """The page has no button for it, so this is what a guest's own script would send."""
            response = tab.page.request.post(
                f"{server.url}/room/{code}/{action}", headers={"HX-Request": "true"}
            )
            return response.status, re.search(r'data-notice="(.*?)"', response.text())[1]

        ben.clock.install()
        join(anna, code, "Анна", "Join the race").button("Santa").click()
        join(ben, code, "Ben", "Join the race").button("Apprentice").click()
        expect(television.page.locator(".seated bdi")).to_have_text(["Анна", "Ben", "Apprentice"])

        run(television, anna, ben, leader=0)
        expect(television.page.locator("[data-runner].leading .v256")).to_be_visible()
        cy = join(new_tab(server.url), code, "ben", "Ask for a seat")
        for tab in (television, anna):
            expect(tab.page.get_by_text("Waiting for the next race: ben 2")).to_be_visible()
        rooms.wind_on(code, 0, store)
        agree((television, anna, ben, cy), "Анна wins!", "1 0 0")

        anna.button("Rematch").click()
        agree((television, ben), "Анна wins!", "1 0 0 0")
        cy.page.get_by_label("Your name").fill("Cy 🎄")
        cy.button("Save").click()
        expect(cy.page.locator(".remove")).to_have_text(["Remove Apprentice", "Leave your seat"])
        for action in ("remove?seat=1", "lock?locked=yes"):
            assert refusal(cy, action) == (409, "not-the-host")
        run(television, cy, anna, ben, leader=3)  # Ben's page follows from his podium.
        rooms.wind_on(code, 0, store)
        agree((television, anna, ben, cy), "Cy 🎄 wins!", "1 0 0 1")

        # The television is switched off, and Anna has been seated longest.
        television.page.goto("about:blank")
        rooms.fall_silent(code, SCREEN, store)
        for name in ("Rematch", "Remove Cy", "Yes, remove", "Lock the room"):
            anna.button(name).click()
        expect(anna.button("Unlock the room")).to_be_visible()
        expect(cy.page.locator("#result h2")).to_have_text("Cy 🎄 wins!")
        assert refusal(cy, "join") == (409, "locked")
        expect(television.open(f"/room/{code}").button("Unlock the room")).to_be_visible()
        expect(anna.button("Unlock the room")).to_be_hidden()

        run(anna, anna, leader=1)
        expect(ben.board(1).locator(".v1024")).to_be_attached()
        ben.expect("status", "playing", 1)
        weak_link.outage = "drop"
        play(ben, 3)  # Unless these count, he has sat the race out.
        expect(ben.page.locator("#cut-off")).to_be_visible()
        minutes, seconds = map(int, ben.page.locator("#clock b").inner_text().split(":"))
        ben.clock.fast_forward(1000 * (60 * minutes + seconds))
        ben.burst("left", "up", "right", "down")
        rooms.wind_on(code, 0, store)
        expect(television.page.get_by_text("last moves of Ben")).to_be_visible()
        weak_link.outage = None
        agree((television, anna, ben, cy), "Ben wins!", "1 1 0")
        television.expect("moves", 3, 1)
        expect(anna.open("/ledger").page.locator(".games li > p")).to_have_text(
            ["Ben won.", "Cy 🎄 won.", "Анна won."]
        )
