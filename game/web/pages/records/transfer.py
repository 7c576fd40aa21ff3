"""Moving records to another device: making the link, asking about it, and taking it in."""

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from game.rules.devices import includes_all
from game.web.http.forms import from_htmx, one, whole_form
from game.web.http.language import _
from game.web.http.links import without_the_sentence
from game.web.pages.records.ledger import summary_of
from game.web.pages.review.routes import keep_from_search_engines
from game.web.pages.shared.invitation import invitation
from game.web.pages.shared.layout import render_page
from game.web.saved.flash import Flash
from game.web.saved.games.replay_link import BadLinkError
from game.web.saved.records.model import Records
from game.web.saved.records.transfer import (
    is_signed_here,
    link_in,
    read_transfer,
    settings_of,
    with_transfer,
    write_transfer,
)
from game.web.saved.visitor import current_visitor
from game.web.text.notices import Notice

blueprint = Blueprint("transfer", __name__)
blueprint.after_request(keep_from_search_engines)


@blueprint.get("/transfer")
def offer() -> str:
    link = write_transfer(current_visitor().records, current_app.config["COOKIES"].signer)
    offered = invitation(url_for(".question", link=link))
    if from_htmx():
        return render_template("records/transfer_link.html", invitation=offered)
    return render_page("records/transfer_offer.html", invitation=offered)


@blueprint.get("/transfer/")
def paste() -> ResponseReturnValue:
    if "link" not in request.args:
        return redirect(url_for(".offer"))
    try:
        link = link_in(one(request.args, "link"))
        read_transfer(link, current_app.config["COOKIES"].signer)
    except BadLinkError as problem:
        return render_page("records/transfer_paste.html", problem=problem), 400
    return redirect(url_for(".question", link=link), 303)


@blueprint.get("/transfer/<path:link>")
def question(link: str) -> str:
    link, visitor = without_the_sentence(link), current_visitor()
    theirs, merged = _read_and_merge(link)
    return render_page(
        "records/transfer_question.html",
        link=link,
        adds_anything=merged != visitor.records,
        is_whole=includes_all(merged.devices, theirs.devices),
        is_unverified=not is_signed_here(link, current_app.config["COOKIES"].signer),
        summary=summary_of(theirs),
        settings=len(settings_of(theirs)),
        here="/ledger",
    )


@blueprint.post("/transfer")
def apply() -> Response:
    link, visitor = one(whole_form(), "link"), current_visitor()
    visitor.records = _read_and_merge(link)[1]
    notice = Notice.TRANSFERRED
    return visitor.send_to(url_for("ledger.page", notice=notice), Flash(notice))


def _read_and_merge(link: str) -> tuple[Records, Records]:
    """Return the link's records, and the visitor's with those added."""
    try:
        theirs = read_transfer(link, current_app.config["COOKIES"].signer)
        return theirs, with_transfer(current_visitor().records, theirs)
    except BadLinkError as problem:
        abort(400, " ".join([str(problem), _("Nothing was changed here.")]))
