"""Learn in the hand: stops, insisting, and quick presses on a slow link."""

import pytest
from playwright.sync_api import expect

from game.coach.watching import watch
from game.rules import solo
from game.rules.board import DIRECTIONS
from game.rules.modes import LEARN
from tests.boards import NEARLY_LOST, game_at
from tests.browser.screens import MID_GAME

# The page's own clock, which a test moves on.
OWN_CLOCK = "window.now = 0; performance.now = () => window.now"


def warning(tab):
    return tab.page.locator(".warning:visible")


def pause(tab, ms=500):
    tab.page.evaluate("(ms) => window.now += ms", ms)


def advised(game, count):
    """The coach's next moves, and the game that they lead to."""
    ways = []
    for _ in range(count):
        ways.append(watch(game.position).rating.best)
        game, _ = solo.move(game, ways[-1])
    return ways, game


def test_a_stop_shows_without_the_server_and_is_counted_when_it_is_back(tab):
    game = game_at(LEARN, NEARLY_LOST)
    tab.open("/learn", game)
    held = []
    tab.page.route("**/learn/move", lambda route: held.append(route))
    tab.swipe("left")
    expect(warning(tab)).to_contain_text("better than left. Avoids losing at once.")
    expect(tab.page.locator("[data-hint]")).to_have_attribute("data-hint", "down")
    expect(tab.page.locator("#live")).to_contain_text("Press Left again to play it anyway")
    assert tab.page.locator(".arrows:visible g").count() == 2
    tab.key("down")
    tab.expect_position(solo.move(game, "down")[0].position)
    expect(warning(tab)).to_have_count(0)
    tab.page.unroute("**/learn/move")
    saved = tab.saved_game(LEARN)
    assert (saved.stops, saved.position.moves) == ((("new-tile", 1),), 1)


def test_only_a_fresh_press_after_a_pause_plays_it_anyway(either_tab):
    tab = either_tab
    tab.before_each_page(OWN_CLOCK)
    tab.open("/learn", game_at(LEARN, NEARLY_LOST)).burst("left", "left")
    tab.answered()
    for _ in range(3):
        pause(tab, 300)
        tab.pad("left").click()
    pause(tab)
    tab.burst("left", repeat=True)
    assert tab.saved_game(LEARN).position.moves == 0
    expect(warning(tab)).to_be_visible()
    expect(tab.page.locator("#stops")).to_have_text("1")
    tab.key("left")
    expect(tab.page.locator("#result")).to_contain_text("The coach stopped 1 move.")


@pytest.mark.full
def test_quick_presses_are_all_watched_and_a_stop_says_how_many_it_cancelled(either_tab, proxy):
    game = game_at(LEARN, MID_GAME)
    count = next(n for n in range(3, 30) if watch(advised(game, n)[1].position).stops)
    ways, reached = advised(game, count)
    either_tab.open("/learn", game)
    proxy.round_trip_ms = 60
    either_tab.burst(*ways, watch(reached.position).stops[0], "down", "left")
    expect(warning(either_tab)).to_contain_text("2 presses after it were skipped.")
    saved = either_tab.saved_game(LEARN)
    assert (saved.position, saved.unwatched) == (reached.position, 0)
    expect(warning(either_tab)).to_contain_text("2 presses after it were skipped.")


def test_a_quick_players_next_presses_leave_the_stop_standing(either_tab):
    tab, game = either_tab, game_at(LEARN, MID_GAME)
    count = next(n for n in range(3, 30) if watch(advised(game, n)[1].position).stops)
    (*_, last), reached = advised(game, count)
    seen = watch(reached.position)
    other = next(way for way in DIRECTIONS if way not in (seen.stops[0], seen.rating.best))
    tab.before_each_page(OWN_CLOCK)
    tab.open("/learn", advised(game, count - 1)[1])
    for way in (last, seen.stops[0], other, seen.rating.best):
        tab.key(way)
        tab.answered()
        pause(tab, 250)
    expect(warning(tab)).to_contain_text("2 presses after it were skipped.")
    pause(tab)
    tab.key(seen.rating.best)
    tab.expect("moves", count + 1)


def test_presses_that_wait_say_so(tab):
    ways, reached = advised(game := game_at(LEARN, MID_GAME), 3)
    tab.open("/learn", game).page.route("**/learn/move", lambda route: None)
    tab.burst(*ways)
    expect(tab.page.get_by_text("Waiting for the coach")).to_be_visible()
    tab.page.unroute("**/learn/move")
    tab.expect_position(reached.position)
    expect(tab.page.get_by_text("Waiting for the coach")).to_be_hidden()


def test_offline_play_goes_on_unwatched_and_says_so(tab):
    game = game_at(LEARN, MID_GAME)
    ways, reached = advised(game, 6)
    tab.open("/learn", game).page.route("**/move", lambda route: route.abort())
    tab.burst(*ways)
    tab.expect_position(reached.position)
    tab.expect_banner("No coach: 6 moves")
    tab.page.unroute("**/move")
    saved = tab.saved_game(LEARN)
    assert (saved.position, saved.unwatched) == (reached.position, 6)


def test_with_scripts_off_only_the_stop_that_was_made_is_shown(new_tab):
    tab = new_tab(java_script_enabled=False).open("/learn", game_at(LEARN, NEARLY_LOST))
    assert tab.page.locator(".strip").inner_text().startswith("Keep your 128 in its corner.")
    tab.pad("left").click()
    expect(warning(tab)).to_contain_text("Down is better than left.")
    tab.pad("left").click()
    tab.expect("status", "lost")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_typed_board_is_rated_and_played_on(new_tab, scripts):
    tab = new_tab(java_script_enabled=scripts).open("/analyse")
    for place, tile in (("1, column 1", "64"), ("2, column 1", "64"), ("4, column 4", "2")):
        tab.page.get_by_label(f"Row {place}").fill(tile)
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("[data-verdict]")).to_have_count(4)
    tab.pad("right").click()
    expect(tab.page.locator("[data-hint]")).to_contain_text("right is fine")
    tab.button("Play on from here").click()
    tab.page.wait_for_url("**/practice")
    tab.expect("board", "64 0 0 0 64" + " 0" * 10 + " 2")
