"""What a player feels and downloads, in Chromium through the delaying proxy."""

import time
from contextlib import contextmanager
from itertools import product
from statistics import median

from playwright.sync_api import sync_playwright

from game.rules import solo
from game.rules.board import SIZES
from game.rules.modes import CLASSIC, WORKSHOP
from game.rules.position import Status
from tests.bench import moves
from tests.bench.report import show
from tests.browser.plans import after, paced
from tests.browser.proxy import Proxy
from tests.browser.tab import ARROWS, Tab, chromium_options, new_context
from tests.largest import LARGEST_OF_FORMAT_1, largest_cookies, most_bytes_of_cookies
from tests.saved import records_cookie
from tests.servers import game_server, wait_until

MOVES_A_RUN = 100

# For each key: in which frame after it the whole move stands, and the time until that frame.
# Tiles and score must be those of that move, or of a later one that has overtaken it.
TIME_THE_MOVES = """(expected) => {
  window.timed = [];
  const tileAt = (cell) => document.querySelector(`[data-tile].c${cell}`)?.textContent ?? 0;
  const shown = () => `${[...Array(16).keys()].map(tileAt).join(" ")} ${score.textContent}`;
  let pressed = 0;
  addEventListener("keydown", async ({ timeStamp }) => {
    const mine = pressed++;
    let frames = 0;
    do await new Promise(requestAnimationFrame), frames++;
    while (!expected.includes(shown(), mine) && frames < 60);
    timed.push([frames, performance.now() - timeStamp]);
  }, true);
}"""


@contextmanager
def _tabs():
    with game_server() as server, Proxy(server.port) as proxy, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        yield proxy, lambda **options: Tab(new_context(browser, **options), proxy.url)


def latency():
    with _tabs() as (proxy, new_tab):
        for slowed, pace, proxy.round_trip_ms in product((1, 4), (6, 20), (0, 150, 400)):
            frames, times = zip(*_timed_run(new_tab(), pace, slowed), strict=True)
            name = f"{proxy.round_trip_ms} ms, {pace} keys/s" + ", 4× slower" * (slowed > 1)
            share, target = sum(count <= 2 for count in frames) / len(frames), {1: 99}.get(slowed)
            show(f"{name}: whole within two frames", 100 * share, "%", at_least=target)
            show("  key to that frame, median", round(median(times)), "ms")
            show("  and 99th in a hundred", round(sorted(times)[-2]), "ms")
        proxy.round_trip_ms = 0
        _against_classic(new_tab)
        _catching_up(new_tab(), proxy)


def _against_classic(new_tab):
    """With the snow falling, and sound on."""
    medians = {}
    for mode in (CLASSIC, WORKSHOP):
        frames, times = zip(*_timed_run(new_tab(), 6, 1, mode, sound="yes"), strict=True)
        medians[mode] = median(frames)
        share = sum(count <= 2 for count in frames) / len(frames)
        show(f"{mode.name} with sound: whole within two frames", 100 * share, "%", at_least=99)
        show("  key to that frame, median", round(median(times)), "ms")
    show(
        "Workshop's frames to a whole move, against Classic's",
        medians[WORKSHOP] / medians[CLASSIC],
        "×",
        at_most=1,
    )
    tab = new_tab().open("/workshop")
    show("Workshop left alone: share of a core while it snows", 100 * _busy(tab, 10), "%")
    tab.page.wait_for_function(
        "() => document.getAnimations().every((each) => each.playState !== 'running')"
    )
    show("  and once the snow has settled", 100 * _busy(tab, 10), "%", at_most=2)
    tab.context.close()


def _busy(tab, seconds):
    """The processor time of all the browser's processes, over that long."""
    browser = tab.context.browser.new_browser_cdp_session()

    def used():
        return sum(
            each["cpuTime"] for each in browser.send("SystemInfo.getProcessInfo")["processInfo"]
        )

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def _timed_run(tab, pace, slowed, mode=CLASSIC, **preferences):
    steps = moves.mid_game(mode)[:MOVES_A_RUN]
    ends = [after(game, direction).position for game, direction in steps]
    expected = [f"{' '.join(map(str, end.board))} {end.score.total:,}" for end in ends]
    records = records_cookie(**preferences) if preferences else None
    tab.open(f"/{mode.name}", steps[0][0], records=records).page.evaluate(TIME_THE_MOVES, expected)
    tab.devtools("Emulation.setCPUThrottlingRate", rate=slowed)
    for _, direction in paced(steps, per_second=pace):
        tab.key(direction)
    assert tab.saved_game(mode).position == ends[-1]
    tab.page.wait_for_function("(count) => timed.length === count", arg=len(steps))
    timed = tab.page.evaluate("timed")
    tab.context.close()
    return timed


def _catching_up(tab, proxy):
    """Careless play, so that several games end and begin on the way."""
    tab.open("/", solo.new_game(CLASSIC, 3))
    proxy.outage = "drop"
    played = games = 0
    while played < 1_000:
        before = int(tab.data("moves"))
        tab.burst(*ARROWS)
        played += int(tab.data("moves")) - before
        if tab.data("status") != Status.PLAYING:
            tab.key("n")
            games += 1
    board = tab.tiles()
    proxy.posts.clear()
    proxy.outage, began = None, time.monotonic()
    wait_until(lambda: proxy.posts, "the first request")
    show("from the link's return to the first request", time.monotonic() - began, "s", at_most=2)
    assert tab.saved_game(CLASSIC).position.board == board
    name = f"{played:,} offline moves, with {games} games ended"
    show(name, len(proxy.posts), "trips", at_most=40)


def size():
    with _tabs() as (proxy, new_tab):
        for mode, budget in ((CLASSIC, 65_000), (WORKSHOP, 100_000)):
            for proxy.accept_encoding in ("br", "gzip"):
                tab = new_tab(offline_copy=True)
                first, later = _visit(tab, proxy, mode, True), _visit(tab, proxy, mode, False)
                name = f"first visit to {mode.name}, {proxy.accept_encoding}"
                show(name, sum(first.values()), "bytes", at_most=budget)
                show("  requests", len(first), at_most=12 if mode is CLASSIC else None)
                name = f"  a later visit, of {sum(later.values()):,} bytes"
                show(name, len(later), "files", at_most=1)
    todays = [largest_cookies(each, in_rooms) for each in SIZES for in_rooms in (False, True)]
    for name, jars in (("today's", todays), ("format 1's", [LARGEST_OF_FORMAT_1])):
        answer, held = map(max, zip(*map(most_bytes_of_cookies, jars), strict=True))
        show(f"from {name} largest cookies: most set by an answer", answer, "bytes", at_most=3_000)
        show("  and most held together", held, "bytes", at_most=6_500)


def _visit(tab, proxy, mode, first):
    """The bytes of each answer, until the page is kept for offline play."""
    proxy.bytes_by_path.clear()
    page = tab.open(f"/{mode.name}").page
    # Headless Chromium doesn't ask for the icon or the manifest by itself.
    for link in page.locator("link[rel=icon], link[rel=manifest]").all() if first else ():
        link.evaluate("(link) => fetch(link.href).then((answer) => answer.text())")
    tab.kept_offline(f"/{mode.name}")
    page.wait_for_load_state("networkidle")
    return dict(proxy.bytes_by_path)
