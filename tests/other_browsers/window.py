"""A window of any browser, which speaks in player actions."""

import json

from tests import saved
from tests.browser.collisions import COLLISIONS
from tests.servers import ROOT, wait_until

SCREENSHOTS = ROOT / "screenshots"

# Where a control is, once a tap there would reach it.
_SPOT = """(selector) => {
  const control = document.querySelector(selector);
  const painted = performance.getEntriesByType("paint").length; // Until then, input is dropped.
  if (!control || !painted || document.readyState !== "complete") return null;
  control.scrollIntoView({ block: "nearest" });
  const box = control.getBoundingClientRect();
  const spot = [box.left + box.width / 2, box.top + box.height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
# Each tile's number, if it is painted, lies on a cell and has nothing of the page over it.
_DRAWN = """() => [...document.querySelectorAll(".cells i")].map((cell) => {
  const box = cell.getBoundingClientRect();
  const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  if (!top || !top.matches(".board")) return -1;
  const tile = [...cell.closest(".board").querySelectorAll("[data-tile]")].find((each) => {
    const at = each.getBoundingClientRect();
    const painted = getComputedStyle(each).backgroundColor !== "rgba(0, 0, 0, 0)";
    const apart = [at.x - box.x, at.y - box.y, at.width - box.width, at.height - box.height];
    return painted && Math.hypot(...apart) < 2;
  });
  const label = tile ? tile.textContent : "0";
  return parseInt(label) * 1024 ** ("KMG".indexOf(label.slice(-1)) + 1);
})"""
_SET_COOKIES = """(cookies) => {
  localStorage.clear();
  for (const [name, value] of Object.entries(cookies)) document.cookie = `${name}=${value}; Path=/`;
  return true;
}"""


class Window:
    def __init__(self, name, driver, server):
        self.name, self.driver, self.server = name, driver, server

    def call(self, function, *arguments):
        text = self.driver.run(f"JSON.stringify(({function})(...{json.dumps(arguments)}))")
        return json.loads(text) if text else None

    def wait_for(self, selector):
        found = "(it) => document.readyState === 'complete' && !!document.querySelector(it)"
        wait_until(lambda: self.call(found, selector), selector)

    def visit(self, path):
        self.call("() => document.documentElement.setAttribute('data-left-behind', '')")
        self.driver.visit(self.server.url + path)
        self.wait_for("html:not([data-left-behind])")

    def open(self, path, *games, motion="reduced", **preferences):
        """As a newcomer with these games. A script can't replace the server's own cookies."""
        self.visit("/ledger?notice=confirm")
        self.click("[name=confirm]")
        self.wait_for("[data-erased]")
        records = {saved.RECORDS: saved.records_cookie(motion=motion, **preferences)}
        self.call(_SET_COOKIES, saved.game_cookies(*games) | records)
        self.visit(path)

    def click(self, selector):
        self.driver.click(*wait_until(lambda: self.call(_SPOT, selector), f"{selector} in reach"))

    def expect_boards(self, *boards):
        """Whole and uncovered, and confirmed by the server."""
        tiles = [tile for board in boards for tile in board]
        wait_until(lambda: self.call(_DRAWN) == tiles, f"the tiles {tiles}")
        self.wait_for("main:not([data-unsent]), [data-unsent='0']")

    def style(self, selector, name):
        read = "(it, name) => getComputedStyle(document.querySelector(it))[name]"
        return self.call(read, selector, name)

    def look(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        self.driver.save_screenshot(str(SCREENSHOTS / f"{self.name}-{name}.png"))
        collisions = self.call(COLLISIONS)
        assert collisions == [], collisions
