"""A cache of the latest reviews, so that stepping through one doesn't review its game again."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from threading import Lock
from typing import NamedTuple

from game.coach.moments import Kind, Moment
from game.coach.review import Findings, analyse
from game.rules.history import Replay, excerpt, replay
from game.rules.position import Position
from game.web.pages.review.chart import Chart, chart_of
from game.web.saved.games.replay_link import Recording, read_link

MOST_CACHED = 100  # Three classes' worth.
# A review retains one position in this many, and replays the others. All would take 0.5 MB.
CHECKPOINT_MOVES = 20


class CachedReview(NamedTuple):
    recording: Recording
    checkpoints: Sequence[Position]
    summary: Findings
    mistakes: Mapping[int, Moment]  # Those that are listed, by step, in game order.
    chart: Chart

    @property
    def last(self) -> int:
        return self.recording.history.length

    @property
    def marked(self) -> dict[int, Kind]:
        """Every listed mistake and every blunder, by step, in game order."""
        kinds = dict.fromkeys(self.summary.blunder_steps, Kind.BLUNDER)
        return dict(sorted((kinds | {at: each.kind for at, each in self.mistakes.items()}).items()))

    @property
    def puzzles(self) -> list[int]:
        """The steps of the mistakes that make good puzzles, or else of all the mistakes."""
        clear = [step for step, each in self.mistakes.items() if each.is_a_puzzle]
        return clear or list(self.mistakes)

    @property
    def turning_point(self) -> Moment | None:
        kinds = (Kind.LOST_CORNER, Kind.TURNING_POINT, Kind.LAST_MOVE)
        return next((each for each in self.summary.moments if each.kind in kinds), None)

    def move_number(self, step: int) -> int:
        """Return the move's number in the whole game, which a long game's replay starts within."""
        return self.recording.history.start.moves + step + 1

    def position(self, step: int) -> Position:
        return self.replay_to(step).positions[-1]

    def replay_to(self, step: int) -> Replay:
        """Return the last few moves up to that step."""
        mode, seed, history, endless = self.recording
        number = max(step - 1, 0) // CHECKPOINT_MOVES
        moves = excerpt(history, self.checkpoints[number], number * CHECKPOINT_MOVES, step)
        return replay(moves, seed, mode, endless=endless or step < self.last)


_cached: OrderedDict[str, CachedReview] = OrderedDict()
_lock = Lock()


def is_ready(record: str) -> bool:
    return record in _cached


def review_of(record: str) -> CachedReview:
    """Return the review of a replay link. Raises BadLinkError or IllegalMoveError."""
    review = _cached.get(record) or _review(read_link(record))
    with _lock:
        _cached[record] = review
        _cached.move_to_end(record)
        if len(_cached) > MOST_CACHED:
            _cached.popitem(last=False)
    return review


def _review(recording: Recording) -> CachedReview:
    mode, seed, history, endless = recording
    game = replay(history, seed, mode, endless=endless)
    health, summary = analyse(game)
    mistakes = {each.step: each for each in sorted(summary.moments)}
    chart = chart_of(health, history.start.moves)
    return CachedReview(recording, game.positions[::CHECKPOINT_MOVES], summary, mistakes, chart)
