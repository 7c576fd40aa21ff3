"""The recent games in the browser's storage, and the link to another device."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.coach.review import analyse
from game.rules.modes import CLASSIC, FREE, MAGIC, WORKSHOP
from tests.boards import NEARLY_LOST
from tests.browser.plans import after
from tests.browser.screens import CROWNING, full_records, recent_games, replay_path, under_way
from tests.coach.games import replay_of
from tests.servers import ROOT

STORED = json.loads((ROOT / "tests/released/formats/progress-1.json").read_text())
PLAYED = "Object.keys(localStorage).filter((key) => key.includes('played/')).length"
PUT = "(values) => Object.entries(values).forEach((each) => localStorage.setItem(...each))"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"


def rows(tab):
    return tab.page.locator(".games li")


def test_a_game_is_listed_once_with_its_review_after_a_new_game_and_until_erased(tab):
    game = under_way(CLASSIC, NEARLY_LOST)
    tab.open("/", game)
    for key in ("left", "u", "left"):
        tab.key(key)
    tab.answered()
    tab.key("n")
    tab.answered()
    tab.open("/ledger")
    lost = after(game, "left")
    expect(rows(tab).get_by_role("link")).to_have_attribute("href", replay_path(lost))
    accuracy = analyse(replay_of(lost))[1].accuracy
    expect(rows(tab)).to_contain_text(f"Score15,248 Review Accuracy {accuracy}%")
    tab.open("/ledger?notice=confirm").button("Yes, erase it all").click()
    tab.page.wait_for_function(f"() => {PLAYED} === 0")


def test_a_game_that_ended_offline_is_listed_once_it_is_delivered(far_tab, proxy):
    far_tab.open("/", under_way(CLASSIC, NEARLY_LOST))
    proxy.outage = "drop"
    far_tab.key("left")
    far_tab.key("n")
    far_tab.page.goto("about:blank")
    proxy.outage = None
    expect(rows(far_tab.open("/ledger"))).to_have_count(1)


@pytest.mark.full
def test_the_last_fifty_are_charted_and_a_damaged_one_costs_only_itself(tab):
    (game,) = recent_games(1)
    game["method"] = 2
    games = {
        f"played/{n}": game | {"name": str(n), "at": n, "score": f"{n:x}", "accuracy": 100 - n}
        for n in range(52)
    }
    tab.open("/ledger").store(games | {"played/odd": {"score": "<b>"}})
    tab.page.evaluate(PUT, {"hyper2048/played/cut": "1.5 {"})
    tab.page.reload()
    expect(tab.page.locator("#unreadable")).to_contain_text("2 recent games were damaged")
    expect(rows(tab)).to_have_count(50)
    expect(rows(tab).first).to_contain_text("Score51")
    expect(rows(tab).filter(visible=True)).to_have_count(10)
    tab.button("Show older games").click()
    expect(rows(tab).nth(10).get_by_role("link")).to_be_focused()
    expect(tab.page.locator(".trends:visible p")).to_have_text(
        "Yes: your last 5 games average 49, up from 44."
    )
    charts = tab.page.locator(".trends[data-mode=classic] figure")
    expect(charts).to_have_text(["Score last 50 games", "Accuracy last 50 games"])
    assert len(charts.first.locator("polyline").get_attribute("points").split()) == 50
    assert tab.page.evaluate(PLAYED) == 50


@pytest.mark.full
def test_what_was_stored_opens_and_its_accuracy_is_worked_out_afresh(tab):
    tab.open("/ledger").page.evaluate(PUT, STORED["browser"])
    tab.page.route("**/replay/*", lambda route: route.abort())
    tab.page.reload()
    score, accuracy = STORED["recent game"].removeprefix("Score ").split(" ", 1)
    expect(rows(tab)).to_contain_text(f"{score} Review {accuracy}")
    tab.page.unroute("**/replay/*")
    rows(tab).click()
    tab.expect("status", "lost")
    accuracy = tab.page.locator("[data-accuracy]").inner_text()
    assert accuracy not in STORED["recent game"]
    expect(rows(tab.open("/ledger"))).to_contain_text(f"Accuracy {accuracy}")


@pytest.mark.full
def test_a_christmas_game_is_one_row_with_the_ledgers_columns_and_its_review(tab):
    for mode in (WORKSHOP, CLASSIC, MAGIC):
        tab.open(f"/{mode.name}", under_way(mode, NEARLY_LOST)._replace(seed=len(mode.name)))
        tab.key("left")
        tab.answered()
    headings = rows(tab.open("/ledger")).filter(visible=True).locator("h3")
    expect(headings).to_have_text(["Magic: deadlock", "Classic", "Workshop: deadlock"])
    expect(rows(tab).last).to_contain_text(re.compile("Moves.*Rating.*Review", re.DOTALL))
    tab.button("North Pole Master Ledger").click()
    expect(headings).to_have_text(["Magic: deadlock", "Workshop: deadlock"])


@pytest.mark.full
def test_free_play_that_is_left_past_2048_is_listed_with_its_last_score_and_review(tab):
    tab.open("/free", under_way(FREE, CROWNING)).burst("left", "right", "up", "left")
    tab.answered()
    score = int(tab.data("score"))
    tab.key("n")
    tab.page.get_by_role("dialog").locator("[hx-post]").click()
    tab.expect("moves", 0)
    tab.answered()
    expect(rows(tab.open("/ledger"))).to_contain_text(f"{score:,}")
    rows(tab).click()
    tab.expect("score", score)


@pytest.mark.full
def test_erasing_reaches_the_tabs_that_are_open(tab):
    tab.open("/", under_way(CLASSIC, NEARLY_LOST)).key("left")
    tab.answered()
    records = tab.beside().open("/ledger")
    expect(rows(records)).to_be_visible()
    tab.beside().open("/ledger?notice=confirm").button("Yes, erase it all").click()
    tab.expect("best", 0)
    expect(records.page.get_by_text("Finish a game to start your records.")).to_be_visible()
    expect(rows(records)).to_have_count(0)


def test_without_storage_the_totals_still_show_and_no_review_is_promised(tab):
    tab.before_each_page(NO_STORAGE)
    tab.open("/", under_way(CLASSIC, NEARLY_LOST)).key("left")
    tab.menu("Records").click()
    expect(tab.page.locator("[data-totals=classic]")).to_contain_text("Games1")
    expect(tab.page.locator("#games")).to_be_hidden()


def test_the_records_move_to_another_browser_through_a_proxy(new_tab, proxy):
    source = new_tab(proxy.url, permissions=["clipboard-read"]).open(
        "/ledger", records=full_records()
    )
    source.page.get_by_role("link", name="Move to another device").click()
    source.page.wait_for_url("**/transfer")
    source.button("Copy link").click()
    expect(source.button("Link copied")).to_be_visible()
    link, target = source.page.evaluate("navigator.clipboard.readText()"), new_tab(proxy.url)
    target.open("/ledger").page.get_by_label("paste another device’s link").fill(link)
    target.key("Enter")
    target.button("Yes, add them").click()
    expect(target.page.locator("[data-totals=magic]")).to_contain_text("Games3")
