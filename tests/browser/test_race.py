import pytest
from playwright.sync_api import expect

from game.rules import race, solo
from game.rules.modes import SPRINT, WORKSHOP
from game.web.saved.visitor import system_clock
from tests.browser.plans import after, living_plan, paced
from tests.browser.screens import CROWNING, MID_GAME, running_race
from tests.browser.tab import DESKTOP, centre, stroke
from tests.saved import records_cookie
from tests.servers import wait_until

WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}


def alone(current, player):
    """A solo game on one racer's board: the same rules, with nobody else playing."""
    return solo.game_from(WORKSHOP, current.seed, current.positions[player])


def test_from_the_start_screen_through_the_countdown_to_the_first_move(tab):
    expect(tab.open("/sprint").board()).to_be_hidden()
    tab.page.get_by_text("Options for two").click()
    tab.page.get_by_label("Player 2’s head start").select_option("128")
    tab.button("Two at this screen").click()
    expect(tab.page.locator(".count").first).to_be_visible()
    assert tab.tiles(1)[12] == 128
    tab.at_rest()
    assert tab.drawn() == tab.tiles(0) + tab.tiles(1)
    tab.expect("status", "playing")
    tab.key("up")
    tab.expect("moves", 1, player=1)
    tab.expect("moves", 0, player=0)
    expect(tab.page.locator("[data-runner].leading")).to_contain_text("Player 2")


@pytest.mark.full
def test_both_play_ten_moves_a_second_and_each_board_ends_as_it_would_alone(new_tab, proxy):
    current = race.new_race(3, system_clock() - 4_000)
    first = living_plan(alone(current, 0), 100)
    second = living_plan(alone(current, 1), 101)[:100]
    tab = new_tab(proxy.url, size=DESKTOP).open("/sprint", current)
    proxy.round_trip_ms = 150
    for one, two in paced(list(zip(first, second, strict=True)), per_second=10):
        tab.key(WASD[one])
        tab.key(two)
    tab.answered()
    for player, plan in enumerate((first, second)):
        ended = after(alone(current, player), *plan).position
        tab.expect_position(ended, player)
        assert tab.saved_game(SPRINT).positions[player] == ended


@pytest.mark.full
def test_with_no_server_the_race_starts_and_runs_but_has_no_result(far_tab, proxy):
    current = running_race(boards=(CROWNING, MID_GAME))
    far_tab.clock.install()
    starting = current._replace(phase=race.Phase.COUNTDOWN, starts_at=system_clock() + 60_000)
    far_tab.open("/sprint", starting)
    proxy.outage = "drop"
    far_tab.clock.fast_forward(4_000)
    far_tab.burst("left", "KeyA", "right")
    far_tab.expect_position(after(alone(current, 0), "left").position, 0)
    far_tab.expect_position(after(alone(current, 1), "left").position, 1)
    expect(far_tab.page.locator("#race-bar")).to_contain_text("Waiting for the result")
    far_tab.hold(current)  # To the server too, the race has now started.
    proxy.outage = None
    expect(far_tab.page.locator("#result")).to_contain_text("Player 1 wins")


@pytest.mark.full
def test_moves_made_in_time_count_after_the_end_and_none_is_made_later(far_tab, proxy):
    current = race.new_race(3, system_clock() - 4_000)
    plan = living_plan(alone(current, 1), 45)  # More than one request takes.
    far_tab.clock.install()
    far_tab.open("/sprint", current)
    proxy.outage = "drop"
    far_tab.burst(*plan)
    far_tab.expect_banner("moves not saved yet")
    far_tab.clock.fast_forward(race.RACE_MS)
    far_tab.burst("KeyA", "KeyS", "KeyD", "KeyW")
    far_tab.hold(current._replace(starts_at=system_clock() - 2 * race.RACE_MS))
    proxy.outage = None
    expect(far_tab.page.locator("#result")).to_contain_text("Player 2 wins")
    far_tab.expect_position(after(alone(current, 1), *plan).position, 1)
    far_tab.expect("moves", 0, player=0)


@pytest.mark.full
def test_a_late_answer_does_not_lengthen_the_race(either_tab):
    tab, held = either_tab, []
    tab.clock.install()
    tab.page.route("**/move", lambda route: held.append(route), times=1)
    tab.open("/sprint", running_race(seconds_left=15)).key("left")
    wait_until(lambda: tab.page.evaluate("1") and held, "the move")
    answer = held[0].fetch()
    tab.clock.fast_forward(16_000)
    held[0].fulfill(response=answer)
    tab.expect("moves", 121, player=1)
    tab.burst("KeyA", "KeyW", "KeyD")
    tab.answered()
    assert (tab.data("moves"), seconds_shown(tab)) == ("120", 0)


@pytest.mark.full
def test_the_time_that_a_phone_slept_is_off_its_clock(far_tab, proxy):
    far_tab.clock.install()
    far_tab.open("/sprint", running_race(seconds_left=100)).set_hidden(True)
    proxy.outage = "drop"
    far_tab.clock.set_system_time(far_tab.page.evaluate("Date.now() / 1000 + 60"))
    far_tab.set_hidden(False)
    assert 10 < seconds_shown(far_tab) <= 40


@pytest.mark.full
@pytest.mark.parametrize(("turned", "far_move"), [("no", "left"), ("yes", "right")])
def test_two_fingers_at_once_both_count(new_tab, turned, far_move):
    current = running_race()
    tab = new_tab(is_mobile=True).open("/sprint", current, records=records_cookie(turned=turned))
    tab.touch(*(stroke(centre(tab.board(player)), "left", steps=3) for player in race.PLAYERS))
    tab.touch(*([centre(tab.pad("up", player))] for player in race.PLAYERS))
    tab.expect_position(after(alone(current, 0), far_move, "up").position, 0)
    tab.expect_position(after(alone(current, 1), "left", "up").position, 1)


@pytest.mark.full
def test_the_result_comes_unasked_whatever_the_devices_clock(tab):
    tab.clock.install(time=0)
    tab.open("/sprint", running_race(seconds_left=100)).expect("status", "playing")
    tab.hold(running_race(seconds_left=-1))  # To the server, the time has now passed.
    tab.clock.fast_forward(101_000)
    expect(tab.page.locator("#result")).to_contain_text("Player 1 wins")
    expect(tab.page.locator("#result")).to_contain_text("Time is up")


def seconds_shown(tab):
    minutes, rest = tab.page.locator("#clock b").inner_text().split(":")
    return 60 * int(minutes) + int(rest)


@pytest.mark.full
def test_a_slow_load_does_not_put_the_clock_behind(tab):
    held = []
    tab.page.route("**/pages/race.js", lambda route: held.append(route))
    tab.hold(running_race(seconds_left=100)).page.goto(f"{tab.url}/sprint", wait_until="commit")
    told = seconds_shown(tab)
    told_at = tab.page.evaluate("performance.getEntriesByType('navigation')[0].responseStart")
    tab.page.wait_for_function("(late) => performance.now() > late", arg=told_at + 3000)
    held.pop().continue_()
    expect(tab.page.locator("#clock b")).not_to_have_text(f"{told // 60}:{told % 60:02}")
    assert seconds_shown(tab) <= told - 3


@pytest.mark.full
def test_the_clock_counts_down_and_a_reload_resumes_it(tab):
    tab.open("/sprint", running_race(seconds_left=100))
    expect(tab.page.locator("#clock b")).not_to_have_text(tab.page.locator("#clock b").inner_text())
    counted = seconds_shown(tab)
    tab.page.reload()
    assert 70 < seconds_shown(tab) <= counted < 100


@pytest.mark.full
def test_hammered_keys_cannot_start_a_rematch(tab):
    tab.open("/sprint", running_race(boards=(CROWNING, MID_GAME)))
    turn = tab.data("turn").split("-")[0]
    tab.pad("up").focus()
    tab.key("a")
    tab.expect("status", "won")
    for key in ("Space", "Enter", "n", "up") * 5:
        tab.key(key)
    tab.answered()
    assert tab.data("turn").startswith(turn)
    tab.button("Rematch").click()
    tab.expect("moves", 0)


@pytest.mark.full
def test_without_javascript_the_buttons_play_and_the_page_shows_the_time(new_tab):
    tab = new_tab(java_script_enabled=False).open("/sprint")
    tab.button("Two at this screen").click()
    tab.expect("status", "playing")
    tab.pad(next(way for way in ("left", "right", "up") if tab.data(way, 1)), 1).click()
    tab.expect("moves", 1, player=1)
    tab.open("/sprint", running_race(seconds_left=119))
    expect(tab.page.get_by_role("timer")).to_contain_text("Time left 1:")


@pytest.mark.parametrize("quick_answer", [True, False])
def test_a_double_tap_starts_one_race(far_tab, proxy, quick_answer):
    start = centre(far_tab.open("/sprint").button("Two at this screen"))
    if not quick_answer:
        proxy.gate.clear()
    far_tab.double_click(*start, answer_between=quick_answer)
    proxy.gate.set()
    far_tab.answered()
    assert [path for path, _ in proxy.posts].count("/sprint/new-game") == 1


@pytest.mark.parametrize("reach", ["Tab", "tap"])
def test_reaching_for_rematch_does_not_keep_it_locked(tab, reach):
    tab.open("/sprint", running_race(boards=(CROWNING, MID_GAME))).key("a")
    expect(tab.page.locator("#result")).to_be_focused()
    expect(tab.page.get_by_role("timer")).to_have_count(0)
    rematch = tab.page.locator("#rematch")
    x, y = centre(rematch)

    def woken():
        tab.key("Tab") if reach == "Tab" else tab.touch([(x, y), (x + 30, y)])
        return rematch.get_attribute("inert") is None

    assert wait_until(woken, "Rematch to wake")


def test_a_rematch_from_far_down_the_page_starts_with_both_boards_in_view(tab):
    tab.open("/sprint", running_race(seconds_left=-1)).page.evaluate("scrollTo(0, 300)")
    tab.button("Rematch").tap()
    for player in race.PLAYERS:
        expect(tab.board(player)).to_be_in_viewport(ratio=1)


def test_a_race_started_before_the_scripts_came_does_not_reload_at_the_start(tab):
    tab.page.route("**/pages/race.js", lambda route: route.abort(), times=1)
    tab.open("/sprint").button("Two at this screen").click()
    expect(tab.page.locator("[data-phase=countdown], [data-phase=running]")).to_be_attached()
    expect(tab.page.locator("head > [http-equiv=refresh]")).to_have_count(0)
    tab.page.wait_for_load_state()
    assert tab.page.url.endswith("/sprint")


@pytest.mark.full
@pytest.mark.parametrize("script", [True, False], ids=["scripts", "forms"])
def test_the_way_out_asks_first_and_leads_to_the_choice(new_tab, script):
    tab = new_tab(java_script_enabled=script).open("/sprint", running_race())
    expect(tab.page.locator("#menu summary")).to_be_hidden()
    for name in ("Leave", "Keep racing", "Leave", "Yes, leave"):
        tab.expect("status", "playing")
        tab.page.get_by_role("button", name=name, exact=True).click()
    expect(tab.button("Race an elf")).to_be_visible()
    expect(tab.page.locator("#menu summary")).to_be_visible()


def test_arrows_and_enter_choose_a_way_to_race(tab):
    tab.open("/sprint").burst("Enter", "down")
    expect(tab.button("Race on your own devices")).to_be_focused()
    tab.key("down")
    tab.key("Enter")
    expect(tab.page.get_by_text("Scan the code").first).to_be_visible()
