"""What a review shows at one step, and that step as a puzzle."""

from typing import NamedTuple

from game.coach.hints import Advice, advise
from game.coach.moments import Moment
from game.coach.verdicts import Verdict
from game.rules.board import Direction
from game.rules.modes import Mode
from game.rules.new_tiles import game_name
from game.web.pages.review.cache import CachedReview
from game.web.pages.review.leads import Lead, lead_of
from game.web.pages.shared.board_view import BoardView
from game.web.saved.games.practice_source import Source, write_source
from game.web.saved.notation import write_position


class StepView(NamedTuple):
    review: CachedReview
    step: int
    board: BoardView
    played: Direction | None = None  # The move played from here. None at the end, as `advice` is.
    advice: Advice | None = None

    @property
    def mode(self) -> Mode:
        return self.review.recording.mode

    @property
    def game(self) -> str:
        return game_name(self.review.recording.seed)

    @property
    def mistake(self) -> Moment | None:
        return self.review.mistakes.get(self.step)

    @property
    def next_mistake(self) -> int | None:
        return next((step for step in self.review.marked if step > self.step), None)

    @property
    def next_puzzle(self) -> int | None:
        return next((step for step in self.review.puzzles if step > self.step), None)

    @property
    def previous_mistake(self) -> int:
        """The step of the mistake before this one, or this step if there is none."""
        return max((step for step in self.review.marked if step < self.step), default=self.step)

    @property
    def health(self) -> float:
        """The best move's health, which is a closer look at what the chart shows."""
        return self.leads(None)[0].health if self.advice else self.review.chart.health[self.step]

    @property
    def position_text(self) -> str:
        return write_position(self.board.position)

    def as_source(self, record: str) -> str:
        return write_source(Source(record, self.step, self.next_puzzle or 0))

    def leads(self, chosen: Direction | None) -> list[Lead]:
        """Return where the chosen move leads, and then where the best one does if it is another."""
        if self.advice is None:
            return []
        ways = dict.fromkeys([chosen or self.advice.direction, self.advice.direction])
        return [lead_of(self.board.position.board, way, self.advice) for way in ways]


class PuzzleView(NamedTuple):
    of: StepView
    tried: Direction | None
    gave_up: bool

    @property
    def verdict(self) -> Verdict | None:
        return self.of.advice.verdicts[self.tried] if self.tried and self.of.advice else None

    @property
    def solved(self) -> bool:
        """Whether the puzzle's answer may be shown."""
        return self.gave_up or self.verdict in (Verdict.BEST, Verdict.FINE)

    @property
    def number(self) -> int:
        """Its number in the review's list of mistakes."""
        return sum(step <= self.of.step for step in self.of.review.mistakes)

    @property
    def verdicts(self) -> dict[Direction, Verdict]:
        every = self.of.advice.verdicts.items() if self.of.advice else ()
        return {way: verdict for way, verdict in every if self.solved or way == self.tried}

    @property
    def leads(self) -> list[Lead]:
        if self.solved:
            return self.of.leads(self.of.played if self.gave_up else self.tried)
        return self.of.leads(self.tried)[:1] if self.verdict is Verdict.WORSE else []


def step_view(review: CachedReview, step: int, *, as_puzzle: bool = False) -> StepView:
    """With `as_puzzle`, the reason is about every worse move, since any may have been tried."""
    positions, moves = review.replay_to(step)
    position = positions[-1]
    board = BoardView(position, position.status, {}, moves[-1] if moves else None)
    if step == review.last:
        return StepView(review, step, board)
    played, mistake = list(review.recording.history.directions())[step], review.mistakes.get(step)
    rival = None if as_puzzle else played
    ruled_out = mistake.ruled_out if mistake else ()
    return StepView(review, step, board, played, advise(position, rival, ruled_out))
