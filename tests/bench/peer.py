"""The wait for a first move, and for each move after it, beside the original 2048."""

import os
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from game.rules.modes import CLASSIC, WORKSHOP
from tests.bench import moves, original
from tests.bench.report import show
from tests.browser.plans import paced
from tests.browser.tab import Tab, chromium_options, new_context
from tests.saved import records_cookie
from tests.servers import game_server

ORIGINAL = None  # In place of a mode.
MOVES_A_ROUND = 20
MID_GAME = 300
SLOWED = 4
SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

# The original ignores keys until it has loaded. So both games get a key in each frame from then
# on, until one moves a tile. That frame is drawn once the next begins.
TIME_THE_FIRST_MOVE = """(tiles) => {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = () => document.querySelector(tiles).innerHTML;
  const keys = { ArrowLeft: 37, ArrowRight: 39 };
  addEventListener("DOMContentLoaded", async () => {
    while (!shown().trim()) await frame();
    for (let before = shown(), tries = 0; shown() === before; await frame()) {
      const [key, keyCode] = Object.entries(keys)[tries++ % 2];
      const press = { key, code: key, keyCode, which: keyCode, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", press));
    }
    await frame();
    window.movedAt = performance.now();
  });
}"""

# Both games change the page by the key's first frame, which is drawn once the second begins.
# A key that moves nothing isn't timed.
TIME_THE_KEYS = """(tiles) => {
  window.timed = [];
  window.pressed = 0;
  addEventListener("keydown", async ({ timeStamp }) => {
    const before = document.querySelector(tiles).innerHTML;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const took = performance.now() - timeStamp;
    if (document.querySelector(tiles).innerHTML !== before) timed.push(took);
    pressed++;
  }, true);
}"""


def opening():
    _compare("address to first move", _time_an_opening, 20, {CLASSIC: 1.1, WORKSHOP: 1.4})


def keys():
    _compare("key to frame", _time_keys, 10, {CLASSIC: 1.0, WORKSHOP: 1.3})


def _compare(name, time_a_round, rounds, targets):
    """The games take turns, since a shared machine changes speed within seconds."""
    if not (folder := os.environ.get("PEER")):
        print("  Not measured: PEER= names the folder of the original 2048.")
        return
    times = defaultdict(list)
    with _tabs(folder) as new_tab:
        for number in range(rounds):
            for mode in (ORIGINAL, *targets):
                tab = new_tab(mode)
                times[mode] += time_a_round(tab, mode, number)
                tab.context.close()
    show(f"the original: {name}", round(median(times[ORIGINAL])), "ms")
    for mode, target in targets.items():
        show(f"{mode.name}: {name}", round(median(times[mode])), "ms")
        ratio = median(times[mode]) / median(times[ORIGINAL])
        show(f"{mode.name}: {name}, against the original", ratio, "×", at_most=target)


@contextmanager
def _tabs(folder):
    with original.serving(folder) as theirs, game_server() as ours, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        yield lambda mode: Tab(new_context(browser), ours.url if mode else theirs)


def _tiles(mode):
    return ".tiles" if mode else original.TILES


def _time_an_opening(tab, mode, _):
    tab.context.set_extra_http_headers({"Accept-Encoding": "gzip"})
    tab.before_each_page(f"({TIME_THE_FIRST_MOVE})({_tiles(mode)!r})")
    tab.devtools("Network.enable")
    tab.devtools("Network.emulateNetworkConditions", **SLOW_LINK)
    tab.open(f"/{mode.name}" if mode else "/")
    return [tab.page.wait_for_function("window.movedAt").json_value()]


def _time_keys(tab, mode, number):
    steps = moves.whole_game(mode or CLASSIC)[MID_GAME + number * MOVES_A_ROUND :][:MOVES_A_ROUND]
    game = steps[0][0]
    if mode:
        tab.open(f"/{mode.name}", game, records=records_cookie())
    else:
        tab.before_each_page(original.saving(game.position))
        tab.open("/")
    tab.page.wait_for_load_state("networkidle")
    tab.page.evaluate(TIME_THE_KEYS, _tiles(mode))
    tab.devtools("Emulation.setCPUThrottlingRate", rate=SLOWED)
    for _, direction in paced(steps, per_second=3):
        tab.key(direction)
    tab.page.wait_for_function("(count) => pressed === count", arg=len(steps))
    return tab.page.evaluate("timed")
