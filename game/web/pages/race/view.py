"""Everything that the race shows."""

from typing import NamedTuple

from game.rules.race import PLAYERS, Race
from game.rules.room import TREASURES
from game.rules.track import distance
from game.web.pages.shared.board_view import BoardView, racers_board
from game.web.pages.shared.prediction import Json, state_of_race
from game.web.pages.shared.prompts import Prompt
from game.web.pages.shared.track_view import Runner
from game.web.playing.outcomes import Outcome
from game.web.saved.visitor import Visitor
from game.web.text import names, speech


class RaceView(NamedTuple):
    race: Race
    boards: list[BoardView]
    prompt: Prompt
    starts_in: int
    time_left: int
    turned: bool

    @property
    def phase(self) -> str:
        return self.race.phase.name.lower()

    @property
    def next_head_starts(self) -> list[int]:
        """The head starts to preselect: from the request's fields, or else the last race's."""
        last = enumerate(self.race.head_starts, 1)
        return [self.prompt.opening.get(f"head_start_{racer}", tile) for racer, tile in last]

    @property
    def runners(self) -> list[Runner]:
        leader, runners = self.race.leader, []
        for racer, at in enumerate(self.race.positions):
            place, name = 1 if leader in (racer, None) else 2, names.of_player(racer)
            runners.append(Runner(racer + 1, name, TREASURES[racer], at, place, distance(at)))
        return runners

    @property
    def state(self) -> Json:
        return state_of_race(self.race)

    @property
    def said(self) -> str:
        said = enumerate(board.said for board in self.boards)
        return " ".join(speech.of_racer(racer, text) for racer, text in said if text)


def race_view(outcome: Outcome[Race], prompt: Prompt, visitor: Visitor) -> RaceView:
    race, now = outcome.game, visitor.now
    boards = [_board(outcome, racer) for racer in PLAYERS]
    turned = visitor.records.preference("turned") == "yes"
    return RaceView(race, boards, prompt, race.starts_in(now), race.time_left(now), turned)


def _board(outcome: Outcome[Race], racer: int) -> BoardView:
    race = outcome.game
    effects = [effect for effect in outcome.effects if effect.press.board == racer]
    return racers_board(race, racer, race.status(racer), effects)
