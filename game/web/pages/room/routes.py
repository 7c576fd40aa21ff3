"""Race rooms: making one, its page, and its POSTs."""

from contextlib import suppress
from functools import lru_cache
from secrets import token_hex
from typing import Any

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    get_template_attribute,
    make_response,
    redirect,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import ServiceUnavailable

from game.rules.modes import SPRINT
from game.rules.room import SCREEN
from game.web.http.forms import Fields, form_and_query, from_htmx, one, whole_form
from game.web.http.language import _
from game.web.http.links import without_the_sentence
from game.web.pages.room.view import room_view
from game.web.pages.shared import cookie_check
from game.web.pages.shared.layout import render_page
from game.web.pages.shared.pools import ROOMS, runs_in
from game.web.pages.site import errors
from game.web.playing.commands import (
    ROOM_ACTIONS,
    Action,
    AnyAction,
    Command,
    RoomAction,
    read_button,
    read_clock,
)
from game.web.playing.outcomes import Outcome
from game.web.playing.room import NoSuchRoomError, Purpose, RoomReferee
from game.web.playing.room_visit import Visit
from game.web.saved.flash import Flash
from game.web.saved.rooms.code import fresh_code, read_code
from game.web.saved.rooms.format import read_open_room
from game.web.saved.rooms.seats import held_seats, hold_seat
from game.web.saved.rooms.store import RoomsDownError, RoomStore
from game.web.saved.visitor import current_visitor
from game.web.text import rooms as text
from game.web.text.notices import Notice

LONGEST_TYPO = 20

blueprint = Blueprint("rooms", __name__)


@blueprint.post(f"/{SPRINT.name}/rooms")
@runs_in(ROOMS)
def make() -> Response:
    referee, fields = _referee(fresh_code()), whole_form()
    command = referee.form.read(RoomAction.JOIN, fields)
    opened = referee.open_room(command, seated=one(fields, "seat") != "no")
    if not opened:
        abort(503, _(text.TOO_MANY))
    response = referee.visitor.send_to(url_for(".page", code=referee.code), None)
    hold_seat(response, referee.code, opened.key or SCREEN)
    return response


@blueprint.get("/room", strict_slashes=False)
@runs_in(ROOMS)
def find() -> ResponseReturnValue:
    """Show the form for a room's code or link, or redirect to the room that it names."""
    if typed := request.args.get("code", "").strip():
        return redirect(url_for(".page", code=_code(typed)))
    store, now = _store(), current_visitor().now
    own_rooms = [
        code for code in reversed(held_seats()) if read_open_room(store.read(code) or "", now)
    ]
    return render_page("room/find.html", SPRINT, own_rooms=own_rooms)


@blueprint.get("/room/<code>/offline", endpoint="copy")  # For static/js/ahead/offline.js.
@blueprint.get("/room/<code>", strict_slashes=False)
@runs_in(ROOMS)
def page(code: str) -> ResponseReturnValue:
    """Show a room. An htmx request is a poll, and polling doesn't keep a room open."""
    code, visitor = _code(code), current_visitor()
    if "at" in request.args and request.cookies:
        # Cookies work, so drop `at`: it would mislead a guest who is sent this address.
        return redirect(url_for(".page", code=code))
    show = Command(Action.SHOW, clock=read_clock(request.args))
    is_a_copy = request.endpoint == "rooms.copy"
    purpose = Purpose.POLL if from_htmx() or is_a_copy else Purpose.USE
    outcome = _referee(code).carry_out(show, purpose)
    if from_htmx():
        is_known = request.args.get("seen") == str(outcome.game.saved.version)
        return ("", 204) if is_known else _fragment(code, outcome)
    visitor.renew()
    notice = visitor.flash.notice if visitor.flash else cookie_check.blocked(visitor)
    view = room_view(code, outcome, notice or "", visitor, request.args.get("seat", ""))
    frame = {"here": f"/room/{code}", "flash": visitor.flash, "tab": token_hex(8)}
    frame["paused"] = request.args.get("pause")
    return render_page("room/page.html", SPRINT, view=view, offline=is_a_copy, **frame)


@blueprint.post("/room/<code>/<room_action:action>")
@runs_in(ROOMS)
def act(code: str, action: AnyAction) -> Response:
    return _carry_out(_code(code), action, form_and_query(), with_html=from_htmx())


@blueprint.post("/room/<code>/press")
@runs_in(ROOMS)
def press(code: str) -> Response:
    """Carry out a button press from the page's form, when no script has taken it over."""
    action, fields = read_button(whole_form(), ROOM_ACTIONS)
    response = _carry_out(_code(code), action, fields, with_html=False)
    if action is RoomAction.JOIN:  # With `at`, the page can tell if the seat's cookie was blocked.
        response.location = url_for(".page", code=_code(code), at=current_visitor().now // 1000)
    return response


@blueprint.after_request
def keep_from_search_engines(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex"
    return response


@blueprint.errorhandler(NoSuchRoomError)
def no_such_room(error: NoSuchRoomError) -> ResponseReturnValue:
    if "X-Refusal-Status" in request.headers:  # The room has closed while its page was open.
        return "", 204, {"HX-Refresh": "true"}
    if from_htmx():
        return errors.problem(404, _(text.NO_SUCH_ROOM)), 404
    shown: dict[str, Any] = {
        "reason": _(text.NO_SUCH_ROOM),
        "typed": str(error)[:LONGEST_TYPO],
        "here": "/room",
    }
    shown["was_screen"] = held_seats().get(str(error)) == SCREEN
    return render_page("room/find.html", SPRINT, **shown), 404


@blueprint.errorhandler(RoomsDownError)
def rooms_down(error: RoomsDownError) -> Response:
    _log_once(str(error), current_visitor().now // 60_000)
    return errors.handle(ServiceUnavailable(_(text.DOWN)))


@lru_cache(maxsize=8)
def _log_once(fault: str, minute: int) -> None:
    current_app.logger.error("Race rooms failed: %s.", fault)


def _carry_out(code: str, action: AnyAction, fields: Fields, *, with_html: bool) -> Response:
    referee = _referee(code)
    command = referee.form.read(action, fields)
    is_from_the_clock = action is Action.SHOW and command.clock
    outcome = referee.carry_out(command, Purpose.POLL if is_from_the_clock else Purpose.USE)
    if action is Action.LEAVE:
        return _to_other_races(with_html=with_html)
    if with_html:
        html = _fragment(code, outcome, command.seat)
        response = make_response(html, 409 if outcome.refused else 200)
    else:
        in_question = command.seat if outcome.notice == Notice.CONFIRM else None
        address = url_for(".page", code=code, seat=in_question)
        response = referee.visitor.send_to(address, Flash(outcome.notice, str(action)))
    renews_the_seat = action in (RoomAction.JOIN, RoomAction.START, RoomAction.AGAIN)
    if renews_the_seat and outcome.game.key is not None and not outcome.refused:
        hold_seat(response, code, outcome.game.key)
    return response


def _to_other_races(*, with_html: bool) -> Response:
    address = url_for("games.page", mode=SPRINT)
    if with_html:
        return make_response("", 204, {"HX-Redirect": address})
    return current_visitor().send_to(address, None)


def _fragment(code: str, outcome: Outcome[Visit], named_seat: str = "") -> str:
    view = room_view(code, outcome, outcome.notice, current_visitor(), named_seat)
    html: str = get_template_attribute("room/game.html", "fragment")(view=view)
    return html.strip()


def _referee(code: str) -> RoomReferee:
    return RoomReferee(current_visitor(), _store(), code)


def _code(typed: str) -> str:
    for reading in (typed, without_the_sentence(typed)):
        with suppress(ValueError):
            return read_code(reading)
    raise NoSuchRoomError(typed)


def _store() -> RoomStore:
    store: RoomStore = current_app.config["ROOMS"]
    if store.is_off:
        abort(503, _(text.OFF))
    return store
