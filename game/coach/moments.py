"""The few moves of a game that a review lists."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.coach.costs import Cost
from game.coach.damage import Damage
from game.coach.grounds import Grounds
from game.coach.hints import Advice, advise
from game.coach.options import options
from game.rules.board import Board, Direction
from game.rules.history import Replay
from game.rules.position import Status

MOST_MOMENTS = 5
# Mistakes closer together than this are one moment of the game.
MOVES_APART = 6
# A cliff in the chart: this much health, lost within this many moves.
CLIFF = 0.25
CLIFF_MOVES = 10
# A mistake in the last few moves is no turning point: the game was already lost.
DYING_MOVES = 3
# The mistakes to list are chosen from this many of the most damaging slips.
MOST_CANDIDATES = 15


class Kind(StrEnum):
    LAST_MOVE = "last-move"
    LOST_CORNER = "lost-corner"  # A turning point that gave up the corner.
    TURNING_POINT = "turning-point"
    BLUNDER = "blunder"
    SLIP = "slip"


class Moment(NamedTuple):
    step: int  # `replay.positions[step]` is the board before the move.
    kind: Kind
    played: Direction
    advice: Advice
    in_hindsight: bool  # A hint wouldn't have rated the move worse.
    # The moves that `advice` rates worse, whatever their danger.
    ruled_out: Sequence[Direction] = ()

    @property
    def has_a_lesson(self) -> bool:
        """Whether the reason is something that the player can see on the board."""
        return self.advice.why.kind not in (Grounds.SAFER, Grounds.NOTHING_IN_IT)

    @property
    def is_a_puzzle(self) -> bool:
        """Whether the reason can be seen on the board, and only one move is right."""
        return self.has_a_lesson and not self.advice.also_fine


def moments_of(
    replay: Replay, health: Sequence[float], costs: Sequence[Cost], damages: Sequence[Damage]
) -> tuple[Moment, ...]:
    """Return the mistakes that a review lists, the most instructive first."""

    def moment(step: int, kind: Kind | None = None) -> Moment:
        slip = Kind.BLUNDER if costs[step].is_a_blunder else Kind.SLIP
        return _moment(replay, step, kind or slip, costs[step])

    listed: list[Moment] = []
    if replay.moves and replay.positions[-1].status is Status.LOST:
        last = len(replay.moves) - 1
        turns = [moment(step, kind) for step, kind in _turning_points(health, damages)]
        listed = sorted(turns, key=lambda turn: not turn.has_a_lesson)[:1]
        if replay.moves[last].direction in _needless_risks(replay.positions[last].board):
            listed.append(moment(last, Kind.LAST_MOVE))
    steps, cliff = [each.step for each in damages if costs[each.step].danger], _first_cliff(health)
    at_the_cliff = [moment(step) for step in steps if step in cliff][:1]
    others = sorted(map(moment, steps[:MOST_CANDIDATES]), key=lambda each: not each.is_a_puzzle)
    for each in (*at_the_cliff, *others):
        if all(abs(each.step - other.step) >= MOVES_APART for other in listed):
            listed.append(each)
    return tuple(listed[:MOST_MOMENTS])


def _turning_points(health: Sequence[float], damages: Sequence[Damage]) -> list[tuple[int, Kind]]:
    """Return the slips after which a lost game's danger, or else its health, never recovered."""
    in_time = [each for each in damages if each.step < len(health) - 1 - DYING_MOVES]
    lasting = [each for each in in_time if each.for_good]
    lasting += [
        each
        for each in in_time
        if not each.for_good and max(health[each.step + 2 :]) < health[each.step]
    ]
    return [
        (each.step, Kind.LOST_CORNER if each.lost_corner and each.for_good else Kind.TURNING_POINT)
        for each in lasting[:MOST_CANDIDATES]
    ]


def _first_cliff(health: Sequence[float]) -> range:
    """Return the steps just before the first steep drop in health."""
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
        ruled_out = [way for way, move in options(position.board).items() if move.strays[0]]
    advice = advise(position, played, ruled_out)
    return Moment(step, kind, played, advice, not cost.danger, tuple(ruled_out))


def _needless_risks(board: Board) -> list[Direction]:
    """The moves with a greater chance of losing at once than another."""
    risks = {way: move.losing_percent for way, move in options(board).items()}
    return [way for way in risks if risks[way] > min(risks.values())]
