"""The North Pole Master Ledger, and erasing everything."""

from datetime import UTC, datetime

from flask import Blueprint, Response, request

from game.rules.results import BESTS
from game.web import prompts
from game.web.forms import one, posted_fields
from game.web.player import Player
from game.web.rendering import link, render_page, see_other

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/ledger")
def page() -> Response:
    player = Player()
    player.settle_all_games()
    player.visit()
    records = player.records
    asked = request.args.get("notice")
    notice = (
        prompts.NOTICES[prompts.ERASED] if asked == prompts.ERASED and not records.stored else ""
    )
    if records.unreadable or records.damaged_part:
        notice = prompts.NOTICES[prompts.DAMAGED_RECORDS]
    return render_page(
        "ledger.html",
        player,
        None,
        bests=[(*BESTS[name], score) for name, score in records.bests.items()],
        lines=[(datetime.fromtimestamp(60 * line.minute, UTC), line) for line in records.ledger],
        notice=notice,
        confirming=asked == prompts.CONFIRM,
    )


@blueprint.post("/ledger/erase")
def erase() -> Response:
    if one(posted_fields(request), "confirm") != "yes":
        return see_other(link("ledger.page", notice=prompts.CONFIRM) + "#erase")
    response = see_other(link("ledger.page", notice=prompts.ERASED))
    Player().erase(response)
    return response
