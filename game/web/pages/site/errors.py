"""Errors that look like the game and lead back to it."""

from urllib.parse import quote, urlencode

from flask import Response, abort, current_app, make_response, redirect, render_template, request
from werkzeug.exceptions import BadHost, HTTPException, MethodNotAllowed, NotFound

from game.rules.modes import SPRINT
from game.web.hosting.limits import BODY_SECONDS, LARGEST_BODY, LARGEST_HEADERS, REFUSAL
from game.web.http.forms import CUT_OFF, from_htmx
from game.web.http.language import N_, _
from game.web.http.links import without_the_sentence
from game.web.pages.shared.layout import default_mode, render_page
from game.web.pages.shared.offered import ModeIsOff, offered_modes
from game.web.saved.visitor import current_visitor
from game.web.text.notices import TOO_BUSY

RETRY_SECONDS = 5

_LIMITS = {
    "seconds": BODY_SECONDS,
    "body": LARGEST_BODY // 1024,
    "headers": LARGEST_HEADERS // 1024,
}
_REASONS = {
    404: N_("There is no such page."),
    405: N_("This address can’t be opened that way."),
    408: N_("That request didn’t arrive whole within {seconds} seconds."),
    413: N_("That request is too large. The limit is {body} KB."),
    431: N_(
        "That request’s headers are over {headers} KB. In a browser, other apps "
        "on this host name have set too many cookies: delete some of theirs."
    ),
    500: N_("Something went wrong on the server. Your game is as you left it."),
}
_REFUSALS = {400: CUT_OFF, 503: TOO_BUSY}


def refuse_if_marked() -> None:
    """Refuse a request that the server has marked, so that it gets the usual error page."""
    if status := request.environ.get(REFUSAL):
        abort(status, _(_REFUSALS.get(status, "")))


def handle(error: HTTPException) -> Response:
    current_visitor().discard_changes()
    if isinstance(error, NotFound) and (page := _page_meant()):
        return make_response(redirect(page))
    if isinstance(error, BadHost):  # Without a host name, no error page can be built.
        return Response("The Host header is malformed.\n", 400, mimetype="text/plain")
    status = error.code or 500
    usual = "" if isinstance(error, ModeIsOff) else _(_REASONS.get(status, ""), **_LIMITS)
    reason = usual or error.description or error.name
    response = make_response(problem(status, reason), status)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    if status == 503:
        response.headers["Retry-After"] = RETRY_SECONDS
    return response


def refuse_unsaved(response: Response, reason: str) -> None:
    """Turn a response into a 503: the game wasn't saved, so its board and cookies mustn't go."""
    response.status_code = 503
    response.headers["Retry-After"] = RETRY_SECONDS
    response.set_data(problem(503, _(reason)))
    for header in ("Set-Cookie", "Location", "HX-Refresh"):
        response.headers.remove(header)


def _page_meant() -> str | None:
    """The address of the page that a mistyped one stands for, as with `/classic.` or `/Rules`."""
    routes, query = current_app.url_map.bind(""), urlencode(list(request.args.items(multi=True)))
    for typed in (request.path, without_the_sentence(request.path)):
        name, slash, rest = typed.strip("/").partition("/")
        path = f"/{name.lower()}{slash}{rest}"
        if request.method != "POST" and routes.test(path, "GET"):
            address = f"{request.script_root}{quote(path)}?{query}".removesuffix("?")
            return None if path == request.path else address
    return None


def problem(status: int, reason: str) -> str:
    if from_htmx():
        return render_template("site/problem.html", reason=reason)
    page = request.path.split("/")[1]
    mode = offered_modes().get(SPRINT.name if page == "room" else page) or default_mode()
    return render_page("site/error.html", mode, code=status, reason=reason, here="/")
