"""Commands in Learn, where the coach sees a move before it is played."""

from dataclasses import replace
from functools import reduce

from game.coach.lessons import taught_after
from game.coach.watching import watch
from game.rules import learn
from game.rules.position import Status
from game.rules.solo import Game
from game.web.playing.commands import Action, Command
from game.web.playing.outcomes import Outcome, refusal
from game.web.playing.solo import SoloReferee
from game.web.text.notices import Notice


class LearnReferee(SoloReferee):
    def apply(self, game: Game, command: Command) -> Outcome[Game]:
        if command.action is not Action.MOVE or game.position.status is not Status.PLAYING:
            return super().apply(game, command)
        if len(command.presses) > 1:
            return _as_unwatched(_with_lessons(super().apply(game, command)))
        way = command.presses[0].direction
        # A double tap or a repeated request isn't insisting: its sender hasn't seen the stop yet.
        insists = command.anyway or (way in learn.stopped_here(game) and way in command.warned)
        if not insists and way in (seen := watch(game.position)).stops:
            return refusal(learn.stop(game, way, seen.habit(way)), Notice.WARNING)
        return _with_lessons(super().apply(game, command))


def _with_lessons(outcome: Outcome[Game]) -> Outcome[Game]:
    positions = [each.move.position for each in outcome.effects if each.move]
    taught = reduce(taught_after, positions, outcome.game.taught)
    return replace(outcome, game=outcome.game._replace(taught=taught)) if positions else outcome


def _as_unwatched(outcome: Outcome[Game]) -> Outcome[Game]:
    """Count these moves as unwatched, or an offline game would seem to have needed no stops."""
    unwatched = outcome.game.unwatched + sum(bool(each.move) for each in outcome.effects)
    game, result = outcome.game._replace(unwatched=unwatched), outcome.result
    return replace(outcome, game=game, result=result and result._replace(unwatched=unwatched))
