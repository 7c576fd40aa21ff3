"""The pages of the solo games and of the race at one screen, and every POST to them."""

from dataclasses import replace
from secrets import token_hex
from typing import Any

from flask import Blueprint, Response, abort, get_template_attribute, request, url_for
from flask.typing import ResponseReturnValue

from game.rules.modes import Mode
from game.web.hosting.pools import Pool
from game.web.http.forms import Fields, form_and_query, from_htmx, one, whole_form
from game.web.http.language import _
from game.web.pages.screens import screen_of
from game.web.pages.shared import cookie_check
from game.web.pages.shared.layout import default_mode, render_page
from game.web.pages.shared.pools import EVENT_LOOP, LEARNERS, ONE_POSITION, runs_in, uses_games
from game.web.pages.shared.prompts import Prompt, read_prompt
from game.web.pages.site import frames
from game.web.playing.commands import GAME_ACTIONS, Action, AnyAction, read_button
from game.web.playing.outcomes import Outcome
from game.web.playing.session_referee import SessionReferee
from game.web.saved.flash import Flash, sender_of
from game.web.saved.visitor import current_visitor
from game.web.text import speech
from game.web.text.notices import SENTENCES, Notice

blueprint = Blueprint("games", __name__)


def _pool_of(mode: Mode, action: AnyAction | None = None) -> Pool | None:
    if mode.watched:
        return LEARNERS
    # Showing a board again shows its hint again, which takes a search too.
    return ONE_POSITION if action in (Action.HINT, Action.SHOW) else EVENT_LOOP


@blueprint.get("/")
@uses_games
def home() -> ResponseReturnValue:
    visitor = current_visitor()
    if request.args.get("from") == "home-screen" and not visitor.records.is_home_screen:
        # An iPhone starts the game there with a copy of the browser's cookies: a new device.
        visitor.records = replace(visitor.records, is_home_screen=True, device="")
    return page(default_mode())


@blueprint.get("/<mode:mode>")
@uses_games
def page(mode: Mode) -> ResponseReturnValue:
    visitor, screen = current_visitor(), screen_of(mode)
    prompt = read_prompt(screen.referee.form, request.args).confirmed_by(visitor.flash)
    if check := cookie_check.start(visitor, mode):
        return check
    no_saving = cookie_check.problem(visitor, mode)
    if frames.needs_own_tab(no_saving is Notice.NO_COOKIES):
        return frames.offer(mode)
    visitor.renew()
    saved, loss = screen.referee.find_or_deal()
    game = saved.game
    if no_saving:
        # Show the same board each time, since no game can be saved.
        game, prompt = screen.referee.deal(seed=0), Prompt(no_saving)
    elif loss is Notice.DAMAGED:
        prompt = Prompt(loss)
    elif visitor.records_cookies.is_damaged and not prompt.notice:
        prompt = prompt._replace(notice=Notice.DAMAGED_RECORDS)
    view = screen.view(Outcome(game), prompt)
    return render_page(
        screen.page,
        screen.referee.mode,
        view=view,
        flash=visitor.flash,
        tab=token_hex(4),
    )


@blueprint.post("/<mode:mode>/<action:action>")
@runs_in(_pool_of)
@uses_games
def act(mode: Mode, action: AnyAction) -> ResponseReturnValue:
    """Carry out a button press. htmx gets the board as HTML, and any other client a redirect."""
    screen = screen_of(mode)
    outcome, prompt = _carry_out(screen.referee, action, fields := form_and_query())
    if not from_htmx():
        return _redirect(mode, prompt, Flash(prompt.notice) if prompt.notice else None)
    done = "" if outcome.refused else speech.DONE.get(str(action), "")
    if outcome.notice == Notice.GONE and fields.get("notice") == Notice.REPLACED:
        done = SENTENCES[cookie_check.why_gone_again(current_visitor(), mode)]
    fragment = get_template_attribute(screen.fragment, "fragment")
    html = fragment(view=screen.view(outcome, prompt), done=_(done))
    return html.strip(), 409 if outcome.refused else 200


@blueprint.post("/<mode:mode>/restore")
@runs_in(_pool_of)
@uses_games
def restore(mode: Mode) -> ResponseReturnValue:
    """Put back a game that the server no longer has, from the page's signed copy."""
    visitor = current_visitor()
    entries = visitor.read_copy(mode, one(form_and_query(), "copy"))
    if entries is None:
        abort(400, _("That isn’t a copy of a game of this mode, on this installation."))
    saved = screen_of(mode).referee.find()
    if not (saved and saved.game.revision):
        visitor.save_game(mode, entries)
    return act(mode, Action.SHOW)


@blueprint.post("/<mode:mode>/press")
@runs_in(_pool_of)
@uses_games
def press(mode: Mode) -> Response:
    """Carry out a button press from the page's form, when no script has taken it over."""
    action, fields = read_button(whole_form(), GAME_ACTIONS)
    last, sender = current_visitor().flash, sender_of(one(fields, "tab"))
    # If this page's flash cookie is still there, its last press never loaded a new page. A move
    # then follows on from the turn which that press led to.
    reached = last.turn if last and sender and last.sender == sender else ""
    if reached and action is Action.MOVE:
        fields["turn"] = reached
    outcome, prompt = _carry_out(screen_of(mode).referee, action, fields)
    turn = reached if outcome.refused else outcome.game.turn
    return _redirect(mode, prompt, Flash(prompt.notice, str(action), sender, turn))


def _carry_out(
    referee: SessionReferee[Any], action: AnyAction, fields: Fields
) -> tuple[Outcome[Any], Prompt]:
    command = referee.form.read(action, fields)
    prompt = read_prompt(referee.form, fields) if action is Action.SHOW else Prompt()
    if action is Action.NEW_GAME and not request.is_secure and referee.records_are_missing():
        prompt = Prompt(Notice.HTTPS_COOKIES)
    outcome = referee.carry_out(command)
    if outcome.notice == Notice.CONFIRM:
        return outcome, Prompt(outcome.notice, referee.form.write_opening(command))
    return outcome, Prompt(outcome.notice) if outcome.notice else prompt


def _redirect(mode: Mode, prompt: Prompt, flash: Flash | None) -> Response:
    return current_visitor().send_to(url_for(".page", mode=mode, **prompt.as_fields()), flash)
