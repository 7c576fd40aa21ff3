"""Errors that look like the game and lead back to it."""

from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from game.rules.modes import MODES
from game.web.forms import LARGEST_BODY, from_htmx
from game.web.player import Player
from game.web.rendering import html, render_fragment, render_page
from game.web.site import current_site

_REASONS = {
    404: "There is no such page.",
    405: "This address can’t be opened that way.",
    413: f"That request is too large. The limit is {LARGEST_BODY // 1024} KB.",
    500: "Something went wrong on the server. Your game is as you left it.",
}


def handle(error: HTTPException) -> Response:
    status = error.code or 500
    response = problem_page(status, _REASONS.get(status) or error.description or error.name)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def problem_page(status: int, reason: str) -> Response:
    if from_htmx(request):
        return html(render_fragment("parts/problem.html", reason=reason), status)
    first_step = request.path.split("/")[1]
    mode = MODES.get(first_step) or MODES[current_site().settings.default_mode]
    return render_page("error.html", Player(), mode, status, code=status, reason=reason)
