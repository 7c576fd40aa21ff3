"""How healthy a game was at each step, and the moves that cost it most."""

from heapq import nlargest
from typing import NamedTuple

from game.coach.options import option
from game.coach.reasons import explain
from game.coach.search import LOST, Glance, glance, search
from game.rules.board import Direction
from game.rules.history import Replay
from game.rules.position import Position

MOST_MISTAKES = 3
# The least danger that a move must add to be called a mistake.
REAL_COST = 0.01
# Each candidate takes a full search.
MOST_SUSPECTS = 20
LAST_MOVES = 6
# Mistakes closer together than this are one moment of the game.
MOVES_APART = 6
# The share of health lost with room for one tile only; each further cell shrinks it as much again.
CROWDING = 0.4
# Even the best boards keep some danger, since every game is lost in the end.
FULL_SAFETY = 0.9


class Mistake(NamedTuple):
    step: int  # `replay.positions[step]` is the board before the move.
    played: Direction
    better: Direction
    reason: str


class Review(NamedTuple):
    health: tuple[float, ...]  # From 0 to 1, for each position.
    mistakes: tuple[Mistake, ...]  # In game order.


def review(replay: Replay) -> Review:
    glances = [glance(each.board, each.frozen, each.goal) for each in replay.positions]
    health = tuple(map(_health, replay.positions, glances))
    return Review(health, _mistakes(replay, _candidates(replay, glances)))


def _health(position: Position, seen: Glance) -> float:
    if position.won:
        return 1.0
    if not seen.dangers:
        return 0.0
    safety = max(LOST - min(seen.dangers.values()), 0.0) / FULL_SAFETY
    # The network trusts itself to get out of a crowded board; a person often can't.
    health = safety**2 * (1 - CROWDING**seen.room)
    return max(0.01, min(health, 0.99))


def _candidates(replay: Replay, glances: list[Glance]) -> set[int]:
    """The steps that look costliest at a glance, and the last few, where a glance sees least."""
    steps = range(len(replay.moves))
    costs = [
        seen.dangers[move.direction] - min(seen.dangers.values())
        for move, seen in zip(replay.moves, glances[:-1], strict=True)
    ]
    suspects = (step for step in steps if costs[step] >= REAL_COST / 2)
    return {*nlargest(MOST_SUSPECTS, suspects, key=costs.__getitem__), *steps[-LAST_MOVES:]}


def _mistakes(replay: Replay, candidates: set[int]) -> tuple[Mistake, ...]:
    confirmed = []
    for step in candidates:
        position, played = replay.positions[step], replay.moves[step].direction
        dangers = search(position.board, position.frozen, position.frozen_moves, position.goal)
        better = next(iter(dangers))
        if (cost := dangers[played] - dangers[better]) >= REAL_COST:
            confirmed.append((cost, step, played, better))
    mistakes: list[Mistake] = []
    for _, step, played, better in sorted(confirmed, reverse=True):
        apart = all(abs(step - other.step) >= MOVES_APART for other in mistakes)
        if apart and len(mistakes) < MOST_MISTAKES:
            reason = _why(replay.positions[step], played, better)
            mistakes.append(Mistake(step, played, better, reason))
    return tuple(sorted(mistakes))


def _why(position: Position, played: Direction, better: Direction) -> str:
    chosen, rival = (
        option(position.board, direction, position.frozen, position.frozen_moves)
        for direction in (better, played)
    )
    return explain(chosen, [rival], position.goal)
