"""Everything that a solo game shows. It is worked out here, so that templates need no rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flask import url_for

from game.coach.hints import Advice, advise
from game.coach.verdicts import Verdict
from game.rules.board import Direction, open_slides
from game.rules.modes import CLASSIC
from game.rules.position import Status, reaches_goal
from game.rules.refusals import Reason
from game.rules.results import best_of, bests_of, in_totals
from game.rules.solo import Game, token_refusal
from game.rules.tokens import Token
from game.web.http.language import _
from game.web.pages.review.cache import CachedReview, review_of
from game.web.pages.shared.board_view import BoardView, board_view
from game.web.pages.shared.prediction import Json, state_of_game
from game.web.pages.shared.prompts import Prompt
from game.web.pages.solo.coaching import Coaching, coaching_of
from game.web.playing.outcomes import Outcome
from game.web.playing.tips import Tip, tips_due
from game.web.saved.games.practice_source import Source, read_source
from game.web.saved.games.replay_link import Recording, write_link
from game.web.saved.records.model import Records
from game.web.saved.visitor import Visitor
from game.web.text import names, speech
from game.web.text.notices import CROWNED, NOT_QUITE_OVER, OUT_OF_THE_BROOMS_REACH

LONG_SCORE = 10**6  # From here on, scores are in smaller type.


class Strip(NamedTuple):
    """The line above the board. With no field set it shows the next tile to aim for."""

    result: bool = False
    hint: Advice | None = None
    head_starts: bool = False
    sizes: bool = False
    invites_to_learn: bool = False


class Stock(NamedTuple):
    """What the button of Undo or of a token shows."""

    left: int | None  # None for no limit.
    usable: bool


class Buttons(NamedTuple):
    undo: Stock | None
    hint: bool | None  # Whether Hint is usable. None on a board that has no hints.
    replay: str  # The review's address, once the game is over.
    head_start: int  # New game starts with the same head start.
    urge_new_game: bool


class Choice(NamedTuple):
    cell: int
    tile: int
    refusal: Reason | None


class SoloView(NamedTuple):
    game: Game
    board: BoardView
    prompt: Prompt
    said: str
    # All of the mode's bests, by size and then without and with Endless. None if it has none.
    bests: list[int] | None
    best: int | None  # The best score that this game can raise.
    strip: Strip
    buttons: Buttons
    tokens: dict[Token, Stock]
    choices: list[Choice]  # The tiles to choose from, while a token is being used.
    tips: set[Tip]
    new_best: bool
    source: Source | None  # The review that a practice game came from.
    coaching: Coaching | None  # Only in Learn.
    copy: str  # The saved game, signed, for the page to store.

    @property
    def festive(self) -> bool:
        return self.game.mode.look == "christmas"

    @property
    def has_long_scores(self) -> bool:
        return max(self.game.position.score.total, self.best or 0) >= LONG_SCORE

    @property
    def review(self) -> CachedReview:
        """The review of a game that is over. It may take a second."""
        return review_of(_record(self.game))

    @property
    def pair(self) -> Sequence[int]:
        """The cells of two tiles that one move would join, if there are any."""
        for slid in open_slides(self.game.position.board, self.game.position.frozen).values():
            if slid.merged:
                return [cell for cell, to in enumerate(slid.targets) if to == slid.merged[0]]
        return ()

    @property
    def empty_rows(self) -> list[int]:
        """The rows with no tile. One between two tiles is last: a tip there looks like a wall."""
        position = self.game.position
        used = [cell // position.size for cell, tile in enumerate(position.board) if tile]
        empty = (row for row in range(position.size) if row not in used)
        return sorted(empty, key=lambda row: used[0] < row < used[-1])

    @property
    def notice(self) -> str:
        game, code = self.game, self.prompt.notice
        if code == Reason.GAME_OVER and game.can_continue:
            return _(CROWNED)
        if code == Reason.GAME_OVER and game.can_be_rescued:
            return _(NOT_QUITE_OVER)
        if code == Reason.NOTHING_TO_UNDO and game.mode.tokens and game.position.moves:
            return _(OUT_OF_THE_BROOMS_REACH)
        return self.prompt.sentence

    @property
    def verdicts(self) -> Mapping[Direction, Verdict]:
        if self.coaching and self.coaching.shown:
            return self.coaching.warnings[self.coaching.shown].verdicts
        return self.strip.hint.verdicts if self.strip.hint else {}

    @property
    def state(self) -> Json:
        return {**state_of_game(self.game), "copy": self.copy}

    @property
    def for_recent_games(self) -> Json | None:
        """The `RecentGame` of static/js/types.d.ts, or None for practice or an unfinished game."""
        game = self.game
        if game.origin or not in_totals(game):
            return None
        return {
            "name": game.name,
            "mode": game.mode.name,
            "record": _record(game),
            "score": f"{game.position.score.total:x}",
            "tile": game.position.highest,
            "size": game.position.size,
        }


def solo_view(outcome: Outcome[Game], prompt: Prompt, visitor: Visitor) -> SoloView:
    game = outcome.game
    position = game.position
    board = board_view(position, position.status, outcome.effects)
    prompt, choices = _choices(game, prompt.choose, prompt) if prompt.choose else (prompt, [])
    milestone = board.move.earned.milestones if board.move else 0
    said = [board.said]
    if milestone:
        said.append(speech.of_treasure(milestone))
    if game.mode.open_ended and board.move and reaches_goal(board.move):
        said.append(names.made(game.mode.goal))
    records, over = visitor.records, board.status is not Status.PLAYING
    bests = {each: records.best(name) for name, each in bests_of([game.mode]).items()}
    best, name = bests.get(best_of(game)), game.name
    coaching = coaching_of(game) if game.mode.watched else None
    is_the_best = over and best == position.score.total
    tips = tips_due(game, visitor)
    return SoloView(
        game=game,
        board=board,
        prompt=prompt,
        said=" ".join(said),
        bests=None if game.mode.practises or not bests else list(bests.values()),
        best=None if game.mode.practises else best,
        strip=Strip(result=True) if over else _strip(game, coaching, tips, records),
        buttons=_buttons(game, over),
        tokens=_tokens(game),
        choices=choices,
        tips=tips,
        new_best=is_the_best and records.new_best_game == name,
        source=read_source(visitor.game(game.mode) or {}) if game.origin else None,
        coaching=coaching,
        copy=visitor.copy_of(game.mode),
    )


def _strip(game: Game, coaching: Coaching | None, tips: set[Tip], records: Records) -> Strip:
    if coaching:
        return Strip(hint=coaching.hint)
    is_invited = bool(records.invited_after) and records.invited_after == records.latest_game
    return Strip(
        hint=advise(game.position) if game.hinted else None,
        head_starts=game.offers_head_start and Tip.HEAD_ELF not in tips,
        sizes=game.offers_sizes,
        invites_to_learn=is_invited and game.mode is CLASSIC and not game.position.moves,
    )


def _buttons(game: Game, over: bool) -> Buttons:
    record = _record(game) if over else ""
    return Buttons(
        undo=Stock(game.undos_left, bool(game.earlier)) if game.mode.has_undo else None,
        hint=not over if game.is_coached else None,
        replay=record and url_for("review.page", record=record),
        head_start=game.head_start,
        urge_new_game=game.position.status is Status.LOST and not game.can_be_rescued,
    )


def _record(game: Game) -> str:
    history, endless = game.history, game.position.endless
    return write_link(Recording(game.mode, game.seed, history, endless)) if history else ""


def _tokens(game: Game) -> dict[Token, Stock]:
    return {
        token: Stock(game.left(token), not token_refusal(game, token)) for token in game.mode.tokens
    }


def _choices(game: Game, token: Token, prompt: Prompt) -> tuple[Prompt, list[Choice]]:
    """Return the prompt and the tiles to choose from. If none would work, the prompt says why."""
    chosen = [prompt.cell] if prompt.cell is not None and token.tiles > 1 else []
    if reason := token_refusal(game, token, *chosen):
        return Prompt(reason), []
    return prompt._replace(cell=chosen[0] if chosen else None), [
        Choice(cell, tile, token_refusal(game, token, *chosen, cell))
        for cell, tile in enumerate(game.position.board)
        if tile
    ]
