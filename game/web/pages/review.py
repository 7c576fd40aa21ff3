"""A finished game's review and replay. The address holds the game, so nothing is stored."""

from functools import lru_cache
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for

from game.coach.review import Review, review
from game.rules.history import IllegalMoveError, Replay, replay
from game.rules.modes import Mode
from game.web.http.forms import from_htmx
from game.web.pages.board_view import BoardView
from game.web.pages.layout import render_page
from game.web.saved.replay_link import BadLinkError, read_link

CHART_WIDTH = 600
CHART_HEIGHT = 120
CHART_POINTS = 150
PUNCTUATION = ".,;:!?)]>'\"/ "  # What clings to a link that was pasted into a message.

blueprint = Blueprint("review", __name__)


class Study(NamedTuple):
    mode: Mode
    replay: Replay
    review: Review


@blueprint.get("/replay/", defaults={"record": ""})
@blueprint.get("/replay/<path:record>")
def page(record: str) -> str:
    record = record.rstrip(PUNCTUATION)
    try:
        study = Study(*_replay(record), _review(record))
    except BadLinkError as problem:
        abort(400, str(problem))
    except IllegalMoveError as problem:
        abort(400, f"This replay link holds a game that can’t have been played: {problem}.")
    positions, moves = study.replay
    step = _step(len(moves))
    context: dict[str, object] = {
        "study": study,
        "step": step,
        "last": len(moves),
        "view": BoardView(
            positions[step], positions[step].status, {}, moves[step - 1] if step else None
        ),
        "following": moves[step] if step < len(moves) else None,
        "mistake": next((each for each in study.review.mistakes if each.step == step), None),
        "address": url_for(".page", record=record),
        "chart": Chart(study.review.health),
    }
    if from_htmx():
        return render_template("review/replay.html", **context)
    here = f"/replay/{record}?step={step}"
    return render_page("review/page.html", study.mode, here=here, **context)


class Chart(NamedTuple):
    health: tuple[float, ...]
    width: int = CHART_WIDTH
    height: int = CHART_HEIGHT

    def x(self, step: int) -> float:
        return round(self.width * step / max(len(self.health) - 1, 1), 1)

    def y(self, step: int) -> float:
        return round(self.height * (1 - self.health[step]), 1)

    def points(self) -> str:
        """A long game is thinned to the worst moment of each stretch, so no drop is lost."""
        steps = range(len(self.health))
        stride = len(steps) // CHART_POINTS + 1
        worst = (
            min(steps[at : at + stride], key=self.health.__getitem__) for at in steps[::stride]
        )
        return " ".join(f"{self.x(step)},{self.y(step)}" for step in (0, *worst, steps[-1]))


# Stepping asks about the same game again and again. A replay is large, and a review slow to make.
@lru_cache(maxsize=1)
def _replay(record: str) -> tuple[Mode, Replay]:
    mode, seed, history, endless = read_link(record)
    return mode, replay(history, seed, mode, endless=endless)


@lru_cache(maxsize=8)
def _review(record: str) -> Review:
    return review(_replay(record)[1])


def _step(last: int) -> int:
    """How many of the remembered moves have been played. A review opens at the end."""
    text = request.args.get("step", str(last)).rstrip(PUNCTUATION)
    if not (text.isascii() and text.isdecimal() and len(text) <= 4 and int(text) <= last):
        abort(400, f"step must be a number from 0 to {last}.")
    return int(text)
