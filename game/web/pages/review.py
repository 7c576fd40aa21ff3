"""A finished game's review and replay. The address holds the game, so nothing is stored."""

from flask import Blueprint, Response, abort, render_template, request, url_for

from game.rules.history import IllegalMoveError
from game.web.http.forms import from_htmx
from game.web.pages.board_view import BoardView
from game.web.pages.layout import render_page
from game.web.pages.studies import PUNCTUATION, study_of
from game.web.saved.replay_link import BadLinkError

blueprint = Blueprint("review", __name__)


@blueprint.get("/replay/", defaults={"record": ""})
@blueprint.get("/replay/<path:record>")
def page(record: str) -> str:
    record = record.rstrip(PUNCTUATION)
    try:
        study = study_of(record)
    except BadLinkError as problem:
        abort(400, str(problem))
    except IllegalMoveError as problem:
        abort(400, f"This replay link holds a game that can’t have been played: {problem}.")
    step = _step(study.last)
    position, made, following = study.at(step)
    context: dict[str, object] = {
        "study": study,
        "step": step,
        "last": study.last,
        "view": BoardView(position, position.status, {}, made),
        "following": following,
        "mistake": next((each for each in study.mistakes if each.step == step), None),
        "address": url_for(".page", record=record),
        "chart": study.chart,
    }
    if from_htmx():
        return render_template("review/replay.html", **context)
    here = f"/replay/{record}?step={step}"
    return render_page("review/page.html", study.recording.mode, here=here, **context)


@blueprint.after_request
def keep_from_search_engines(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _step(last: int) -> int:
    """How many of the remembered moves have been played. A review opens at the end."""
    text = request.args.get("step", str(last)).rstrip(PUNCTUATION)
    if not (text.isascii() and text.isdecimal() and len(text) <= 4 and int(text) <= last):
        abort(400, f"step must be a number from 0 to {last}.")
    return int(text)
