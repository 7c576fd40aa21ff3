"""Carrying out an order by the rules."""

import secrets
from typing import NamedTuple

from game.rules import race, results, solo, tokens
from game.rules.board import Direction
from game.rules.modes import SPRINT, Mode
from game.rules.new_tiles import SEED_BITS
from game.rules.position import Move
from game.rules.race import Phase, Race
from game.rules.refusals import IllegalActionError, Reason
from game.rules.results import Result
from game.rules.solo import Game
from game.web.orders import Action, Order
from game.web.saved.games import Play


class Attempt(NamedTuple):
    player: int
    direction: Direction
    move: Move | None  # None if nothing moved.


class Outcome(NamedTuple):
    play: Play
    result: Result | None = None
    attempts: tuple[Attempt, ...] = ()


def deal(mode: Mode, seed: int | None = None) -> Play:
    """What a player finds who has no game in this mode."""
    seed = _fresh_seed() if seed is None else seed
    return race.lobby(seed) if mode is SPRINT else solo.new_game(mode, seed)


def catch_up(play: Play, now: int) -> Outcome | None:
    """What the clock alone has done, if anything."""
    if isinstance(play, Race) and (current := race.at_time(play, now)) != play:
        return Outcome(current, _race_result(current, now))
    return None


def apply(play: Play, order: Order, now: int) -> Outcome:
    """Raises IllegalActionError."""
    return _in_race(play, order, now) if isinstance(play, Race) else _in_game(play, order, now)


def _in_game(game: Game, order: Order, now: int) -> Outcome:
    match order.action:
        case Action.MOVE:
            return _move_in_game(game, order, now)
        case Action.NEW_GAME:
            left = results.game_result(game, now) if results.counts_when_left(game) else None
            return Outcome(solo.new_game(game.mode, _fresh_seed(), *order.head_starts), left)
        case Action.SHOW:
            return Outcome(game)
        case Action.HINT:
            return Outcome(solo.take_hint(game))
        case Action.UNDO:
            after = solo.undo(game)
        case Action.FREEZE:
            after = tokens.freeze(game, *order.cells)
        case Action.SWAP:
            after = tokens.swap(game, *order.cells)
        case Action.CONTINUE:
            after = solo.enter_endless(game)
    counts = results.counts_after(game.position, after.position)
    return Outcome(after, results.game_result(after, now) if counts else None)


def _move_in_game(game: Game, order: Order, now: int) -> Outcome:
    attempts, result = [], None
    for player, direction in order.moves:
        before = game.position
        game, move = solo.move(game, direction)
        attempts.append(Attempt(player, direction, move))
        if move and results.counts_after(before, game.position):
            result = results.game_result(game, now)
    return Outcome(game, result, tuple(attempts))


def _in_race(before: Race, order: Order, now: int) -> Outcome:
    if order.action is Action.NEW_GAME:
        return Outcome(race.new_race(_fresh_seed(), now, order.head_starts))
    if order.action not in (Action.MOVE, Action.SHOW):
        raise IllegalActionError(Reason.NOT_IN_THIS_MODE)
    after, attempts = before, []
    for player, direction in order.moves:
        after, move = race.move(after, player, direction, now)
        attempts.append(Attempt(player, direction, move))
    return Outcome(after, None if after == before else _race_result(after, now), tuple(attempts))


def _race_result(current: Race, now: int) -> Result | None:
    return results.race_result(current, now) if current.phase is Phase.OVER else None


def _fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)
