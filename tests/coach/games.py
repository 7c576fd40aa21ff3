"""Whole games on the real engine, played well or badly."""

from itertools import count

from game.coach.hints import advise
from game.coach.review import analyse
from game.coach.verdicts import rate
from game.coach.watching import watch
from game.rules import solo
from game.rules.board import Direction, open_slides
from game.rules.history import replay
from game.rules.modes import CLASSIC
from game.rules.position import Position, Status

HOME = 12


def by_hints(board):
    return rate(Position(board)).best


def at_random(rng):
    return lambda board: rng.choice(list(open_slides(board)))


def in_order(*directions):
    """A careless player, who takes the first of these that moves anything."""
    return lambda board: min(open_slides(board), key=directions.index)


def in_the_corner(board):
    """A steady player, who spares up, keeps the bottom left corner, and merges what it can."""
    slides = open_slides(board)

    def merit(way):
        after = slides[way].board
        return (
            way != Direction.UP,
            after[HOME] == max(after),
            slides[way].points,
            way != Direction.RIGHT,
        )

    return max(slides, key=merit)


def advised(choose, stops):
    """That player in Learn, taking the advice. Each move that is stopped joins `stops`."""

    def play_or_take_advice(board):
        way, seen = choose(board), watch(Position(board))
        if way not in seen.stops:
            return way
        stops.append(way)
        return seen.rating.best

    return play_or_take_advice


def games_with_a_planted_slip():
    """The steady player, but for one move that gives its corner to a new tile for good."""
    for seed in count():
        game, step = solo.new_game(CLASSIC, seed), None
        while step is None and game.position.status is Status.PLAYING:
            if slipped := _slipped(game):
                game, step = slipped, game.position.moves
            else:
                game = play(game, in_the_corner, 1)
        if step is not None:
            replay = replay_of(play(game, in_the_corner))
            if all(each.board[HOME] < each.highest for each in replay.positions[step + 1 :]):
                yield step, replay


def _slipped(game):
    board = game.position.board
    if board[HOME] == max(board) >= 128:
        for way in (Direction.UP, Direction.RIGHT):
            after, move = solo.move(game, way)
            if move and move.new_cell == HOME and way != in_the_corner(board):
                return after
    return None


def play(game, choose, moves=100_000):
    """The game after that many more moves, or fewer if it ends."""
    for _ in range(moves):
        if game.position.status is not Status.PLAYING:
            break
        game, _ = solo.move(game, choose(game.position.board))
    return game


def replay_of(game):
    return replay(game.history, game.seed, game.mode, endless=game.position.endless)


def puzzles_of(game):
    return sorted(each for each in analyse(replay_of(game))[1].moments if each.is_a_puzzle)


def hint(board, frozen=None, frozen_moves=0, **more):
    return advise(Position(board, frozen=frozen, frozen_moves=frozen_moves, **more))
