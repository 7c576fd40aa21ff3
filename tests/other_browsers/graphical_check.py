"""The oldest browsers of each tier, and WebKit. `make test-browsers` runs this."""

from functools import partial

import pytest

from game.rules import race, solo
from game.rules.modes import CLASSIC, LEARN, MAGIC, WORKSHOP
from game.web.saved.visitor import system_clock
from tests import rooms
from tests.boards import freeze
from tests.browser.plans import after
from tests.browser.screens import (
    CROWNING,
    LOOSE_WALL,
    replay_path,
    under_way,
    uneven_game,
    very_long_game,
)
from tests.other_browsers import drivers
from tests.other_browsers.window import Window
from tests.servers import game_server, wait_until

# How each starts, and what its user agent must say.
BROWSERS = {
    "firefox-102": (drivers.firefox, "Firefox/102."),
    "chromium-102": (partial(drivers.qt, "6"), "Chrome/102."),
    "chromium-87": (partial(drivers.qt, "5"), "Chrome/87."),
    "webkit": (drivers.webkit, "Version/"),
}
# Firefox's window goes no narrower.
VIEWS = {"light": (450, 844), "dark": (1366, 650)}
PAGE_COLOURS = {
    ("classic", "light"): "rgb(247, 243, 234)",
    ("classic", "dark"): "rgb(19, 22, 42)",
    ("christmas", "light"): "rgb(240, 184, 99)",
    ("christmas", "dark"): "rgb(53, 25, 14)",
}


@pytest.fixture(scope="module", params=BROWSERS)
def window(request):
    start, agent = BROWSERS[request.param]
    with game_server() as server, drivers.screen() as screen, start(screen) as driver:
        opened = Window(request.param, driver, server)
        opened.visit("/rules")
        assert agent in driver.run("navigator.userAgent")
        yield opened


@pytest.fixture(params=VIEWS)
def theme(request, window):
    width, height = VIEWS[request.param]
    window.driver.resize(width, height)
    wait_until(lambda: window.call("() => innerWidth") == width, "the window's size")
    return request.param


def has_scripts(window):
    return window.name != "chromium-87"


@pytest.mark.parametrize("mode", [CLASSIC, WORKSHOP, MAGIC], ids=lambda mode: mode.name)
def test_a_solo_mode_plays_and_its_settings_open_and_close(window, theme, mode):
    game = under_way(mode)
    motion = "full" if mode is CLASSIC else "reduced"  # Without a GPU, snow takes a whole core.
    window.open(f"/{mode.name}", game, motion=motion)
    window.click("#menu summary")
    window.look(f"{mode.name}-{theme}-menu")
    window.click("[data-opens=settings]")
    window.click(f"[name=theme][value={theme}]")
    assert (window.call("() => !!document.querySelector('dialog[open]')")) == has_scripts(window)
    window.look(f"{mode.name}-{theme}-settings")
    window.click(".settings button")
    window.expect_boards(game.position.board)
    assert window.style("body", "backgroundColor") == PAGE_COLOURS[mode.look, theme]

    window.click(".pad [value=left]")
    window.expect_boards(after(game, "left").position.board)
    window.driver.key("Right") if has_scripts(window) else window.click(".pad [value=right]")
    window.expect_boards(after(game, "left", "right").position.board)
    window.click("#hint")
    window.wait_for("[data-hint]")
    window.look(f"{mode.name}-{theme}")

    window.click("#new-game")
    window.wait_for("#question[open]")
    window.look(f"{mode.name}-{theme}-question")
    window.click("#question [name=do]")
    window.wait_for("[data-unsent='0'] [data-moves='0']")


@pytest.mark.parametrize("theme", ["light"], indirect=True)
def test_the_full_tier_opens_and_plays_with_the_server_stopped(window, theme):
    if not has_scripts(window):
        assert window.call("() => document.body.hasAttribute('hx-ignore')")
        return
    game = under_way(WORKSHOP)
    window.open("/workshop", game, theme=theme)
    ask = """() => void caches.match("/workshop/offline", { ignoreSearch: true }).then((copy) =>
      window.isCached = Boolean(copy && navigator.serviceWorker.controller))"""
    wait_until(lambda: window.call(ask) or window.call("() => window.isCached"), "the copy")
    window.server.kill()
    try:
        window.visit("/workshop")
        window.click(".pad [value=left]")
        window.wait_for("#unsaved:not([hidden])")
        window.wait_for(f"[data-moves='{game.position.moves + 1}']")
        window.call("""() => void Promise.all([...document.images].map((image) => image.decode()))
          .then(() => document.body.id = "pictures-are-there")""")
        window.wait_for("#pictures-are-there")
    finally:
        window.server.start()
    window.expect_boards(after(game, "left").position.board)


def test_free_play_changes_its_size(window, theme):
    game = very_long_game()
    window.open("/free", game, theme=theme)
    window.click(".pad [value=left]")
    window.expect_boards(after(game, "left").position.board)
    window.look(f"free-6-{theme}")
    window.click("#new-game")
    window.wait_for("#question[open]")
    window.click("#question [name=do]")
    window.wait_for("#size-3")
    window.click("#size-3")
    window.wait_for("[data-size='3']")
    window.look(f"free-3-{theme}")


def test_learn_stops_a_blunder_and_a_board_is_analysed(window, theme):
    game = under_way(LEARN, LOOSE_WALL)
    window.open("/learn", game, theme=theme)
    window.click(".pad [value=up]")
    window.wait_for(".pad .hinted")
    window.look(f"learn-{theme}")
    window.click(".pad .hinted")
    window.expect_boards(after(game, "right").position.board)
    window.visit(f"/analyse?edit=yes&board={'+'.join(map(str, game.position.board))}")
    window.look(f"any-board-{theme}")
    window.click(".set-up .primary")
    window.expect_boards(game.position.board)
    window.look(f"analysis-{theme}")


def test_a_freeze_and_the_crown(window, theme):
    game = under_way(MAGIC, CROWNING)
    window.open("/magic", game, theme=theme)
    window.click("#freeze")
    window.wait_for("#picker")
    window.look(f"choosing-{theme}")
    window.click("#pick0")
    window.wait_for("[data-frozen]")
    window.click(".pad [value=left]")
    won = after(freeze(game, 0), "left")
    window.expect_boards(won.position.board)
    window.look(f"crown-{theme}")
    window.click("#continue")
    window.expect_boards(solo.enter_endless(won).position.board)


def test_a_race_starts_by_itself_and_plays(window, theme):
    window.open("/sprint", theme=theme)
    window.look(f"lobby-{theme}")
    window.click("#start")
    window.wait_for("[data-phase=running]")
    current = race.new_race(3, system_clock() - 4_000)
    window.open("/sprint", current, theme=theme)
    window.click("[value='2:down']")
    moved, _ = race.move(current, 1, "down", system_clock())
    window.expect_boards(*(position.board for position in moved.positions))
    window.look(f"race-{theme}")


def test_a_room_is_joined_and_raced(window, theme):
    window.open(f"/room/{rooms.put(rooms.lobby(0, 0, 0, 1, 2))}", theme=theme)
    window.click("#join")
    window.wait_for("#start")
    window.look(f"room-lobby-{theme}")
    window.click("#start6-128")
    window.wait_for("#start6-128[aria-pressed=true]")
    window.click("#start")
    window.wait_for("[data-mine][data-status=playing]")
    window.click(".pad [value=up]")
    window.wait_for("[data-mine][data-moves='1']")
    window.wait_for("#board-5:not([data-moves='0'])")
    window.look(f"room-{theme}")
    for name, seconds_left in (("watched", 100), ("podium", -1)):
        room = rooms.racing("64", "128 2", "4", seconds_left=seconds_left)
        window.visit(f"/room/{rooms.put(room)}")
        window.look(f"{name}-{theme}")


def test_the_review_steps_and_the_other_pages_are_whole(window, theme):
    game = uneven_game(WORKSHOP)
    window.open(replay_path(game), theme=theme)
    window.click("[data-jump=first]")
    window.expect_boards(solo.new_game(WORKSHOP, game.seed).position.board)
    window.look(f"review-{theme}")
    window.click(".tour button")
    window.wait_for(".arrows .worse")
    window.look(f"finding-{theme}")
    window.click(".tour a")
    window.wait_for(".puzzle")
    window.look(f"puzzle-{theme}")
    window.click(".leads button")
    window.wait_for("[data-practises]")
    for page in ("rules", "ledger", "transfer", "nowhere"):
        window.visit(f"/{page}")
        window.look(f"{page}-{theme}")
