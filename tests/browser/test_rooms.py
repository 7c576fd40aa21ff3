"""Race rooms, with a browser profile for each racer."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules.board import DIRECTIONS
from game.web.saved.rooms.format import read_room
from game.web.saved.rooms.sqlite_store import SqliteRooms
from tests import rooms
from tests.boards import NEARLY_LOST, NEARLY_WON
from tests.browser.proxy import Proxy
from tests.browser.screens import MID_GAME
from tests.browser.tab import DESKTOP, PHONE, SIZES, stroke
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


@pytest.mark.full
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


@pytest.mark.full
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
        expect(second.page.locator(".seated", has_text="Apprentice")).to_be_visible()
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

        rooms.wind_on(code, 0)
        for tab in tabs:
            expect_phase(tab, "over")
            tab.at_rest()
            assert tab.drawn() == sum((host.tiles(racer) for racer in range(4)), ())
        assert len({tab.page.locator(".podium").inner_text() for tab in tabs}) == 1
        assert int(host.data("moves", 3)) > 20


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


@pytest.mark.full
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


@pytest.mark.full
def test_a_racer_who_is_cut_off_is_warned_and_then_told_even_in_the_next_race(new_tab, proxy):
    code = rooms.put(rooms.racing("64", "2"))
    tab = new_tab(proxy.url).enter(code, 2)
    proxy.outage = "drop"
    play(tab, 3)
    tab.expect_banner("3 moves not saved yet")
    expect(tab.page.get_by_text("You are cut off").first).to_be_visible()
    rooms.wind_on(code, 0)
    rival = new_tab().enter(code, 1)
    for name in ("Rematch", "Start anyway"):
        rival.button(name).click()
    play(rival, 1)
    proxy.outage = None
    tab.expect_notice(
        "3 moves arrived too late to count. Last race: Gingerbread Man won. You came 2nd."
    )
    expect(tab.page.locator("#cut-off")).to_be_hidden()
    play(tab, 1)
    rival.expect("moves", 1, 1)


@pytest.mark.full
@pytest.mark.parametrize("key", [2, None], ids=["racer", "watcher"])
def test_a_hidden_page_stops_asking_and_one_between_races_asks_seldom(new_tab, key):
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
    before = tab.page.evaluate("[asked, performance.now()]")
    assert wait_until(lambda: asks() and tab.page.evaluate("asked") > before[0] + 3, "more polls")
    count, now = tab.page.evaluate("[asked, performance.now()]")
    assert count - before[0] <= 1 + (now - before[1]) / 1500


@pytest.mark.full
def test_a_racer_who_is_removed_watches_and_a_closed_room_says_so(new_tab):
    code = rooms.put(rooms.lobby(0, 0))
    host, guest = (new_tab().enter(code, key) for key in (1, 2))
    for name in (
        "Remove Flying Reindeer",
        "Keep the seat",
        "Remove Flying Reindeer",
        "Yes, remove",
    ):
        assert host.page.locator(".seated").count() == 2
        host.button(name).click()
    expect(guest.button("Join the race")).to_be_visible()
    store = SqliteRooms(Path(DATA_DIR.name))
    wait_until(lambda: store.replace(code, store.read(code), "", 0), "the room to close")
    for tab in (host, guest):
        expect(tab.page.get_by_text("No room has that code")).to_be_visible()
    host.button("Make a new room").click()
    expect(host.button("Start race")).to_be_visible()


def test_copy_and_share_give_the_link(new_tab, server):
    code = rooms.put(rooms.lobby(0))
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).enter(code, 1)
    tab.page.evaluate("navigator.share = async ({ url }) => window.shared = url; null")
    tab.button("Copy link").click()
    expect(tab.button("Link copied")).to_be_visible()
    tab.page.get_by_role("link", name="Share").click()
    given = tab.page.evaluate("async () => [await navigator.clipboard.readText(), window.shared]")
    assert given == [f"{server.url}/room/{code}"] * 2


@pytest.mark.full
@pytest.mark.parametrize("scripts", ["off", "blocked"])
def test_without_scripts_the_page_finds_the_start_and_the_buttons_race(new_tab, scripts):
    code = rooms.put(rooms.lobby(0, 0))
    plain, host = new_tab(java_script_enabled=scripts != "off"), new_tab().enter(code, 1)
    plain.page.route("**/pages/*", lambda route: route.abort())
    plain.enter(code, 2)
    host.button("Start race").click()
    plain.expect("status", "playing", 1)
    plain.pad("right" if plain.data("right", 1) else "left").click()
    host.expect("moves", 1, 1)


@pytest.mark.full
def test_a_notice_goes_when_it_is_no_longer_true_and_enter_joins(new_tab):
    code = rooms.put(rooms.lobby(0))
    host, guest = new_tab().enter(code, 1), new_tab().enter(code)
    host.button("Start race").click()
    host.expect_notice("A race needs two")
    expect(guest.button("Join the race")).to_be_focused()
    guest.key("Enter")
    expect(host.page.locator("#notice")).to_be_empty()


@pytest.mark.full
def test_a_second_tap_before_the_answer_adds_no_second_elf_whatever_a_poll_brings(tab, new_tab):
    code, posts = rooms.put(rooms.lobby(0)), []
    tab.page.route("**/elf?level=2", lambda route: posts.append(route), times=1)
    tab.clock.install()
    tab.enter(code, 1).clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 5"))
    tab.button("Toymaker").press("Enter")
    guest = new_tab().enter(code)
    guest.button("Join the race").click()
    expect(guest.page.locator(".seated")).to_have_count(2)
    tab.page.evaluate("dispatchEvent(new Event('online'))")  # The page polls at once.
    expect(tab.page.locator(".seated")).to_have_count(2)
    for name in ("Toymaker", "Head Elf"):
        tab.button(name).press("Enter")
    posts[0].continue_()
    tab.clock.resume()
    expect(tab.page.locator(".seated bdi")).to_have_text(
        ["Gingerbread Man", "Flying Reindeer", "Toymaker", "Head Elf"]
    )


@pytest.mark.full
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


@pytest.mark.full
@pytest.mark.parametrize("script", [True, False], ids=["scripts", "forms"])
def test_leaving_a_race_asks_first(new_tab, script):
    tab = new_tab(java_script_enabled=script)
    tab.enter(rooms.put(rooms.racing("2", "4")), 1).page.get_by_role("link", name="Leave").click()
    tab.button("Keep racing").click()
    tab.page.get_by_role("link", name="Leave").click()
    tab.button("Yes, leave").click()
    expect(tab.button("Race an elf")).to_be_visible()


def test_a_menu_left_open_does_not_take_a_racers_keys(tab):
    code = rooms.put(rooms.lobby(0, 0))
    expect(tab.enter(code, 1).menu("Rules")).to_be_visible()
    tab.page.locator("#start").dispatch_event("click")
    expect(tab.page.locator("#menu")).not_to_have_attribute("open", "")


@pytest.mark.full
def test_a_name_survives_polls_while_it_is_typed_and_enter_saves_it(tab, new_tab):
    code = rooms.put(rooms.lobby(0))
    field, guest = tab.enter(code, 1).page.get_by_label("Your name"), new_tab().enter(code)
    field.fill("An")
    guest.button("Join the race").click()
    expect(tab.page.locator(".seated")).to_have_count(2)
    tab.page.keyboard.type("nawasd\n")
    expect(guest.page.locator(".seated").first).to_contain_text("Annawasd")
    expect_phase(tab, "lobby")
    field.fill("x" * 17)
    expect(field).to_have_value("x" * 16)


@pytest.mark.full
@pytest.mark.parametrize("key", [3, None], ids=["seated", "about to join"])
def test_a_name_that_is_being_typed_outlasts_the_start(tab, new_tab, key):
    code = rooms.put(rooms.lobby(0, 0, 0))
    tab.enter(code, key).page.get_by_label("Your name").fill("Cy")
    host = new_tab().enter(code, 1)
    host.button("Start race").click()
    if not key:
        tab.button("Ask for a seat").click()
    expect(host.page.locator("#sky")).to_contain_text("Cy")


@pytest.mark.full
def test_a_racer_who_reloads_while_cut_off_races_on_by_the_same_clock(new_tab, proxy):
    code = rooms.put(rooms.lobby(0, 0))
    tab = new_tab(proxy.url, offline_copy=True)
    tab.clock.install()
    tab.enter(code, 1).button("Start race").click()
    play(tab, 1)
    tab.kept_offline(f"/room/{code}").answered()
    proxy.outage = "drop"
    tab.clock.fast_forward(60_000)
    play(tab, 2)
    tab.page.reload()
    play(tab, 2)
    tab.expect_banner("4 moves not saved yet")
    expect(tab.page.locator("#clock b")).to_contain_text("1:")
    proxy.outage = None
    new_tab().enter(code).expect("moves", 5)

    rooms.wind_on(code, 0)
    tab.clock.fast_forward(120_000)
    expect_phase(tab, "over")
    copy = "(path) => caches.match(path, { ignoreSearch: true }).then(Boolean)"
    wait_until(lambda: not tab.page.evaluate(copy, f"/room/{code}/offline"), "the copy to go")


@pytest.mark.full
def test_a_cut_off_racer_sees_the_warning_and_is_asked_before_a_reload_that_would_fail(
    far_tab, proxy
):
    far_tab.enter(rooms.put(rooms.racing("64", "2")), 1)
    proxy.outage = "drop"
    play(far_tab, 1)
    far_tab.expect_banner("not saved yet")
    for size in SIZES:
        far_tab.resize(*size)
        label, warning = (
            far_tab.page.locator(each).bounding_box() for each in ("#unsaved", "#cut-off")
        )
        assert label["y"] + label["height"] <= warning["y"], size
    assert not far_tab.page.evaluate(
        "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    )


@pytest.mark.parametrize("answer", ["Promise.resolve({})", "Promise.reject(new Error())"])
def test_a_rooms_page_asks_to_stay_awake_each_time_it_is_shown(tab, answer):
    tab.before_each_page(f"self.locks = 0; navigator.wakeLock.request = () => (locks++, {answer})")
    tab.enter(rooms.put(rooms.lobby(0))).set_hidden(True)
    tab.set_hidden(False)
    assert tab.page.evaluate("locks") == 2


@pytest.mark.full
def test_a_lock_that_needs_a_tap_is_asked_for_at_the_first_and_then_held(tab):
    tab.before_each_page("""self.locks = 0;
      navigator.wakeLock.request = async () => {
        if (!self.event?.type.startsWith("pointer")) throw new Error();
        return locks++, { released: false };
      }""")
    tab.enter(rooms.put(rooms.lobby(0)))
    for _ in range(2):
        tab.page.touchscreen.tap(2, 300)
    assert tab.page.evaluate("locks") == 1


@pytest.mark.full
def test_freeing_a_seat_is_not_taken_for_a_move(far_tab, proxy):
    proxy.gate.clear()
    far_tab.enter(rooms.put(rooms.racing("2", "2")), 1).page.evaluate(
        "() => void htmx.ajax('POST', location.pathname + '/remove', { values: { seat: 2 } })"
    )
    far_tab.expect_unsent(1)
    moves = int(far_tab.data("moves"))
    far_tab.key("right")
    far_tab.expect("moves", moves + 1)


@pytest.mark.full
def test_every_move_counts_after_the_server_was_out_of_reach_over_the_finish(new_tab, proxy):
    code = rooms.put(rooms.racing("64", "2"))
    tabs = [new_tab(proxy.url).enter(code, key) for key in (1, 2)]
    store = SqliteRooms(Path(DATA_DIR.name))
    wait_until(lambda: len(read_room(store.read(code)).room.awaited) == 2, "both pages to poll")
    proxy.outage = "drop"
    for tab in tabs:
        play(tab, 3)
        tab.expect_banner("3 moves not saved yet")
    rooms.wind_on(code, -60)
    proxy.outage = None
    for tab in tabs:
        expect_phase(tab, "over")
        assert [tab.data("moves", racer) for racer in (0, 1)] == ["123", "123"]


@pytest.mark.parametrize("size", [(360, 560), PHONE])
def test_a_phone_has_the_code_share_and_start_on_its_first_screen(new_tab, size):
    tab = new_tab(size=size).enter(rooms.put(rooms.lobby(0, 0, 0, 1, 2, 3)), 1)
    for part in (".code", "#share", "#start"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=1)
