"""The few moves of a game that a review lists."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.coach.costs import BLUNDER, Cost
from game.coach.damage import Damage
from game.coach.hints import Advice, advise
from game.coach.options import Option
from game.rules.board import Board, Direction, open_slides
from game.rules.history import Replay
from game.rules.position import Status

MOST_MOMENTS = 5
# Mistakes closer together than this are one moment of the game.
MOVES_APART = 6
# A cliff in the chart: this much health, lost within this many moves.
CLIFF = 0.25
CLIFF_MOVES = 10


class Kind(StrEnum):
    LAST_MOVE = "last-move"
    LOST_CORNER = "lost-corner"  # The turning point, when it is that.
    TURNING_POINT = "turning-point"
    BLUNDER = "blunder"
    SLIP = "slip"


class Moment(NamedTuple):
    step: int  # `replay.positions[step]` is the board before the move.
    kind: Kind
    played: Direction
    advice: Advice
    in_hindsight: bool  # A hint wouldn't have rated the move worse.


def moments_of(
    replay: Replay, health: Sequence[float], costs: Sequence[Cost], damages: Sequence[Damage]
) -> tuple[Moment, ...]:
    """The most telling first."""
    kinds = dict(_how_it_was_lost(replay, damages))
    cliff = _first_cliff(health)
    at_the_cliff = [each for each in damages if each.step in cliff][:1]
    for step, *_ in (*at_the_cliff, *damages):
        apart = all(abs(step - other) >= MOVES_APART for other in kinds)
        if apart and costs[step].danger and len(kinds) < MOST_MOMENTS:
            kinds[step] = Kind.BLUNDER if costs[step].danger >= BLUNDER else Kind.SLIP
    return tuple(_moment(replay, step, kind, costs[step]) for step, kind in kinds.items())


def _how_it_was_lost(replay: Replay, damages: Sequence[Damage]) -> Iterator[tuple[int, Kind]]:
    if not replay.moves or replay.positions[-1].status is not Status.LOST:
        return
    last = len(replay.moves) - 1
    avoidable = replay.moves[last].direction in _needless_risks(replay.positions[last].board)
    if turn := next((each for each in damages if each.for_good), None):
        yield turn.step, Kind.LOST_CORNER if turn.lost_corner else Kind.TURNING_POINT
    if avoidable:
        yield last, Kind.LAST_MOVE


def _first_cliff(health: Sequence[float]) -> range:
    """The moves that lead down it."""
    for foot in range(1, len(health)):
        above = range(max(foot - CLIFF_MOVES, 0), foot)
        if max(health[step] for step in above) - health[foot] >= CLIFF:
            return above
    return range(0)


def _moment(replay: Replay, step: int, kind: Kind, cost: Cost) -> Moment:
    position, played = replay.positions[step], replay.moves[step].direction
    ruled_out = []
    if kind is Kind.LAST_MOVE:
        ruled_out = _needless_risks(position.board)
    elif kind is Kind.LOST_CORNER:
        ruled_out = [way for way, move in _options(position.board).items() if move.strays[0]]
    return Moment(step, kind, played, advise(position, played, ruled_out), not cost.danger)


def _needless_risks(board: Board) -> list[Direction]:
    """The moves with a greater chance of losing at once than another."""
    risks = {way: move.losing_percent for way, move in _options(board).items()}
    return [way for way in risks if risks[way] > min(risks.values())]


def _options(board: Board) -> dict[Direction, Option]:
    return {way: Option(board, slid, None) for way, slid in open_slides(board).items()}
