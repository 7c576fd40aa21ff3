"""The Records page, and erasing everything."""

from contextlib import suppress
from datetime import UTC, datetime

from flask import Blueprint, Response, current_app, make_response, redirect, request, url_for

from game.rules.devices import progress_of
from game.rules.modes import SOLO_MODES, SPRINT, Mode
from game.rules.results import Best, bests_of
from game.rules.totals import Totals
from game.web.http.forms import one, whole_form
from game.web.http.language import _
from game.web.pages.screens import screen_of
from game.web.pages.shared.layout import render_page
from game.web.pages.shared.offered import offered_modes
from game.web.pages.shared.pools import uses_games
from game.web.playing.commands import Action, Command
from game.web.playing.room import NoSuchRoomError, Purpose, RoomReferee
from game.web.saved.flash import Flash
from game.web.saved.records.model import Records
from game.web.saved.rooms.seats import held_seats
from game.web.saved.rooms.store import RoomsDownError
from game.web.saved.visitor import Visitor, current_visitor
from game.web.text.notices import SENTENCES, Notice

_NOTICES = (Notice.ERASED, Notice.TRANSFERRED, Notice.RECOVERED)

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/ledger")
@uses_games
def page() -> str:
    visitor = current_visitor()
    visitor.renew()
    for mode in offered_modes().values():
        screen_of(mode).referee.find()  # Enters the result of a race that ran out meanwhile.
    if SPRINT.name in offered_modes():
        _collect_room_results(visitor)
    records, asked = visitor.records, request.args.get("notice")
    told = Notice.DAMAGED_RECORDS if visitor.records_cookies.is_damaged else ""
    if asked in _NOTICES and visitor.flash == Flash(asked):
        told = Notice(asked)
    return render_page(
        "records/page.html",
        bests=bests_of_records(records),
        totals=totals_of_records(records),
        progress=progress_of(records.devices),
        since=records.counting_since and _time(records.counting_since),
        lines=[(_time(line.minute), line) for line in records.ledger],
        told=told,
        notice=_(SENTENCES.get(told, "")),
        confirming=asked == Notice.CONFIRM,
    )


@blueprint.post("/ledger/erase")
@uses_games
def erase() -> Response:
    if one(whole_form(), "confirm") != "yes":
        question = url_for(".page", notice=Notice.CONFIRM, _anchor="erase")
        return make_response(redirect(question, 303))
    visitor = current_visitor()
    response = visitor.send_to(url_for(".page", notice=Notice.ERASED), Flash(Notice.ERASED))
    visitor.erase(response)
    return response


def summary_of(records: Records) -> dict[str, object]:
    """Return what the question about taking in these records shows of them."""
    games = sum(totals.games for mode, size, totals in totals_of_records(records))
    return {"bests": bests_of_records(records), "games": games, "lines": len(records.ledger)}


def bests_of_records(records: Records) -> list[tuple[Best, int, bool]]:
    """Return the bests that aren't zero, each with its score and whether it had hints."""
    return [
        (best, records.best(name), name in records.hinted_bests)
        for name, best in bests_of(SOLO_MODES.values()).items()
        if records.best(name)
    ]


def totals_of_records(records: Records) -> list[tuple[Mode, int, Totals]]:
    """Return the totals that have a game, each with its mode and board size."""
    return [
        (mode, size, totals)
        for mode in SOLO_MODES.values()
        for size in sorted(mode.sizes)
        if (totals := records.totals(mode, size)).games
    ]


def _collect_room_results(visitor: Visitor) -> None:
    """Enter the results of races that ended after this racer had left the room's page."""
    with suppress(RoomsDownError):
        for code in held_seats():
            referee = RoomReferee(visitor, current_app.config["ROOMS"], code)
            with suppress(NoSuchRoomError):
                referee.carry_out(Command(Action.SHOW), Purpose.LEDGER)


def _time(minute: int) -> datetime:
    return datetime.fromtimestamp(60 * minute, UTC)
