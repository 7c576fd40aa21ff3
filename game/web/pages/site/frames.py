"""Inside another site's page a browser keeps no cookies, so the game offers a tab of its own."""

from flask import Blueprint, current_app, request

from game.rules.modes import Mode
from game.web.pages.shared.layout import render_page

blueprint = Blueprint("frames", __name__)


@blueprint.get("/<mode:mode>/own-tab")
def offer(mode: Mode) -> str:
    return render_page("site/own_tab.html", mode, here=f"/{mode.name}")


def needs_own_tab(cookies_blocked: bool) -> bool:
    """Over plain HTTP browsers don't say. There js/framed.js or the first press finds out."""
    if not current_app.config["FRAME_ANCESTORS"] or request.cookies:
        return False
    place, site = request.headers.get("Sec-Fetch-Dest"), request.headers.get("Sec-Fetch-Site")
    return (place, site) == ("iframe", "cross-site") or (cookies_blocked and place != "document")
