"""Saving the settings panel and the switches."""

import re

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from game.web.http.forms import by_text, each_of, from_htmx, one, whole_form
from game.web.saved.cookies import MODE_NAME
from game.web.saved.preferences import PREFERENCES
from game.web.saved.visitor import current_visitor

blueprint = Blueprint("preferences", __name__)


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    fields = whole_form()
    # A ticked checkbox follows a hidden "no" of the same name, so the last value counts.
    choices = {
        name: each_of(fields, name, by_text(values))[-1]
        for name, values in PREFERENCES.items()
        if name in fields
    }
    back = one(fields, "back")
    current_visitor().prefer(choices | ({"offered": "yes"} if choices.get("keep") == "yes" else {}))
    if from_htmx():
        return "", 204
    return redirect(request.script_root + back if _is_page(back) else url_for("games.home"), 303)


def _is_page(path: str) -> bool:
    """Only a plain path of this site, so that the field can't send a visitor elsewhere."""
    return bool(re.fullmatch(rf"/{MODE_NAME}(/[\w.~-]{{1,600}})?", path, re.ASCII))
