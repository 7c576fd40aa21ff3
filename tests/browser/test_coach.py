import pytest
from playwright.sync_api import expect

from game.coach.hints import hint
from game.rules.modes import CLASSIC
from tests.browser.screens import replay_path, under_way, uneven_game


def test_the_hint_key_marks_a_direction_and_says_why(tab):
    game = under_way(CLASSIC)
    advice = hint(game.position.board)
    tab.open("/", game).key("t")
    expect(tab.page.locator(".hinted")).to_have_attribute("value", advice.direction)
    expect(tab.page.get_by_role("status")).to_contain_text(advice.reason)


@pytest.mark.parametrize("script", [True, False])
def test_stepping_through_a_review_by_buttons(new_tab, script):
    game = uneven_game(CLASSIC)
    tab = new_tab(java_script_enabled=script).open("/", game)
    tab.page.get_by_role("link", name="Review").click()
    tab.page.wait_for_url("**/replay/**")
    tab.expect_position(game.position)
    for name, moves in (
        ("Previous move", game.position.moves - 1),
        ("First move", 0),
        ("Next move", 1),
    ):
        tab.button(name).click()
        tab.expect("moves", moves)
    moment = tab.page.locator(".moment").first
    step = moment.get_attribute("data-step")
    moment.click()
    tab.expect("moves", step)
    expect(tab.page.locator(".strip")).to_contain_text("was better")


def test_stepping_and_playing_by_keys(tab):
    game = uneven_game(CLASSIC)
    tab.open(replay_path(game))
    for key in ("Home", "right", "right", "right", "left"):
        tab.key(key)
    tab.expect("moves", 2)
    tab.key("]")
    tab.expect("moves", tab.page.locator(".moment").first.get_attribute("data-step"))
    for key in ("End", "left", "left", "left", "Space"):
        tab.key(key)
    tab.expect_position(game.position)
    assert tab.context.cookies() == []
    tab.key("Enter")
    tab.page.wait_for_url("**/classic")


@pytest.mark.parametrize("host", ["127.0.0.1", "game.test"])
def test_the_link_is_copied_over_plain_http_too(new_tab, server, host):
    path = replay_path(uneven_game(CLASSIC))
    tab = new_tab(f"http://{host}:{server.port}", permissions=["clipboard-read"]).open(
        f"{path}?step=3"
    )
    tab.button("Copy replay link").click()
    expect(tab.button("Link copied")).to_be_visible()
    tab.page.goto(f"{server.url}/healthz")
    assert tab.page.evaluate("navigator.clipboard.readText()") == tab.url + path


def test_a_dot_on_the_chart_opens_its_move_and_a_reload_stays_there(tab):
    dot = tab.open(replay_path(uneven_game(CLASSIC))).page.locator(".chart circle").first
    step = dot.get_attribute("data-step")
    dot.click()
    tab.page.wait_for_url(f"**step={step}")
    tab.page.reload()
    tab.expect("moves", step)
