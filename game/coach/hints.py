"""The move to play on a board, and why."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.coach.grounds import Grounds, Why
from game.coach.reasons import why
from game.coach.verdicts import Rating, Verdict, rate
from game.rules.board import Direction
from game.rules.position import Position


class Advice(NamedTuple):
    direction: Direction
    reason: str
    cells: tuple[int, ...]  # The tiles that the reason names.
    verdicts: Mapping[Direction, Verdict]
    exception: bool  # The move breaks a habit of the guide that another move would follow.
    straying: tuple[Direction, ...]  # The moves that break a habit which this one follows.
    dangers: Mapping[Direction, float]
    why: Why  # The reason as a kind and its numbers, for wording in any language.

    @property
    def also_fine(self) -> list[Direction]:
        return [way for way, verdict in self.verdicts.items() if verdict is Verdict.FINE]

    @property
    def rival(self) -> Direction | None:
        """The move that the reason is about, if it might be true of another worse move too."""
        worse = {way for way, verdict in self.verdicts.items() if verdict is Verdict.WORSE}
        return None if worse <= {*self.why.false_of} else next(iter(self.why.false_of), None)


def advise(
    position: Position, played: Direction | None = None, ruled_out: Collection[Direction] = ()
) -> Advice:
    """Return the best move, a verdict on each direction, and the reason.

    If `played` is worse, the reason compares the best move with it. See `rate` for `ruled_out`.
    """
    return advice_from(rate(position, ruled_out), position, played)


def advice_from(rating: Rating, position: Position, played: Direction | None = None) -> Advice:
    best, verdicts, dangers, moves = rating
    chosen, others = moves[best], [move for way, move in moves.items() if way != best]
    worse = [move for move in others if verdicts[move.direction] is Verdict.WORSE]
    straying = [move for move in others if move.strays > chosen.strays]
    riskier = [move for move in others if move.losing_percent > chosen.losing_percent]
    # The reason compares with the worse moves, or else with good ones that go against the guide.
    rivals, peers = worse or [*straying, *riskier], [move for move in others if move not in worse]
    if played and played in moves and moves[played] in (*worse, *straying):
        rivals, peers = [moves[played]], []
    winning = chosen.wins(position.winning_tile)
    has_grounds = winning or rivals or not others
    found = (
        why(chosen, rivals, position.winning_tile, peers)
        if has_grounds
        else Why(Grounds.NOTHING_IN_IT)
    )
    exception = not winning and any(move.strays < chosen.strays for move in others)
    ways = tuple(move.direction for move in straying)
    return Advice(best, found.reason, found.cells, verdicts, exception, ways, dangers, found)
