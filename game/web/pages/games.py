"""The game pages, and the one path that every game POST takes."""

from secrets import token_hex

from flask import Blueprint, get_template_attribute, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from game.rules.modes import Mode
from game.web.http.forms import Fields, from_htmx, one, whole_form
from game.web.pages import cookie_check
from game.web.pages.layout import default_mode, render_page
from game.web.pages.prompts import Prompt, read_prompt
from game.web.pages.screens import screen_of
from game.web.playing.commands import Action, read_button
from game.web.playing.outcomes import Outcome
from game.web.saved.note import Note, mover
from game.web.saved.visitor import current_visitor
from game.web.text import speech
from game.web.text.notices import Notice

blueprint = Blueprint("games", __name__)


@blueprint.get("/")
def home() -> ResponseReturnValue:
    if request.args.get("from") == "home-screen":  # Phones close such a game unasked.
        current_visitor().keep_unless_declined()
    return page(default_mode())


@blueprint.get("/<mode:mode>")
def page(mode: Mode) -> ResponseReturnValue:
    visitor, screen = current_visitor(), screen_of(mode)
    prompt = read_prompt(screen.referee.form, request.args).vouched_for(visitor.note)
    if check := cookie_check.start(visitor, mode):
        return check
    cookies_blocked = cookie_check.failed(visitor)
    visitor.renew()
    saved, loss = screen.referee.find_or_deal()
    game = saved.game
    if cookies_blocked:
        # Always the same board, rather than deal after deal.
        game, prompt = screen.referee.deal(seed=0), Prompt(Notice.NO_COOKIES)
    elif loss is Notice.DAMAGED:
        prompt = Prompt(loss)
    elif visitor.records.damaged and not prompt.notice:
        prompt = prompt._replace(notice=Notice.DAMAGED_RECORDS)
    view = screen.view(Outcome(game), prompt)
    return render_page(screen.page, mode, view=view, note=visitor.note, tab=token_hex(4))


@blueprint.post("/<mode:mode>/<action:action>")
def act(mode: Mode, action: Action) -> ResponseReturnValue:
    return _answer(mode, action, whole_form())


@blueprint.post("/<mode:mode>/press")
def press(mode: Mode) -> ResponseReturnValue:
    """Where the page's form goes when no script takes it over."""
    action, fields = read_button(whole_form())
    note, sender = current_visitor().note, mover(one(fields, "tab"))
    # The note is still there, so this tap has cut short the page load of the one before.
    if action is Action.MOVE and note and sender and note.mover == sender:
        fields.pop("turn", None)
    return _answer(mode, action, fields, pressed=True)


def _answer(
    mode: Mode, action: Action, fields: Fields, pressed: bool = False
) -> ResponseReturnValue:
    screen = screen_of(mode)
    form = screen.referee.form
    command = form.read(action, fields)
    prompt = read_prompt(form, fields) if action is Action.SHOW else Prompt()

    outcome = screen.referee.carry_out(command)

    if outcome.notice == Notice.CONFIRM:
        prompt = Prompt(outcome.notice, form.write_head_starts(command.head_starts))
    elif outcome.notice:
        prompt = Prompt(outcome.notice)
    if from_htmx():
        done = None if outcome.refused else speech.DONE.get(action)
        fragment = get_template_attribute(screen.fragment, "fragment")
        html = fragment(view=screen.view(outcome, prompt), done=done)
        return html.strip(), 409 if outcome.refused else 200
    response = make_response(redirect(url_for(".page", mode=mode, **prompt.as_fields()), 303))
    if pressed or prompt.notice:
        moved = action is Action.MOVE and not outcome.refused
        note = Note(prompt.notice, mover(command.tab) if moved else "")
        current_visitor().leave_note(response, note)
    return response
