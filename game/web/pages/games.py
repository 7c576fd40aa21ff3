"""The game pages, and the one route that every game POST takes."""

from flask import Blueprint, get_template_attribute, redirect, request, url_for
from flask.typing import ResponseReturnValue

from game.rules.modes import Mode
from game.web.http.forms import from_htmx, whole_form
from game.web.pages.layout import default_mode, render_page
from game.web.pages.prompts import Prompt, read_prompt
from game.web.pages.screens import screen_of
from game.web.playing.commands import Action
from game.web.playing.outcomes import Outcome
from game.web.saved.visitor import current_visitor
from game.web.text import speech
from game.web.text.notices import Notice

blueprint = Blueprint("games", __name__)


@blueprint.get("/")
def home() -> str:
    return page(default_mode())


@blueprint.get("/<mode:mode>")
def page(mode: Mode) -> str:
    visitor, screen = current_visitor(), screen_of(mode)
    prompt = read_prompt(screen.referee.form, request.args)
    # The redirect that says "gone" also sets a cookie.
    cookies_blocked = prompt.notice == Notice.GONE and not visitor.has_games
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
    return render_page(screen.page, mode, view=screen.view(Outcome(game), prompt))


@blueprint.post("/<mode:mode>/<action:action>")
def act(mode: Mode, action: Action) -> ResponseReturnValue:
    screen, fields = screen_of(mode), whole_form()
    form = screen.referee.form
    command = form.read(action, fields)
    prompt = read_prompt(form, fields) if action is Action.SHOW else Prompt()

    outcome = screen.referee.carry_out(command)

    if outcome.notice == Notice.CONFIRM:
        prompt = Prompt(outcome.notice, form.write_head_starts(command.head_starts))
    elif outcome.notice:
        prompt = Prompt(outcome.notice)
    if not from_htmx():
        return redirect(url_for(".page", mode=mode, **prompt.as_fields()), 303)
    done = None if outcome.refused else speech.DONE.get(action)
    fragment = get_template_attribute(screen.fragment, "fragment")
    html = fragment(view=screen.view(outcome, prompt), done=done)
    return html.strip(), 409 if outcome.refused else 200
