"""Saving the settings panel and the switches."""

import re

from flask import Blueprint, Response, request

from game.web.forms import by_text, each_of, from_htmx, one, posted_fields
from game.web.player import Player
from game.web.rendering import html, link, see_other
from game.web.saved.records import PREFERENCES

blueprint = Blueprint("preferences", __name__)


@blueprint.post("/settings")
def save() -> Response:
    fields = posted_fields(request)
    # A ticked checkbox follows a hidden "no" of the same name, so the last value counts.
    choices = {
        name: each_of(fields[name], name, by_text(values))[-1]
        for name, values in PREFERENCES.items()
        if name in fields
    }
    back = one(fields, "back")
    player = Player()
    player.prefer(choices | ({"offered": "yes"} if choices.get("keep") == "yes" else {}))
    if from_htmx(request):
        return player.send(html("", 204))
    return player.send(
        see_other(request.script_root + back if _is_page(back) else link("play.home"))
    )


def _is_page(path: str) -> bool:
    """Only a plain path of this site, so that the field can't send a player elsewhere."""
    return bool(re.fullmatch(r"/[a-z]+(/[\w.~-]{1,600})?", path, re.ASCII))
