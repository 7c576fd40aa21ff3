"""What the page draws ahead of the server is what the server's answer then holds."""

import pytest

from game.rules import solo
from game.rules.modes import CLASSIC, FREE, MAGIC, WORKSHOP, practice_of
from tests.boards import NEARLY_LOST, NEARLY_WON, THAWING, freeze, game_at, nearly_lost
from tests.browser.plans import after
from tests.browser.screens import (
    CROWNING,
    EVERY_TILE,
    MID_GAME,
    running_race,
    under_way,
    very_long_game,
)
from tests.saved import RETURNING, mode_of

# Every element and text of what is drawn ahead, but for what only the server can know.
OUTLINE = """async () => {
  for (const frame of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const servers = /^(data-turn|data-link|data-line|href)$/;
  const drawn = ".board, .scores > *, .score, .pad, #actions > :not(#freeze, #swap), #ending, " +
    ".strip > :is(.pace, .opening, .ladder, .onward, [data-hint]), .over #freeze";
  const copy = game.cloneNode(true);
  copy.querySelectorAll(".merging *").forEach((each) => each.remove());
  const outline = (node) => node.nodeType === Node.TEXT_NODE ? node.data.trim() || [] : [
    node.tagName + [...node.attributes].filter(({ name, value }) => value && !servers.test(name))
      .map(({ name, value }) => ` ${name}=${value}`).sort(),
    ...[...node.childNodes].flatMap(outline),
  ];
  return [game.className, ...[...copy.querySelectorAll(drawn)].flatMap(outline)];
}"""
CASES = {
    "a first move": (solo.new_game(WORKSHOP, 3, 64), "right"),
    "a merge": (under_way(CLASSIC), "left"),
    "a combo and a treasure": (game_at(WORKSHOP, "2 2 4 4 / 16 16"), "left"),
    "after a hint": (under_way(CLASSIC)._replace(hints=1, hinted=True), "left"),
    "a win": (under_way(CLASSIC, NEARLY_WON), "left"),
    "a loss": (under_way(CLASSIC, NEARLY_LOST)._replace(hints=2), "left"),
    "undoing a loss": (after(under_way(CLASSIC, NEARLY_LOST), "left"), "#undo"),
    "the Crown": (under_way(WORKSHOP, CROWNING), "left"),
    "Magic's Crown": (under_way(MAGIC, CROWNING), "left"),
    "Endless": (after(under_way(WORKSHOP, CROWNING), "left"), "#continue"),
    "an Endless deadlock": (under_way(WORKSHOP, NEARLY_LOST, endless=True), "left"),
    "past the last treasure": (under_way(WORKSHOP, "4 " + EVERY_TILE[:-7], endless=True), "left"),
    "a deadlock to rescue": (under_way(MAGIC, NEARLY_LOST), "left"),
    "a frozen tile": (freeze(under_way(MAGIC), 5), "right"),
    "an early thaw": (THAWING, "right"),
    "an undo to the start": (after(solo.new_game(FREE, 3), "right"), "#undo"),
    "a first move after a hint": (solo.take_hint(solo.new_game(MAGIC, 3)), "right"),
    "a head start": (solo.new_game(MAGIC, 3), "#head-start-128"),
    "a new game": (after(under_way(CLASSIC, NEARLY_LOST), "left"), "#new-game"),
    "another try": (after(under_way(practice_of(WORKSHOP), NEARLY_LOST), "left"), "#new-game"),
    "a size": (solo.new_game(FREE, 3), "#size-6"),
    "a size with hints": (solo.new_game(FREE, 3, size=3), "#size-4"),
    "a first move on 5×5": (solo.new_game(FREE, 3, size=5), "right"),
    "a head start's loss": (under_way(WORKSHOP, NEARLY_LOST)._replace(head_start=128), "left"),
    "a first 2048 in practice": (under_way(practice_of(FREE), CROWNING), "left"),
    "large tiles": (very_long_game("8192 8192 524288 524288 2 / 1073741824"), "left"),
    "a loss on 3×3": (under_way(FREE, nearly_lost(3), size=3), "left"),
    "a racer's move": (None, "KeyA"),
    "a stuck racer": (None, "left"),
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.sample(6)
def test_the_answer_changes_nothing(new_tab, proxy, case):
    game, given = CASES[case]
    game = game or running_race(boards=(MID_GAME, NEARLY_LOST))
    tab = new_tab(proxy.url)
    tab.open(f"/{mode_of(game).name}", game, records=RETURNING)
    before = tab.page.evaluate(OUTLINE)
    proxy.gate.clear()
    tab.page.locator(given).click() if given.startswith("#") else tab.key(given)
    ahead, said = tab.page.evaluate(OUTLINE), tab.page.get_by_role("status").text_content()
    proxy.gate.set()
    tab.answered()
    assert before != ahead == tab.page.evaluate(OUTLINE)
    assert said.startswith(tab.page.locator("#game").get_attribute("data-said"))
    assert tab.drawn()[: len(tab.tiles())] == tab.tiles()
