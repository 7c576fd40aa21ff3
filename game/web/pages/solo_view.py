"""Everything that a solo game shows, worked out here so that templates hold no rules."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.hints import Hint, hint
from game.rules import tokens
from game.rules.position import Status
from game.rules.refusals import IllegalActionError, Reason
from game.rules.results import best_name
from game.rules.solo import Game
from game.web.pages.board_view import BoardView, board_view
from game.web.pages.prompts import Prompt
from game.web.playing.commands import Action
from game.web.playing.outcomes import Outcome
from game.web.saved.replay_link import Recording, write_link
from game.web.saved.visitor import Visitor
from game.web.text import speech
from game.web.text.notices import Notice


class Strip(NamedTuple):
    """The line above the board. At most one field is set; with none it states the goal."""

    result: bool = False
    hint: Hint | None = None
    head_starts: tuple[int, ...] = ()
    new_treasure: int = 0
    endless_treasure: int = 0
    finest_treasure: int = 0


class Stock(NamedTuple):
    """An undo or a token that the mode has."""

    left: int | None  # None for no limit.
    usable: bool


class SoloView(NamedTuple):
    game: Game
    board: BoardView
    prompt: Prompt
    said: str
    best: int
    strip: Strip
    stocks: dict[str, Stock]  # By the action that spends each.
    choices: list[int]  # The cells that the chosen token can be used on.
    replay: str

    @property
    def festive(self) -> bool:
        return self.game.mode.look == "christmas"

    @property
    def finished(self) -> bool:
        """Whether nothing is left to do but start again."""
        return self.strip.result and not (self.game.can_continue or self.game.can_be_rescued)


def solo_view(outcome: Outcome[Game], prompt: Prompt, visitor: Visitor) -> SoloView:
    game = outcome.game
    position = game.position
    board = board_view(position, position.status, outcome.effects)
    prompt, choices = _choices(game, prompt) if prompt.choose else (prompt, [])
    milestone = max((move.earned.milestones for _, move in outcome.effects if move), default=0)
    strip = _strip(game, board.status, milestone)
    said = [board.said]
    if milestone:
        said.append(speech.of_treasure(milestone))
    if prompt.notice == Notice.OFFER:
        said.append(speech.OFFER)
    replay = ""
    if game.history and strip.result:
        replay = write_link(Recording(game.mode, game.seed, game.history, position.endless))
    best = visitor.records.best(best_name(game.mode, position.endless))
    return SoloView(
        game, board, prompt, " ".join(said), best, strip, _stocks(game), choices, replay
    )


def _strip(game: Game, status: Status, milestone: int) -> Strip:
    mode, position = game.mode, game.position
    if status is not Status.PLAYING:
        return Strip(result=True)
    if game.hinted:
        return Strip(hint=hint(position.board, position.frozen, position.frozen_moves, mode.goal))
    if not game.revision and len(mode.head_starts) > 1:
        return Strip(head_starts=mode.head_starts)
    if mode.look != "christmas":
        return Strip()
    if milestone:
        return Strip(new_treasure=milestone)
    if position.endless:
        return Strip(endless_treasure=position.highest)
    return Strip(finest_treasure=position.highest)


def _stocks(game: Game) -> dict[str, Stock]:
    stocks: dict[str, Stock] = {}
    if game.mode.has_undo:
        stocks[Action.UNDO] = Stock(game.undos_left, bool(game.earlier))
    if game.mode.freezes:
        stocks[Action.FREEZE] = Stock(game.freezes_left, _passes(tokens.check_can_freeze, game))
    if game.mode.swaps:
        stocks[Action.SWAP] = Stock(game.swaps_left, _passes(tokens.check_can_swap, game))
    return stocks


def _passes(check: Callable[[Game], None], game: Game) -> bool:
    try:
        check(game)
    except IllegalActionError:
        return False
    return True


def _choices(game: Game, prompt: Prompt) -> tuple[Prompt, list[int]]:
    """The tiles that the chosen token can be used on or, if there are none, why."""
    freezing = prompt.choose is Action.FREEZE
    try:
        cells = tokens.freezable(game) if freezing else tokens.swappable(game, prompt.cell)
    except IllegalActionError as refusal:
        return Prompt(refusal.reason), []
    if not cells:
        return Prompt(Reason.WOULD_THAW if freezing else Reason.SAME_VALUE), []
    return prompt._replace(cell=None) if freezing else prompt, cells
