"""The game pages, and the one path that every game POST takes."""

from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, request
from flask.globals import request_ctx

from game.rules.history import IllegalMoveError
from game.rules.modes import MODES, Mode
from game.rules.position import Status
from game.rules.refusals import IllegalActionError
from game.rules.solo import Game
from game.web import actions, prompts, words
from game.web.actions import Attempt
from game.web.forms import from_htmx, posted_fields
from game.web.orders import Action, Order, read_order
from game.web.player import Player
from game.web.prompts import NO_PROMPT, Prompt
from game.web.rendering import html, link, render_game, render_page, see_other
from game.web.saved.games import DamagedError, Play, Slot
from game.web.site import current_site
from game.web.views import game_view

OFFER_AT_TILE = 256

blueprint = Blueprint("play", __name__)

_MODE = f"<any({', '.join(MODES)}):mode>"
_ACTION = f"<any({', '.join(repr(action.value) for action in Action)}):action>"


class Answer(NamedTuple):
    play: Play
    status: int = 200
    prompt: Prompt = NO_PROMPT
    attempts: tuple[Attempt, ...] = ()


@blueprint.get("/")
def home() -> Response:
    return page(current_site().settings.default_mode)


@blueprint.get(f"/{_MODE}")
def page(mode: str) -> Response:
    player, chosen = Player(), MODES[mode]
    prompt = prompts.read_prompt(chosen, request.args.to_dict(flat=False))
    player.visit()
    if prompt.notice == prompts.GONE and not player.sent_games:
        # The redirect that led here set a cookie. Try again, but don't show deal after deal.
        _start(player, chosen)
        play, prompt = actions.deal(chosen, seed=0), Prompt(prompts.NO_COOKIES)
    else:
        slot, problem = _find(player, chosen)
        play = slot.play if slot else _start(player, chosen)
        if problem == prompts.DAMAGED:
            prompt = Prompt(problem)
        elif not prompt.notice and (player.records.unreadable or player.records.damaged_part):
            prompt = prompt._replace(notice=prompts.DAMAGED_RECORDS)
    view = game_view(play, prompt, (), player)
    return render_page("play.html", player, chosen, view=view)


@blueprint.post(f"/{_MODE}/{_ACTION}")
def act(mode: str, action: str) -> Response:
    chosen, posted = MODES[mode], request_ctx.request
    fields = posted_fields(posted)
    order = read_order(chosen, Action(action), fields)
    asked = prompts.read_prompt(chosen, fields) if order.action is Action.SHOW else NO_PROMPT
    player = Player()
    answer = _answer(player, chosen, order)
    prompt = answer.prompt if answer.prompt.notice else asked
    if not from_htmx(posted):
        query = urlencode(prompts.prompt_fields(chosen, prompt))
        return player.send(see_other(link("play.page", mode=mode) + (query and f"?{query}")))
    view = game_view(answer.play, prompt, answer.attempts, player)
    if answer.status == 200:
        view.said = words.DONE.get(action, view.said)
    return player.send(html(render_game(view), answer.status))


def _answer(player: Player, mode: Mode, order: Order) -> Answer:
    slot, problem = _find(player, mode)
    if slot is None:
        slot = Slot(_start(player, mode))
        if order.turn or order.action is not Action.NEW_GAME:
            return Answer(slot.play, 409, Prompt(problem))
    if order.turn and order.turn != slot.play.turn:
        if order.fingerprint == slot.last_request:
            return Answer(slot.play)
        return Answer(slot.play, 409, Prompt(prompts.STALE))
    try:
        outcome = actions.apply(slot.play, order, player.now)
    except IllegalActionError as refusal:
        return Answer(slot.play, 409, Prompt(refusal.reason))
    except IllegalMoveError:
        return Answer(_start(player, mode), 409, Prompt(prompts.DAMAGED))
    if order.action is Action.NEW_GAME and slot.play.worth_keeping and not order.confirmed:
        return Answer(slot.play, 409, Prompt(prompts.CONFIRM, order.head_starts))
    if outcome.play is not slot.play:
        # A result that is only now going out stays owed, for this answer may be lost too.
        owed = outcome.result or (slot.owed if player.records.changed else None)
        player.save(mode, Slot(outcome.play, order.fingerprint, owed))
    moved = any(attempt.move for attempt in outcome.attempts)
    offer = moved and _offer_keeping(player, outcome.play)
    prompt = Prompt(prompts.OFFER) if offer else NO_PROMPT
    return Answer(outcome.play, 200, prompt, outcome.attempts)


def _find(player: Player, mode: Mode) -> tuple[Slot | None, str]:
    """The saved game, or the reason why there is none."""
    try:
        slot = player.load(mode)
    except DamagedError:
        return None, prompts.DAMAGED
    return slot, "" if slot else prompts.GONE


def _start(player: Player, mode: Mode) -> Play:
    play = actions.deal(mode)
    player.save(mode, Slot(play))
    return play


def _offer_keeping(player: Player, play: Play) -> bool:
    """Whether this is the one time to offer "Keep my games on this device"."""
    if not isinstance(play, Game) or play.position.highest < OFFER_AT_TILE:
        return False
    preferences = player.records.preferences
    if player.records.unreadable or "yes" in (preferences["keep"], preferences["offered"]):
        return False
    if play.position.status is not Status.PLAYING:
        return False
    player.prefer({"offered": "yes"})
    return True
