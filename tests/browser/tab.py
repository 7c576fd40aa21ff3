"""A browser tab that speaks in player actions."""

import shutil
import time
from functools import partial
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests import saved
from tests.rooms import seat_cookie
from tests.servers import wait_until

PHONE = (390, 664)
DESKTOP = (1366, 650)
SIZES = [(320, 568), (360, 560), PHONE, (667, 375), (820, 1100), DESKTOP, (1920, 1080)]
ARROWS = {way: f"Arrow{way.capitalize()}" for way in ("up", "down", "left", "right")}
VECTORS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

# The first two load a hidden page for every profile, which doubles a short test's cost. This flag
# replaces Playwright's own, so the rest are those of its list that matter here.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,OptimizationHints,NetworkTimeServiceQuerying"
)
_FLAGS = [
    f"--disable-features={_FEATURES_OFF}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    # These stand for names on a home network, where browsers don't trust plain HTTP.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_DRAINED = """() => !(document.querySelector("main").dataset.unsent > 0)"""
_AT_REST = """async () => {
  const moving = () => document.querySelector("main").getAnimations({ subtree: true })
    .filter((each) => each.playState === "running" && each.animationName !== "crowned");
  while (moving().length) await Promise.allSettled(moving().map((each) => each.finished));
}"""
DRAWN = """() => [...document.querySelectorAll(".cells i")].map((cell) => {
  const near = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.width - b.width) < 1.5;
  const here = (tile) => near(tile.getBoundingClientRect(), cell.getBoundingClientRect());
  const label = [...document.querySelectorAll("[data-tile]")].find(here)?.textContent ?? "0";
  return parseInt(label) * 1024 ** ("KMG".indexOf(label.slice(-1)) + 1);
})"""
_BURST = """([codes, repeat]) => codes.forEach((code) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", {
    code, key: code.replace("Key", ""), repeat, bubbles: true, cancelable: true,
  })))"""
_KEPT = """async (path) =>
  Boolean(navigator.serviceWorker.controller && await caches.match(path, { ignoreSearch: true }))"""
_STORE = """async (values) => {
  const bundle = document.querySelector("[href$='/shared.js']").href;
  const { store } = await import(new URL("../js/storage.js", bundle));
  for (const [name, value] of Object.entries(values)) store(name, value);
}"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=15_000)


def chromium_options():
    # The first is the same engine without a browser's interface, and a quarter quicker.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    return {"executable_path": path, "args": _FLAGS}


class Tab:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_policy_violation)
        self._devtools = None
        self.is_reusable = False

    def wipe(self):
        """As new, but for its cached files."""
        for page in self.context.pages:
            if page is not self.page:
                page.close()
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.goto("about:blank")
        self.devtools("Storage.clearDataForOrigin", origin=self.url, storageTypes="local_storage")
        self.devtools("Page.setFontSizes", fontSizes={"standard": 16})
        self.context.clear_cookies()
        return self

    def block(self, *patterns):
        """Unlike a route, this leaves the browser's cache on."""
        self.devtools("Network.enable")
        self.devtools("Network.setBlockedURLs", urls=list(patterns))
        return self

    @property
    def clock(self):
        self.is_reusable = False
        return self.page.clock

    def before_each_page(self, script):
        self.is_reusable = False
        self.page.add_init_script(script)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, path="/classic", *games, records=None):
        self.hold(*games, records=records).page.goto(self.url + path)
        return self

    def enter(self, code, key=None):
        """Open that room, in the seat of that key, as its SCREEN, or to watch."""
        return self.hold(cookies=None if key is None else seat_cookie(code, key)).open(
            f"/room/{code}"
        )

    def hold(self, *games, records=None, path="/", cookies=None):
        cookies = {**saved.game_cookies(*games), saved.RECORDS: records, **(cookies or {})}
        self.context.add_cookies(
            [
                {"name": name, "value": text, "domain": urlsplit(self.url).hostname, "path": path}
                for name, text in cookies.items()
                if text
            ]
        )
        return self

    def store(self, values):
        """Put these in the browser's storage, as the page's own module would."""
        self.page.evaluate(_STORE, values)

    def board(self, player=0):
        return self.page.locator("[data-board]").nth(player)

    def data(self, name, player=0):
        return self.board(player).get_attribute(f"data-{name}")

    def tiles(self, player=0):
        return tuple(map(int, self.data("board", player).split()))

    def drawn(self):
        """The board as the eye sees it: the number on the tile that lies over each cell."""
        return tuple(self.page.evaluate(DRAWN))

    def expect(self, name, value, player=0):
        expect(self.board(player)).to_have_attribute(f"data-{name}", str(value))

    def expect_position(self, position, player=0):
        self.expect("moves", position.moves, player)
        self.expect("board", " ".join(map(str, position.board)), player)
        self.expect("score", position.score.total, player)

    def expect_notice(self, text):
        expect(self.page.locator("#notice")).to_contain_text(text)

    def expect_banner(self, text):
        expect(self.page.locator("#unsaved span")).to_contain_text(text)

    def expect_unsent(self, count):
        expect(self.page.locator("main")).to_have_attribute("data-unsent", str(count))

    def answered(self):
        """Wait until every input so far has its answer."""
        self.page.wait_for_function(_DRAINED)

    def at_rest(self):
        self.answered()
        self.page.evaluate(_AT_REST)

    def text_at(self, x, y):
        found = "([x, y]) => document.elementFromPoint(x, y).textContent.trim()"
        return self.page.evaluate(found, [x, y])

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def menu(self, name):
        """Open the menu, and return that entry of it."""
        self.page.locator("#menu summary").click()
        return self.page.locator(".menu").locator("a, button", has_text=name)

    def settings(self):
        self.page.locator("#menu summary").click()
        self.page.locator("[data-opens=settings]").click()
        return self

    @property
    def keep(self):
        """Its checkbox, whether or not Settings is open."""
        return self.page.locator("#settings [type=checkbox][name=keep]")

    def pad(self, direction, player=0):
        return self.page.locator(f".pad [value$={direction}]").nth(player)

    def key(self, direction):
        self.page.keyboard.press(ARROWS.get(direction, direction))

    def burst(self, *codes, repeat=False):
        """Key presses in one go."""
        self.page.evaluate(_BURST, [[ARROWS.get(code, code) for code in codes], repeat])

    def devtools(self, command, **arguments):
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        self.is_reusable &= not command.startswith(("Emulation.", "Animation."))
        return self._devtools.send(command, arguments)

    def touch(self, *paths):
        """Real touches, all at once: each path is one finger's points, None before it lands."""
        down = 0
        for points in zip(*paths, strict=True):
            fingers = [{"x": at[0], "y": at[1], "id": n} for n, at in enumerate(points) if at]
            kind, down = "touchStart" if len(fingers) > down else "touchMove", len(fingers)
            self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def double_click(self, x, y, answer_between=True):
        """Two clicks that the page takes to be 200 ms apart, however slow this machine is."""
        now, press = time.time(), {"x": x, "y": y, "button": "left", "clickCount": 1}
        for moment in (now, now + 0.2):
            for kind in ("mousePressed", "mouseReleased"):
                self.devtools("Input.dispatchMouseEvent", type=kind, timestamp=moment, **press)
            if answer_between:
                self.answered()

    def double_tap(self, x, y):
        """Two taps that the page takes to be 140 ms apart, with every answer in between."""
        now = time.time()
        for moment in (now, now + 0.14):
            for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                self.devtools(
                    "Input.dispatchTouchEvent", type=kind, touchPoints=fingers, timestamp=moment
                )
            self.page.evaluate("() => new Promise(requestAnimationFrame)")
            self.answered()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def swipe(self, direction, player=0):
        self.touch(stroke(centre(self.board(player)), direction))

    def set_hidden(self, hidden):
        """Headless tabs are always visible, so the page is only told otherwise."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def saved_game(self, mode):
        """What the server has, once it has had everything."""
        self.answered()
        return saved.game_in({each["name"]: each["value"] for each in self.context.cookies()}, mode)

    def kept_offline(self, *paths):
        """Wait until the service worker can open these pages."""
        for path in paths:
            wait_until(partial(self.page.evaluate, _KEPT, f"{path}/offline"), "the offline copy")
        return self

    def close_the_browser(self):
        """What a restart does: the page goes, and so does each cookie that has no lifetime."""
        self.page.goto("about:blank")
        for cookie in self.context.cookies():
            if cookie["expires"] < 0:
                self.context.clear_cookies(name=cookie["name"])

    def beside(self):
        """Another tab of the same browser."""
        other = Tab(self.context, self.url)
        other.page.on("pageerror", lambda error: self.faults.append(str(error)))
        return other

    def cookie(self, name):
        return next((each for each in self.context.cookies() if each["name"] == name), None)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(start, direction, length=70, steps=1):
    (x, y), (dx, dy) = start, VECTORS[direction]
    return [(x + dx * length * n / steps, y + dy * length * n / steps) for n in range(steps + 1)]


def new_context(browser, size=PHONE, offline_copy=False, **options):
    """Unless it is to keep an offline copy, it has no service workers, as on plain HTTP."""
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, **{"has_touch": True} | options)
    if not offline_copy:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
    return context
