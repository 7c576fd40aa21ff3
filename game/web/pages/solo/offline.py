"""The copy of a solo page that the service worker opens when the server is out of reach.

It contains no game and no best score, and reads no cookie: the preferences are in its address.
"""

from flask import Blueprint, abort, request

from game.rules import solo
from game.rules.modes import SOLO_MODES, Mode
from game.web.http.forms import by_text, one_of
from game.web.pages.screens import screen_of
from game.web.pages.shared.layout import render_page
from game.web.pages.shared.prompts import Prompt
from game.web.pages.solo.view import Strip
from game.web.playing.outcomes import Outcome
from game.web.saved.records.preferences import PREFERENCES

blueprint = Blueprint("offline", __name__)


@blueprint.get("/<mode:mode>/offline")
def page(mode: Mode) -> str:
    if mode.name not in SOLO_MODES:
        abort(404)
    preferences = {
        name: one_of(request.args, name, by_text(values), values[0])
        for name, values in PREFERENCES.items()
    }
    screen, any_game = screen_of(mode), solo.new_game(mode, 0, mode.head_starts[0])
    view = screen.view(Outcome(any_game), Prompt())
    opening = Strip(head_starts=any_game.offers_head_start, sizes=any_game.offers_sizes)
    view = view._replace(bests=None, best=None, copy="", tips=set(), strip=opening)
    frame = {"preferences": preferences, "asks_to_recover": False, "here": f"/{mode.name}"}
    return render_page(screen.page, mode, view=view, offline=True, **frame)
