import re

import pytest
from playwright.sync_api import expect

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP, practice_of
from tests.boards import played
from tests.browser.screens import replay_path, under_way, uneven_game
from tests.browser.tab import PHONE, SIZES
from tests.coach.games import hint, puzzles_of


def marked_steps(tab):
    marks = tab.page.locator(".chart [data-step]").all()
    return sorted({int(each.get_attribute("data-step")) for each in marks})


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
    moment = tab.page.locator(".mistake").first
    step = moment.get_attribute("data-step")
    moment.click()
    tab.expect("moves", step)
    expect(tab.page.locator(".strip")).to_contain_text("was better")


def test_quick_steps_add_up_and_skip_those_between(far_tab, proxy):
    far_tab.open(f"{replay_path(uneven_game(CLASSIC))}?step=0").burst(*["right"] * 10, "left")
    far_tab.expect("moves", 9)
    assert sum("step=" in path for path in proxy.bytes_by_path) == 3


@pytest.mark.full
def test_stepping_and_playing_by_keys(tab):
    game = uneven_game(CLASSIC)
    tab.open(replay_path(game))
    for key in ("Home", "right", "right", "right", "left"):
        tab.key(key)
    tab.expect("moves", 2)
    tab.key("]")
    tab.expect("moves", marked_steps(tab)[0])
    for key in ("End", "left", "left", "left", "Space"):
        tab.key(key)
    tab.expect_position(game.position)
    assert tab.context.cookies() == []
    tab.key("Enter")
    tab.page.wait_for_url("**/classic")


@pytest.mark.full
@pytest.mark.parametrize("host", ["127.0.0.1", "game.test"])
def test_the_link_is_copied_over_plain_http_too(new_tab, server, host):
    path = replay_path(uneven_game(CLASSIC))
    tab = new_tab(f"http://{host}:{server.port}", permissions=["clipboard-read"]).open(
        f"{path}?step=3"
    )
    tab.page.locator("#share").click()
    expect(tab.page.locator("#share")).to_have_text("Link copied")
    tab.page.goto(f"{server.url}/healthz")
    assert tab.page.evaluate("navigator.clipboard.readText()").endswith(f" {tab.url}{path}?step=3")


@pytest.mark.full
def test_a_dot_on_the_chart_opens_its_move_and_a_reload_stays_there(tab):
    dot = tab.open(replay_path(uneven_game(CLASSIC))).page.locator(".chart circle").first
    step = dot.get_attribute("data-step")
    dot.click()
    tab.page.wait_for_url(f"**step={step}")
    tab.page.reload()
    tab.expect("moves", step)


def test_the_findings_are_on_a_phones_first_screen_and_space_plays_after_a_click(new_tab):
    tab = new_tab(size=SIZES[0]).open(replay_path(uneven_game(CLASSIC)))
    for each in ("[data-accuracy]", ".strip a", ".tour button", ".steps"):
        expect(tab.page.locator(each)).to_be_in_viewport(ratio=1)
    for step in marked_steps(tab)[:2]:
        tab.page.locator(".tour button").click()
        tab.expect("moves", step)
    tab.button("First move").click()
    tab.key("Space")
    expect(tab.button("Pause")).to_be_visible()


def test_a_puzzle_is_played_on_and_leads_to_the_next_and_to_its_step(tab):
    game = uneven_game(CLASSIC)
    first, second, *_ = puzzles_of(game)
    tab.open(replay_path(game)).page.get_by_role("link", name="Puzzles").click()
    tab.expect("moves", first.step)
    tab.button("Play on from here").click()
    tab.page.wait_for_url("**/practice")
    tab.key(first.advice.direction)
    tab.expect("moves", first.step + 1)
    assert tab.saved_game(practice_of(CLASSIC)).position.moves == first.step + 1
    tab.page.get_by_role("link", name="Next puzzle").click()
    tab.expect("moves", second.step)
    tab.page.get_by_role("link", name="Review").click()
    expect(tab.page.locator(".review #game")).to_have_attribute("data-step", str(second.step))


def test_a_practice_page_follows_another_tab_to_the_other_modes_rules(tab):
    tab.open("/practice", under_way(practice_of(WORKSHOP)))
    tab.hold(under_way(practice_of(CLASSIC))._replace(seed=2)).key("left")
    expect(tab.page.locator("html")).to_have_attribute("data-look", "classic")
    tab.expect_notice("out of date")
    tab.key("left")
    expect(tab.page.locator("#notice")).to_be_hidden()


def test_a_board_pasted_into_any_cell_fills_the_form_and_outlasts_a_reload(tab):
    paste = """(cell, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    cells = tab.open("/analyse").page.locator("[name=cell]")
    cells.first.fill("64")
    cells.nth(5).evaluate(paste, "BA98456732100001")
    tab.expect_notice("another notation")
    expect(cells.first).to_have_value("64")
    cells.nth(5).evaluate(paste, "|128|64|32|16|\n|-|-|-|-|\n|8|16|4|2|\n|4|2| | |\n|2|2| | |")
    tab.page.wait_for_url("**cell=128**")
    cells.last.fill("4")
    tab.page.reload()
    tab.button("Analyse").click()
    tab.expect("board", "128 64 32 16 8 16 4 2 4 2 0 0 2 2 0 4")


@pytest.mark.full
def test_back_works_after_replacing_a_practice_game(tab):
    old = played(solo.game_from(practice_of(CLASSIC), 1, solo.new_game(CLASSIC, 1).position), 12)
    tab.open(f"{replay_path(uneven_game(CLASSIC))}?step=40", old)
    tab.button("Play on from here").click()
    tab.button("Yes, replace it").click()
    tab.expect("moves", 40)
    tab.page.go_back()
    expect(tab.button("Yes, replace it")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, (360, 560)])
def test_a_phones_first_screen_has_the_board_its_verdict_and_the_chart(new_tab, size):
    tab = new_tab(size=size).open(f"{replay_path(uneven_game(CLASSIC))}?step=168")
    for each in (".strip", ".board", ".chart"):
        expect(tab.page.locator(each)).to_be_in_viewport(ratio=1)
    box = tab.page.locator(".plot").bounding_box()
    tab.page.touchscreen.tap(box["x"] + box["width"] * 0.3, box["y"] + box["height"] / 2)
    expect(tab.board()).to_have_attribute("data-moves", re.compile(r"^[45]\d$"))
