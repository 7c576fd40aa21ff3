"""From a review back to play: a practice game from one of its positions, or the next real game."""

from contextlib import suppress

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from game.rules import solo
from game.rules.modes import PRACTICE, SOLO_MODES, Mode, practice_of
from game.rules.new_tiles import game_name
from game.rules.position import Position, Status
from game.web.http.forms import Fields, one, refuse_choice, whole_form
from game.web.http.language import _
from game.web.pages.screens import screen_of
from game.web.pages.shared.layout import render_page
from game.web.pages.shared.pools import uses_games
from game.web.playing.commands import Action, Command
from game.web.playing.referee import fresh_seed
from game.web.playing.solo import SoloReferee
from game.web.saved.games.practice_source import SOURCE, read_source, write_source
from game.web.saved.games.replay_link import read_link
from game.web.saved.notation import read_position
from game.web.saved.visitor import current_visitor
from game.web.text.notices import past_the_limit

blueprint = Blueprint("practice", __name__)


@blueprint.post(f"/{PRACTICE}/start")
@uses_games
def practise() -> ResponseReturnValue:
    fields = whole_form()
    mode = _reviewed_mode(one(fields, "mode"))
    practice, text = practice_of(mode), one(fields, "position")
    position = _playable(text, practice)
    source, visitor = _source(fields), current_visitor()
    saved = screen_of(practice).referee.find()
    if saved and saved.game.worth_asking and one(fields, "confirm") != "yes":
        # A browser can't go Back to the response to a POST, so it gets a page of its own.
        if one(fields, "confirm") == "ask":
            return redirect(url_for(".question", mode=mode.name, position=text, source=source), 303)
        return _question(fields), 409
    SoloReferee(visitor, practice).replace(solo.game_from(practice, fresh_seed(), position))
    visitor.save_game(practice, {**(visitor.game(practice) or {}), SOURCE: source})
    return redirect(url_for("games.page", mode=practice), 303)


@blueprint.get(f"/{PRACTICE}/replace")
def question() -> str:
    return _question(request.args)


@blueprint.post("/<mode:mode>/after-review")
@uses_games
def play_again(mode: Mode) -> ResponseReturnValue:
    """Go back to a mode. Start a new game if the reviewed one is the visitor's, and is over."""
    referee, notice = SoloReferee(current_visitor(), _reviewed_mode(mode.name)), None
    reviewed, saved = one(whole_form(), "game"), referee.find()
    if (
        saved
        and game_name(saved.game.seed) == reviewed
        and saved.game.position.status is not Status.PLAYING
    ):
        again = Command(Action.NEW_GAME, head_starts=(saved.game.head_start,), confirm="ask")
        notice = referee.carry_out(again).notice or None
    return redirect(url_for("games.page", mode=mode, notice=notice), 303)


def _question(fields: Fields) -> str:
    asked = {name: one(fields, name) for name in ("mode", "position", SOURCE)}
    mode = _reviewed_mode(asked["mode"])
    return render_page("solo/replace_practice.html", mode, asked=asked, here="/")


def _source(fields: Fields) -> str:
    text = one(fields, SOURCE)
    source = read_source({SOURCE: text})
    with suppress(ValueError):
        if source and read_link(source.record):
            return write_source(source)
    return abort(400, _("source doesn’t name a step of a review.")) if text else ""


def _reviewed_mode(name: str) -> Mode:
    reviewed = {mode.name: mode for mode in SOLO_MODES.values() if mode.reviewed}
    if name not in reviewed:
        refuse_choice("mode", reviewed)
    return reviewed[name]


def _playable(text: str, mode: Mode) -> Position:
    try:
        position = read_position(text, mode)
    except ValueError:
        abort(400, _("position doesn’t describe a board of that mode."))
    if not position.is_within_limits:
        abort(400, past_the_limit())
    if position.status is not Status.PLAYING:
        abort(400, _("That game is over at this position. Step back, and play on from there."))
    return position
