"""Race rooms, with a browser profile for each racer."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules.board import DIRECTIONS
from game.rules.race import RACE_MS
from game.web.saved.room_format import read_room, write_room
from game.web.saved.sqlite_rooms import SqliteRooms
from game.web.saved.visitor import system_clock
from tests import rooms
from tests.boards import NEARLY_LOST, NEARLY_WON
from tests.browser.proxy import Proxy
from tests.browser.screens import MID_GAME
from tests.browser.tab import DESKTOP, stroke
from tests.servers import DATA_DIR, game_server, wait_until

# Counts the page's requests for news, as they are made.
COUNT_NEWS = """() => {
  window.asked = 0;
  const real = fetch;
  window.fetch = (url, ...rest) => (window.asked += /seen=/.test(url), real(url, ...rest));
}"""


def expect_phase(tab, phase):
    expect(tab.page.locator("#game")).to_have_attribute("data-phase", phase)


def code_of(tab):
    tab.page.wait_for_url("**/room/*")
    return tab.page.url.rpartition("/")[2]


def play(tab, moves):
    own = tab.page.locator("[data-mine]")
    expect(own).to_have_attribute("data-status", "playing")
    for _ in range(moves):
        tab.key(next(way for way in DIRECTIONS if own.get_attribute(f"data-{way}")))


def run_out(code):
    """The race's three minutes have passed."""
    store = SqliteRooms(Path(DATA_DIR.name))

    def set_back():
        saved = read_room(text := store.read(code))
        race = saved.room.race._replace(starts_at=system_clock() - RACE_MS)
        later = saved._replace(room=saved.room._replace(race=race))
        return store.replace(code, text, write_room(later), saved.used_at)

    wait_until(set_back, "a turn to write")


def test_a_poll_that_left_before_a_join_does_not_take_the_seat_away(tab, new_tab):
    code, polls = rooms.put(rooms.lobby(0)), []
    tab.page.route("**/*seen=*", lambda route: polls.append(route))
    tab.enter(code)
    wait_until(lambda: tab.page.evaluate("1") and polls, "a poll")
    tab.button("Join the race").click()
    expect(tab.button("Start race")).to_be_visible()
    unseated = new_tab().page.request.get(f"{tab.url}/room/{code}", headers={"HX-Request": "true"})
    polls[0].fulfill(response=unseated)
    wait_until(lambda: tab.page.evaluate("1") and polls[1:], "the next poll")
    assert tab.button("Start race").is_visible()


def test_three_phones_and_an_elf_race_through_a_reload_and_a_restart(new_tab):
    with ExitStack() as stack:
        server = stack.enter_context(game_server(WORKERS=2))
        proxy = stack.enter_context(Proxy(server.port))
        host, second, third = tabs = [new_tab(proxy.url) for _ in range(3)]
        third.clock.set_system_time(0)
        host.open("/sprint").button("Race on your own devices").click()
        code = code_of(host)
        second.open(f"/room/{code.lower()}").button("Join the race").click()
        expect(host.page.get_by_text("2 racers are here").first).to_be_visible()
        third.open("/sprint").page.get_by_role("link", name="Enter a code").click()
        third.page.get_by_label("Room code").fill(code.lower())
        third.page.keyboard.press("Enter")
        third.button("Join the race").click()
        third.button("128").click()
        expect(host.page.get_by_text("Head start 128")).to_be_visible()
        proxy.round_trip_ms = 150
        host.button("Apprentice").click()
        expect(second.page.get_by_text("Apprentice elf")).to_be_visible()
        second.button("Start race").click()

        for tab in tabs:
            play(tab, 4)
        second.page.reload()
        play(second, 1)
        server.kill()
        for tab in tabs:
            play(tab, 3)
        host.expect_banner("not saved yet")
        server.start()
        for tab in tabs:
            for racer, moves in enumerate((7, 8, 7)):
                tab.expect("moves", moves, racer)
            tab.answered()

        run_out(code)
        for tab in tabs:
            expect_phase(tab, "over")
            tab.at_rest()
            assert tab.drawn() == sum((host.tiles(racer) for racer in range(4)), ())
        assert len({tab.page.locator(".podium").inner_text() for tab in tabs}) == 1
        assert int(host.data("moves", 3)) > 20

        host.button("Rematch").click()
        expect(host.page.get_by_text("Not back yet")).to_have_count(2)
        third.button("Rematch").click()
        expect(host.page.get_by_text("Not back yet")).to_have_count(1)


def test_an_elf_is_two_taps_away_and_its_tiles_move(tab):
    tab.open("/sprint").button("Race an elf").click()
    code_of(tab)
    tab.button("Start race").click()
    expect(tab.page.locator(".count")).to_be_visible()
    tab.expect("status", "playing")
    tab.swipe("right" if tab.data("right") else "left")
    tab.expect("moves", 1)
    expect(tab.board(1)).not_to_have_attribute("data-moves", "0")
    shown = "(board) => [board.dataset.board, [...board.querySelectorAll('[data-tile]')].length]"
    values, tiles = tab.board(1).evaluate(shown)
    assert tiles == sum(value != "0" for value in values.split())


def test_a_move_does_not_wait_for_news_and_news_does_not_wait_for_a_move(new_tab, proxy):
    code = rooms.put(rooms.racing(MID_GAME, "2"))
    slow, rival = new_tab(proxy.url).enter(code, 1), new_tab().enter(code, 2)
    proxy.gate.clear()
    slow.key("left")
    rival.page.route("**/*seen=*", lambda _: None)
    rival.key("down")
    slow.expect("moves", 121, 1)
    slow.expect("moves", 121, 0)
    slow.expect_unsent(1)
    rival.key("up")
    rival.answered()
    slow.expect("moves", 122, 1)


def test_moves_that_arrive_too_late_are_owned_up_to(new_tab, proxy):
    code = rooms.put(rooms.racing("2", "2"))
    tab = new_tab(proxy.url).enter(code, 2)
    proxy.outage = "drop"
    play(tab, 3)
    tab.expect_banner("3 moves not saved yet")
    run_out(code)
    proxy.outage = None
    tab.expect_notice("3 moves arrived too late to count.")
    tab.expect("moves", 120, 1)


@pytest.mark.parametrize("key", [2, None], ids=["racer", "watcher"])
def test_a_hidden_or_finished_page_stops_asking(new_tab, key):
    code = rooms.put(rooms.racing(NEARLY_WON, "2"))
    tab = new_tab(size=DESKTOP)
    tab.clock.install()
    tab.enter(code, key).page.evaluate(COUNT_NEWS)

    def asks():
        before = tab.page.evaluate("asked")
        tab.clock.run_for(3_000)
        return tab.page.evaluate("asked") > before

    assert wait_until(asks, "a request for news")
    tab.set_hidden(True)
    assert not any(asks() for _ in range(3))
    new_tab().enter(code, 1).key("left")
    tab.set_hidden(False)
    expect(tab.page.locator("#result")).to_contain_text("Gingerbread Man wins!")
    assert not any(asks() for _ in range(3))


def test_a_television_that_waits_follows_the_next_race(new_tab):
    code = rooms.put(rooms.racing("64", "2", seconds_left=-1))
    television, racer = new_tab(size=DESKTOP).enter(code), new_tab().enter(code, 1)
    television.page.get_by_role("link", name="Wait for the next race").click()
    racer.button("Rematch").click()
    expect_phase(television, "lobby")
    racer.button("Start without them").click()
    play(racer, 1)
    television.expect("moves", 1)
    television.at_rest()
    assert television.drawn() == racer.tiles(0) + racer.tiles(1)
    assert television.board().bounding_box()["width"] > 450


def test_a_racer_who_is_removed_watches_and_a_closed_room_says_so(new_tab):
    code = rooms.put(rooms.lobby(0, 0))
    host, guest = (new_tab().enter(code, key) for key in (1, 2))
    host.button("Remove Flying Reindeer").click()
    expect(guest.button("Join the race")).to_be_visible()
    store = SqliteRooms(Path(DATA_DIR.name))
    wait_until(lambda: store.replace(code, store.read(code), "", 0), "the room to close")
    for tab in (host, guest):
        expect(tab.page.get_by_text("No room has that code")).to_be_visible()


def test_copy_and_share_give_the_link(new_tab, server):
    code = rooms.put(rooms.lobby(0))
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).enter(code, 1)
    tab.page.evaluate("navigator.share = async ({ url }) => window.shared = url; null")
    tab.button("Copy link").click()
    expect(tab.button("Link copied")).to_be_visible()
    tab.page.get_by_role("link", name="Share").click()
    given = tab.page.evaluate("async () => [await navigator.clipboard.readText(), window.shared]")
    assert given == [f"{server.url}/room/{code}"] * 2


@pytest.mark.parametrize("scripts", ["off", "blocked"])
def test_without_scripts_the_page_finds_the_start_and_the_buttons_race(new_tab, scripts):
    code = rooms.put(rooms.lobby(0, 0))
    plain, host = new_tab(java_script_enabled=scripts != "off"), new_tab().enter(code, 1)
    plain.page.route("**/js/pages/*", lambda route: route.abort())
    plain.enter(code, 2)
    host.button("Start race").click()
    plain.expect("status", "playing", 1)
    plain.pad("right" if plain.data("right", 1) else "left").click()
    host.expect("moves", 1, 1)


def test_a_notice_goes_when_it_is_no_longer_true_and_enter_joins(new_tab):
    code = rooms.put(rooms.lobby(0))
    host, guest = new_tab().enter(code, 1), new_tab().enter(code)
    host.button("Start race").click()
    host.expect_notice("A race needs two")
    expect(guest.button("Join the race")).to_be_focused()
    guest.key("Enter")
    expect(host.page.locator("#notice")).to_be_empty()


def test_a_second_tap_before_the_answer_adds_no_second_elf_whatever_a_poll_brings(tab, new_tab):
    code, posts = rooms.put(rooms.lobby(0)), []
    tab.page.route("**/elf?level=2", lambda route: posts.append(route), times=1)
    tab.enter(code, 1).button("Toymaker").press("Enter")
    new_tab().enter(code).button("Join the race").click()
    expect(tab.page.locator(".seated")).to_have_count(2)
    for name in ("Toymaker", "Head Elf"):
        tab.button(name).press("Enter")
    posts[0].continue_()
    expect(tab.page.locator(".seated small")).to_have_text(["You", "", "Toymaker elf", "Head Elf"])


def test_a_deadlocked_racer_skips_the_wait_for_elves_and_a_late_swipe_scrolls_nothing(tab):
    room = rooms.racing(NEARLY_LOST, "2")._replace(seats=rooms.lobby(0, 3).seats)
    tab.clock.install()
    tab.enter(rooms.put(room), 1).key("left")
    tab.button("Skip to the result").wait_for()
    tab.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 5"))
    tab.button("Skip to the result").click()
    wait_until(lambda: tab.clock.run_for(5) or tab.page.locator("#result").count(), "the result")
    expect(tab.page.locator("#result")).to_contain_text("Time is up")
    tab.touch(stroke((200, 600), "up", length=300, steps=6))
    assert tab.page.evaluate("scrollY") == 0


def test_leaving_a_race_asks_first(tab):
    tab.enter(rooms.put(rooms.racing("2", "4")), 1).page.get_by_role("link", name="Leave").click()
    tab.button("Keep racing").click()
    tab.page.get_by_role("link", name="Leave").click()
    tab.page.get_by_role("link", name="Yes, leave").click()
    expect(tab.button("Race an elf")).to_be_visible()


def test_a_menu_left_open_does_not_take_a_racers_keys(tab):
    code = rooms.put(rooms.lobby(0, 0))
    expect(tab.enter(code, 1).menu("Rules")).to_be_visible()
    tab.page.locator("#start").dispatch_event("click")
    expect(tab.page.locator("#menu")).not_to_have_attribute("open", "")
