"""What a player feels and downloads, in Chromium through the delaying proxy."""

from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from tests.bench import moves
from tests.bench.report import show
from tests.boards import game_at
from tests.browser.plans import after, living_plan, paced
from tests.browser.proxy import Proxy
from tests.browser.tab import Tab, chromium_options, new_context
from tests.largest import LARGEST_OF_FORMAT_1, largest_cookies, most_bytes_of_cookies
from tests.servers import game_server

ROUND_TRIPS = (0, 50, 150, 400)
TRIALS = 9

# For the next key: frames and time until a tile has moved, and time until the answer is at rest.
TIME_A_MOVE = """() => { window.timed = new Promise((resolve) => {
  const board = document.querySelector("[data-board]");
  const tiles = [...board.querySelectorAll("[data-tile]")];
  const places = () => JSON.stringify(tiles.map((tile) => tile.getBoundingClientRect()));
  const [resting, moves] = [places(), board.dataset.moves];
  addEventListener("keydown", async ({ timeStamp }) => {
    const frame = () => new Promise(requestAnimationFrame);
    let frames = 0;
    do await frame(), frames++; while (places() === resting);
    const motion = performance.now() - timeStamp;
    const moving = () => board.getAnimations({ subtree: true }).length;
    while (board.dataset.moves === moves || moving()) await frame();
    resolve([frames, motion, performance.now() - timeStamp]);
  }, { once: true });
}); }"""
TIME_THE_LAG = """() => {
  addEventListener("keydown", (event) => (window.pressed = event.timeStamp));
  addEventListener("swapped", () => (window.shown = performance.now()), true);
}"""


@contextmanager
def _tabs():
    with game_server() as server, Proxy(server.port) as proxy, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        yield proxy, lambda: Tab(new_context(browser), proxy.url)


def latency():
    with _tabs() as (proxy, new_tab):
        tab = new_tab()
        for round_trip in ROUND_TRIPS:
            steps, timings = moves.mid_game(CLASSIC)[:TRIALS], []
            tab.open("/", steps[0][0])
            proxy.round_trip_ms = round_trip
            for _, direction in steps:
                tab.page.evaluate(TIME_A_MOVE)
                tab.key(direction)
                timings.append(tab.page.evaluate("timed"))
            frames, motion, settled = zip(*timings, strict=True)
            show(
                f"{round_trip} ms: key to first motion, at worst", max(frames), "frames", at_most=2
            )
            show(f"{round_trip} ms: key to first motion", round(median(motion)), "ms")
            show(f"{round_trip} ms: key to the settled board", round(median(settled)), "ms")
            if round_trip >= 150:
                lag = median(_catching_up(tab, length) for length in range(40, 45))
                show(
                    f"{round_trip} ms: catching up after a run of moves",
                    lag / round_trip,
                    "trips",
                    at_most=2,
                )


def _catching_up(tab, length):
    game = solo.new_game(CLASSIC, 3)
    plan = living_plan(game, length)
    tab.open("/", game).page.evaluate(TIME_THE_LAG)
    for direction in paced(plan, per_second=20):
        tab.key(direction)
    tab.answered()
    tab.expect_position(after(game, *plan).position)
    return tab.page.evaluate("shown - pressed")


def size():
    every_picture = " ".join(str(1 << power) for power in range(1, 15))
    visits = [
        (game_at(CLASSIC, "2 2"), 33_000),
        (game_at(WORKSHOP, every_picture, endless=True), 60_000),
    ]
    with _tabs() as (proxy, new_tab):
        for game, budget in visits:
            for proxy.accept_encoding in ("br", "gzip"):
                proxy.bytes_by_path.clear()
                page = new_tab().open(f"/{game.mode.name}", game).page
                # Headless Chromium doesn't ask for the icon or the manifest by itself.
                for link in page.locator("link[rel=icon], link[rel=manifest]").all():
                    link.evaluate("(link) => fetch(link.href).then((answer) => answer.text())")
                page.wait_for_load_state("networkidle")
                total = sum(proxy.bytes_by_path.values())
                show(
                    f"first visit to {game.mode.name}, {proxy.accept_encoding}",
                    total,
                    "bytes",
                    at_most=budget,
                )
            if game.mode is CLASSIC:
                art = sum("/art/" in path for path in proxy.bytes_by_path)
                show("Christmas pictures that Classic loads", art, at_most=0)
    for name, cookies in (("today's", largest_cookies()), ("format 1's", LARGEST_OF_FORMAT_1)):
        answer, held = most_bytes_of_cookies(cookies)
        show(f"from {name} largest cookies: most set by an answer", answer, "bytes", at_most=3_000)
        show("  and most held together", held, "bytes", at_most=5_000)
    largest = max(len(moves.answer_to(step)) for step in moves.whole_game(CLASSIC))
    show("the largest answer in a whole Classic game", largest, "bytes", at_most=5_000)
