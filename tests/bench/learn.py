"""What Learn does for the corner player, how its losses are scored, and what the coach costs."""

from concurrent.futures import ProcessPoolExecutor
from statistics import median

from game.coach.review import analyse
from game.rules import solo
from game.rules.modes import CLASSIC, LEARN
from tests.bench import moves
from tests.bench.report import show
from tests.coach.games import advised, in_the_corner, play, replay_of

GAMES = 100


def measure():
    classic, learn = moves.cpu_seconds(moves.mid_game(CLASSIC), moves.mid_game(LEARN), rounds=9)
    show("a move in Learn against one in Classic", learn / classic, "×", at_most=5)
    with ProcessPoolExecutor() as pool:
        alone, helped = (list(pool.map(each, range(GAMES))) for each in (_alone, _helped))
    ends, stops, accuracies = zip(*helped, strict=True)
    show("the corner player's wins alone", sum(end.won for end, _ in alone), f"of {GAMES}")
    show("  taking the advice", sum(end.won for end in ends), f"of {GAMES}", at_least=85)
    show("  with stops", 100 * sum(stops) / sum(end.moves for end in ends), "in 100", at_most=5)
    wins = [accuracy for end, accuracy in zip(ends, accuracies, strict=True) if end.won]
    show("  and in those wins a median accuracy of", median(wins), "%")
    low = [found for end, found in alone if end.highest <= 512]
    flattered = sum(found.accuracy >= 90 for found in low)
    show(
        f"of its {len(low)} losses at 512 or below, scored 90", flattered / len(low) * 100, "%", 10
    )
    turned = sum(found.moments[0].kind in ("turning-point", "lost-corner") for found in low)
    show("  with a turning point before the last moves", 100 * turned / len(low), "%")


def _alone(seed):
    game = play(solo.new_game(CLASSIC, seed), in_the_corner)
    return game.position, analyse(replay_of(game))[1]


def _helped(seed):
    stops = []
    game = play(solo.new_game(LEARN, seed), advised(in_the_corner, stops))
    return game.position, len(stops), analyse(replay_of(game))[1].accuracy
