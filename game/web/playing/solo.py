"""Commands in a one-player game."""

from dataclasses import replace
from secrets import randbits
from typing import assert_never

from game.rules import results, solo, tokens
from game.rules.modes import Mode
from game.rules.position import Status
from game.rules.refusals import IllegalActionError, Reason
from game.rules.solo import Game
from game.rules.tokens import Token
from game.web.playing import tips
from game.web.playing.commands import Action, Command, CommandForm, Press, RoomAction
from game.web.playing.outcomes import Effect, Outcome
from game.web.playing.referee import fresh_seed
from game.web.playing.session_referee import SessionReferee
from game.web.saved.entries import Entries
from game.web.saved.games.format import read_game, write_game
from game.web.saved.games.practice_source import SOURCE
from game.web.saved.visitor import Visitor
from game.web.text.notices import Notice

DEAL_BITS = 20


class SoloReferee(SessionReferee[Game]):
    def __init__(self, visitor: Visitor, mode: Mode) -> None:
        super().__init__(visitor, CommandForm(mode))

    def deal(self, seed: int) -> Game:
        size = self.visitor.records.last_size(self.mode)
        return solo.new_game(self.mode, seed, self.mode.head_starts[0], size)

    def carry_out(self, command: Command) -> Outcome[Game]:
        outcome = super().carry_out(command)
        records, size = self.visitor.records, outcome.game.position.size
        # The size is saved in the records too, because they outlast the game.
        if command.size and size != records.last_size(self.mode):
            self.visitor.records = replace(records, sizes={**records.sizes, self.mode.name: size})
        return outcome

    def read(self, entries: Entries) -> Game:
        return read_game(entries, self.mode)

    def write(self, game: Game) -> Entries:
        # A practice game that is tried again still comes from the same review.
        source = (self.visitor.game(self.mode) or {}).get(SOURCE, "")
        outgrown = tips.write_outgrown(game, self.visitor)
        return {**write_game(game), SOURCE: source, tips.ENTRY: outgrown}

    def apply(self, game: Game, command: Command) -> Outcome[Game]:
        match command.action:
            case Action.MOVE:
                return self._move(game, command.presses)
            case Action.NEW_GAME:
                seed = fresh_seed() if command.seed is None else command.seed
                new = solo.start_over(game, seed, command.head_starts[0], command.size)
                if command.seed is not None and not self.mode.practises:
                    new = new._replace(deal=randbits(DEAL_BITS))
                left = self._result(game) if results.counts_when_left(game) else None
                return Outcome(new, result=left)
            case Action.SHOW:
                return Outcome(game)
            case Action.HINT:
                return Outcome(solo.take_hint(game))
            case Action.UNDO:
                after = solo.undo(game)
            case Token() as token:
                after = solo.use_token(game, token, *command.cells)
                return Outcome(
                    after, result=self._result(after), notice=_notice_after_a_token(game, after)
                )
            case Action.CONTINUE:
                after = solo.enter_endless(game)
            case Action.LEAVE | RoomAction():
                raise IllegalActionError(Reason.NOT_IN_THIS_MODE)
            case _:
                assert_never(command.action)
        return Outcome(after, result=self._result(after))

    def _move(self, start: Game, presses: tuple[Press, ...]) -> Outcome[Game]:
        game, effects, notice = start, [], ""
        for press in presses:
            before = game.position
            game, move = solo.move(game, press.direction)
            effects.append(Effect(press, move))
            if tokens.thawed_early(before, game.position):
                notice = Notice.THAWED
        return Outcome(game, tuple(effects), None if game is start else self._result(game), notice)

    def _result(self, game: Game) -> results.Result | None:
        counts = results.counts(game.position) and not self.mode.practises
        return results.game_result(game, self.visitor.now) if counts else None


def _notice_after_a_token(before: Game, after: Game) -> str:
    if before.position.status is after.position.status is Status.LOST:
        return Notice.NOT_RESCUED
    return Notice.THAWED if tokens.thawed_early(before.position, after.position) else ""
