"""The coach's strength and cost, for `make bench`."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import islice
from random import Random
from statistics import mean
from time import process_time

from game.coach.review import analyse
from game.coach.search import search
from game.coach.verdicts import rate
from game.rules import solo
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.modes import CLASSIC, FREE, WORKSHOP
from game.rules.position import Status
from tests.boards import game_at
from tests.coach.games import (
    at_random,
    by_hints,
    games_with_a_planted_slip,
    hint,
    in_the_corner,
    play,
    replay_of,
)

REPEATS = 3
LAST_TILE = 16384


def win_rate(games=500):
    """Wins and games when every hint is followed. Training never uses the engine's seeds."""
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(_is_won, range(games))), games


def highest_tiles(games=100):
    """The highest tile of each game of Free play that follows every hint, up to LAST_TILE."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_highest_tile, range(games)))


def slips_found(games=200):
    """In how many games the review lists the planted slip, or a move within two of it."""
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(_is_listed, islice(games_with_a_planted_slip(), games))), games


def accuracies(trios=100):
    """For each seed: of random play, of the corner player and of the coach."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_trio, range(trios)))


def hint_seconds():
    """The mean and the worst CPU time of a hint, over boards of an early and a late game."""
    games = (_long_game(), late_game())
    positions = [each for game in games for each in replay_of(game).positions[:-1:4]]
    seconds = [_cpu_seconds(partial(hint, position.board)) for position in positions]
    return mean(seconds), max(seconds)


def review_seconds():
    """The CPU time to replay and review a full history, flawed enough to need many searches."""
    game = _long_game()
    return _cpu_seconds(lambda: analyse(replay_of(game)))


def _is_listed(planted):
    step, replay = planted
    return any(abs(mistake.step - step) <= 2 for mistake in analyse(replay)[1].moments[:3])


def _trio(seed):
    players = (at_random(Random(seed)), in_the_corner, by_hints)
    games = (play(solo.new_game(CLASSIC, seed), player) for player in players)
    return [analyse(replay_of(game))[1].accuracy for game in games]


def _highest_tile(seed):
    game = solo.new_game(FREE, seed)
    while game.position.status is Status.PLAYING and game.position.highest < LAST_TILE:
        game, _ = solo.move(game, rate(game.position).best)
    return game.position.highest


def _is_won(seed):
    return play(solo.new_game(CLASSIC, seed), by_hints).position.won


@cache
def _long_game():
    """A Workshop game continued into Endless."""
    for seed in range(100):
        game = play(solo.new_game(WORKSHOP, seed), _with_slips, REMEMBERED_MOVES)
        if game.position.won:
            game = solo.enter_endless(game)
            game = play(game, _with_slips, REMEMBERED_MOVES - game.position.moves)
            if game.position.moves == REMEMBERED_MOVES:
                return game
    raise RuntimeError("no game lasted long enough")


@cache
def late_game():
    """Its 1,200 moves lead up to a 16384."""
    for seed in range(100):
        start = game_at(FREE, "8192 4096 1024 512 / 2", seed, endless=True)
        start = start._replace(history=History(start.position))
        game = play(start, by_hints, REMEMBERED_MOVES)
        if game.position.status is Status.PLAYING:
            return game
    raise RuntimeError("no game lasted long enough")


def _with_slips(board):
    """The best move, but about one time in twenty the worst."""
    ranked = list(search(board))
    return ranked[-1] if sum(board) % 40 == 0 else ranked[0]


def _cpu_seconds(work):
    """The least of a few runs, since a busy machine only ever adds time."""
    seconds = []
    for _ in range(REPEATS):
        start = process_time()
        work()
        seconds.append(process_time() - start)
    return min(seconds)
