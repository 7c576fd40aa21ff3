"""The North Pole Master Ledger, and erasing everything."""

from datetime import UTC, datetime

from flask import Blueprint, Response, current_app, make_response, redirect, request, url_for

from game.rules.modes import MODES, SOLO_MODES
from game.rules.results import bests_of
from game.web.http.forms import one, whole_form
from game.web.pages.layout import render_page
from game.web.pages.screens import screen_of
from game.web.playing.room_visits import collect_results
from game.web.saved.note import Note
from game.web.saved.visitor import current_visitor
from game.web.text.notices import SENTENCES, Notice

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/ledger")
def page() -> str:
    visitor = current_visitor()
    visitor.renew()
    for mode in MODES.values():
        screen_of(mode).referee.find()  # A race may have run out unseen.
    collect_results(current_app.config["ROOMS"], visitor)
    records, asked = visitor.records, request.args.get("notice")
    erased = asked == Notice.ERASED and visitor.note == Note(Notice.ERASED)
    notice = ""
    if records.damaged:
        notice = SENTENCES[Notice.DAMAGED_RECORDS]
    elif erased:
        notice = SENTENCES[Notice.ERASED]
    bests = bests_of(SOLO_MODES.values())
    return render_page(
        "ledger/page.html",
        bests=[(mode, endless, records.best(name)) for name, (mode, endless) in bests.items()],
        lines=[(datetime.fromtimestamp(60 * line.minute, UTC), line) for line in records.ledger],
        notice=notice,
        erased=erased,
        confirming=asked == Notice.CONFIRM,
    )


@blueprint.post("/ledger/erase")
def erase() -> Response:
    if one(whole_form(), "confirm") != "yes":
        question = url_for(".page", notice=Notice.CONFIRM, _anchor="erase")
        return make_response(redirect(question, 303))
    visitor = current_visitor()
    response = visitor.send_to(url_for(".page", notice=Notice.ERASED), Note(Notice.ERASED))
    visitor.erase(response)
    return response
