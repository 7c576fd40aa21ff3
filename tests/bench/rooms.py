"""Race rooms: how soon a rival's move shows, what ten rooms cost, and how far the elves get."""

import re
import time
from collections import Counter
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from random import Random

from playwright.sync_api import sync_playwright

from game.rules.board import DIRECTIONS
from game.rules.room import SCREEN
from tests import rooms, saved
from tests.bench import crowd, moves
from tests.bench.background import running
from tests.bench.elves import USUAL_TILES, usual_tile
from tests.bench.races import MOVES_A_SECOND, POLL_SECONDS
from tests.bench.report import show
from tests.browser.proxy import Proxy
from tests.browser.tab import Tab, chromium_options, new_context
from tests.servers import LOOPBACK, game_server

NOTE_MOVES = """(board) => {
  window.shownAt = {};
  const note = () => shownAt[board.dataset.moves] ??= Date.now();
  new MutationObserver(note).observe(board, { attributeFilter: ["data-moves"] });
}"""


def measure():
    with game_server() as server:
        for round_trip_ms in (0, 150, 400):
            delays = _delays(server, round_trip_ms)
            name = f"a rival's move at {round_trip_ms} ms, the slowest of {len(delays)}"
            show(name, max(delays), "ms", at_most=500 + 2 * round_trip_ms)
        megabytes = crowd.compare(server, "ten rooms of four", _ten_rooms, at_most=3)
        show("the worker among them", megabytes, "MB", at_most=120)
    for level, (lowest, highest) in USUAL_TILES.items():
        tile = usual_tile(level, range(200))
        show(f"the median highest tile of an elf of level {level}", tile, at_least=lowest)
        show("  the same", tile, at_most=highest)


def _delays(server, round_trip_ms):
    """From a move on one page to the same on another. A move waits for the last to show."""
    code, pauses = rooms.put(rooms.racing("2", "2", seconds_left=179)), Random(1)
    with sync_playwright() as playwright, Proxy(server.port) as proxy:
        browser = playwright.chromium.launch(**chromium_options())
        mover, rival = (Tab(new_context(browser), proxy.url).enter(code, key) for key in (1, 2))
        proxy.round_trip_ms = round_trip_ms
        for tab in (mover, rival):
            tab.board().evaluate(NOTE_MOVES)
        for made in range(121, 151):
            time.sleep(pauses.uniform(0, 0.4 + round_trip_ms / 1000))
            mover.key(next(way for way in DIRECTIONS if mover.data(way)))
            rival.page.wait_for_function("(made) => shownAt[made]", arg=made)
        pressed, shown = (tab.page.evaluate("shownAt") for tab in (mover, rival))
    return [shown[str(made)] - pressed[str(made)] for made in range(121, 151)]


def _ten_rooms(server):
    """At this pace a racer's page never polls, since each move's response brings the rivals."""
    codes = [rooms.put(rooms.racing(*["2"] * 4)) for _ in range(10)]
    racers = [partial(_race, server.port, code, key) for code in codes for key in range(1, 5)]
    televisions = [partial(_follow, server.port, code, SCREEN) for code in codes]
    return running(racers + televisions, {200, 204})


def _race(port, code, key, stop):
    ask, ways, turn = _Asker(port, code, key), cycle(DIRECTIONS), ""
    due = time.monotonic() + Random().random()
    while not stop.wait(due - time.monotonic()):
        due += 1 / MOVES_A_SECOND
        html = ask("POST", "/move", f"direction={next(ways)}&turn={turn}")
        turn = re.search(r'data-turn="([^"]+)"[^>]* data-mine', html)[1]
    assert time.monotonic() < due + 1, "the racer fell behind"
    return ask.statuses


def _follow(port, code, key, stop):
    ask = _Asker(port, code, key)
    stop.wait(Random().random())
    while not stop.wait(POLL_SECONDS):
        ask("GET", "?seen=0")
    return ask.statuses


class _Asker:
    def __init__(self, port, code, key):
        self._connection, self._room = HTTPConnection(LOOPBACK, port), f"/room/{code}"
        cookies = {**moves.others(), saved.RECORDS: moves.full_records()}
        self._headers = {"Cookie": saved.header(cookies | rooms.seat_cookie(code, key))}
        self._headers |= {"HX-Request": "true", "Accept-Encoding": "br"}
        self.statuses = Counter()

    def __call__(self, method, rest, body=""):
        self._connection.request(method, self._room + rest, body.encode(), self._headers)
        answer = self._connection.getresponse()
        self.statuses[answer.status] += 1
        return answer.read().decode(errors="replace")
