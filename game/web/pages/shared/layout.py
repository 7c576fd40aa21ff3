"""What every template can use, and the frame around a whole page."""

from collections.abc import Callable
from typing import Any

from flask import Flask, current_app, g, render_template, request
from jinja2 import pass_context

from game.rules.modes import MODES, PRACTICE, SOLO_MODES, Mode, practice_of
from game.rules.racer_names import LONGEST_NAME
from game.rules.results import bests_of
from game.rules.track import MARKS
from game.web.http.cross_site import token_field
from game.web.http.forms import from_htmx
from game.web.http.language import N_, _, pgettext
from game.web.pages.shared import languages
from game.web.pages.shared.invitation import full_link
from game.web.pages.shared.menu import games_in_progress
from game.web.pages.shared.offered import offered_modes
from game.web.pages.shared.prediction import rules_of
from game.web.playing.tips import Tip
from game.web.saved.visitor import current_visitor
from game.web.text import (
    advice,
    commentary,
    endings,
    learning,
    marks,
    names,
    numbers,
    phrases,
    racers,
    rooms,
    speech,
    tokens,
)

# These pages belong to no mode, so their links name the one that the player came from.
_PAGES_WITHOUT_A_MODE = (
    "rulebook.page",
    "ledger.page",
    "ledger.erase",
    "recovery.question",
    "recovery.answer",
    "transfer.offer",
    "preferences.page",
    "analysis.page",
)


def install(app: Flask) -> None:
    app.url_defaults(_name_the_mode)
    jinja = app.jinja_env
    if app.debug:
        jinja.cache = None  # A cached template keeps the macros that it imported.
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.globals.update(modes=MODES, names=names, advice=advice, endings=endings, speech=speech)
    jinja.globals.update(token_text=tokens, from_htmx=from_htmx, Tip=Tip, full_link=full_link)
    jinja.globals.update(longest_name=LONGEST_NAME, bests_by_mode=_bests_by_mode)
    jinja.globals.update(games_in_progress=games_in_progress, practice_of=practice_of)
    jinja.globals.update(phrases=phrases, rules_of=rules_of, solo_modes=SOLO_MODES)
    jinja.globals.update(rooms=rooms, practice=PRACTICE, languages=languages, numbers=numbers)
    jinja.globals.update(racers=racers, commentary=commentary, track_marks=MARKS)
    jinja.globals.update(learning=learning, _=_, N_=N_, pgettext=pgettext)
    jinja.globals.update(offered=app.config["MODES"], token_field=token_field)
    jinja.filters.update(marked=marks.marked, clock=numbers.clock)
    jinja.filters.update(whole_seconds=numbers.whole_seconds)
    for each in (numbers.date, numbers.number, numbers.percent, numbers.rating, numbers.multiplier):
        jinja.filters[each.__name__] = _at_render_time(each)


def _at_render_time(write: Callable[..., str]) -> Callable[..., str]:
    """Stop Jinja from applying a filter to a constant at compile time, in one language for all."""
    return pass_context(lambda _, *values: write(*values))


def render_page(template: str, mode: Mode | None = None, **context: object) -> str:
    """Render a whole page, in the look of `mode` or of the mode that the player came from."""
    mode = g.mode = mode or _came_from() or default_mode()
    frame = {
        "mode": mode,
        "look": mode.look,
        "preferences": current_visitor().preferences,
        "asks_to_recover": bool(current_visitor().unverified),
        "here": f"{request.path}?mode={mode.name}" if _came_from() else request.path,
    }
    return render_template(template, **frame | context)


def default_mode() -> Mode:
    return MODES[current_app.config["DEFAULT_MODE"]]


def _bests_by_mode() -> dict[str, str]:
    """Return every mode's best scores, in the form that static/js/ahead/bests.js stores."""
    records = current_visitor().records
    return {
        name: ".".join(str(records.best(best)) for best in bests)
        for name, mode in SOLO_MODES.items()
        if (bests := bests_of([mode]))
    }


def _came_from() -> Mode | None:
    return offered_modes().get(request.args.get("mode", ""))


def _name_the_mode(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint in _PAGES_WITHOUT_A_MODE and (mode := g.get("mode") or _came_from()):
        mode = mode.practises or mode
        if mode is not default_mode():
            values.setdefault("mode", mode.name)
