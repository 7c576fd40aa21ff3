"""The settings as a page, for browsers without scripts, and saving them."""

import re
from urllib.parse import urlencode

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from game.rules.modes import SPRINT, Mode
from game.web.http.forms import Fields, by_text, each_of, from_htmx, one, whole_form
from game.web.pages.screens import screen_of
from game.web.pages.shared.layout import default_mode, render_page
from game.web.pages.shared.offered import offered_modes
from game.web.pages.shared.pools import uses_games
from game.web.pages.shared.prompts import read_prompt
from game.web.saved.cookies import MODE_NAME
from game.web.saved.flash import Flash
from game.web.saved.records.preferences import PREFERENCES
from game.web.saved.visitor import current_visitor

# Only a plain path of this site, so that the field can't send a visitor elsewhere.
_PAGE = re.compile(rf"/{MODE_NAME}(/[\w.~-]{{1,600}}(/try)?)?(\?[\w=&+]{{1,300}})?", re.ASCII)

blueprint = Blueprint("preferences", __name__)


@blueprint.get("/settings")
def page() -> str:
    back = _way_back(request.args)
    mode = _mode_at(back) if "back" in request.args else None
    return render_page("site/settings.html", mode, here=back)


@blueprint.post("/settings")
@uses_games
def save() -> ResponseReturnValue:
    fields, visitor = whole_form(), current_visitor()
    # A ticked checkbox follows a hidden "no" of the same name, so the last value counts.
    sent = {
        name: each_of(fields, name, by_text(values))[-1]
        for name, values in PREFERENCES.items()
        if name in fields
    }
    # Save only what the player changed: another tab may have changed the rest since.
    shown, back = one(fields, "shown").split("&"), _way_back(fields)
    visitor.prefer({name: value for name, value in sent.items() if f"{name}={value}" not in shown})
    if from_htmx():
        return "", 204
    # The flash tells the race's page that a plain form led to it, so it must reload itself.
    return visitor.send_to(
        request.script_root + back, Flash() if _mode_at(back) is SPRINT else None
    )


def _way_back(fields: Fields) -> str:
    back = one(fields, "back")
    # The race's form also sends the head starts that are being chosen.
    if chosen := read_prompt(screen_of(SPRINT).referee.form, fields).opening:
        return f"/{SPRINT.name}?{urlencode(chosen)}"
    return back if _PAGE.fullmatch(back) else "/"


def _mode_at(address: str) -> Mode | None:
    return default_mode() if address == "/" else offered_modes().get(address[1:].partition("?")[0])
