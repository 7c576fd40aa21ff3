"""A finished game's review, and its positions as puzzles. The address contains the whole game."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.rules.board import DIRECTIONS
from game.rules.history import IllegalMoveError
from game.web.hosting.pools import Pool
from game.web.http.forms import by_text, from_htmx, one, one_of
from game.web.http.language import _
from game.web.http.links import without_the_sentence
from game.web.pages.review.cache import CachedReview, is_ready, review_of
from game.web.pages.review.view import PuzzleView, step_view
from game.web.pages.shared.layout import render_page
from game.web.pages.shared.pools import ONE_POSITION, REVIEWS, runs_in
from game.web.saved.games.replay_link import BadLinkError

blueprint = Blueprint("review", __name__)


def _pool_of(record: str) -> Pool:
    return ONE_POSITION if is_ready(without_the_sentence(record)) else REVIEWS


@blueprint.get("/replay/", defaults={"record": ""})
@blueprint.get("/replay/<path:record>")
@runs_in(_pool_of)
def page(record: str) -> ResponseReturnValue:
    """Show a review at `step`, or else at the game's end."""
    record = without_the_sentence(record)
    if record.endswith("/try"):
        return redirect(url_for(".puzzle", record=record.removesuffix("/try")))
    review = _review(record)
    view = step_view(review, _step(review.last, default=review.last))
    if from_htmx():
        return render_template("review/replay.html", view=view, record=record)
    here = f"/replay/{record}?step={view.step}"
    return render_page("review/page.html", view.mode, here=here, view=view, record=record)


@blueprint.get("/replay/<record>/try")
@runs_in(_pool_of)
def puzzle(record: str) -> ResponseReturnValue:
    review = _review(record)
    if not (review.mistakes or (review.last and "step" in request.args)):
        return redirect(url_for(".page", record=record))
    step = _step(review.last - 1, default=min(review.puzzles, default=0))
    tried = one_of(request.args, "direction", by_text(DIRECTIONS), None)
    gave_up = one(request.args, "answer") == "yes"
    view = PuzzleView(step_view(review, step, as_puzzle=not gave_up), tried, gave_up)
    if from_htmx():
        return render_template("review/puzzle.html", puzzle=view, record=record)
    here = f"/replay/{record}/try?step={step}"
    return render_page(
        "review/puzzle_page.html", view.of.mode, here=here, puzzle=view, record=record
    )


@blueprint.after_request
def keep_from_search_engines(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _review(record: str) -> CachedReview:
    try:
        return review_of(record)
    except BadLinkError as problem:
        abort(400, str(problem))
    except IllegalMoveError as problem:
        abort(
            400,
            _(
                "This replay link holds a game that can’t have been played: "
                "move {move} changes nothing.",
                move=problem.move,
            ),
        )


def _step(last: int, default: int) -> int:
    """Read `step`: how many of the replay's moves have been played."""
    text = without_the_sentence(request.args.get("step", str(default)))
    if not (text.isascii() and text.isdecimal() and len(text) <= 4 and int(text) <= last):
        abort(400, _("step must be a number from 0 to {last}.", last=last))
    return int(text)
