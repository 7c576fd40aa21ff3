"""What doesn't fit on the page of a tab, in windows of several sizes."""

from pathlib import Path

from tests.browser.collisions import BROKEN_WORDS, COLLISIONS
from tests.browser.tab import SIZES

_MISFITS = Path(__file__).with_name("misfits.js").read_text()
# Only the layout counts here, and painting each size would cost half as much again.
_UNPAINTED = "document.documentElement.style.cssText = 'opacity: 0; background: #fff'"


def faults_at(tab, sizes, whole_game=False, whole_words=False):
    """With `whole_game`, the board and every button must be on the first screen too."""
    check = f"() => [...({COLLISIONS})(), ...({_MISFITS})()]" if whole_game else COLLISIONS
    tab.page.evaluate(_UNPAINTED)
    faults = []
    for size in sizes:
        tab.resize(*size)
        faults += [f"{size}: {fault}" for fault in tab.page.evaluate(check)]
        if whole_words:
            faults += [f"{size}: {fault}" for fault in tab.page.evaluate(BROKEN_WORDS)]
    return faults


def boards_at_every_size(tab):
    tab.page.evaluate(_UNPAINTED)
    return [tab.resize(*size) or tab.board().bounding_box() for size in SIZES]
