"""Whole games on the real engine, played well or badly."""

from game.coach.hints import hint
from game.coach.search import legal_slides
from game.rules import solo
from game.rules.history import replay
from game.rules.position import Status


def by_hints(board):
    return hint(board).direction


def at_random(rng):
    return lambda board: rng.choice(list(legal_slides(board, None)))


def in_order(*directions):
    """A careless player, who takes the first of these that moves anything."""
    return lambda board: min(legal_slides(board, None), key=directions.index)


def play(game, choose, moves=100_000):
    """The game after that many more moves, or fewer if it ends."""
    for _ in range(moves):
        if game.position.status is not Status.PLAYING:
            break
        game, _ = solo.move(game, choose(game.position.board))
    return game


def replay_of(game):
    return replay(game.history, game.seed, game.mode, endless=game.position.endless)
