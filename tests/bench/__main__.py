"""`make bench`, or `make bench ONLY="size load"`. Fails if a target is missed."""

import sys
from statistics import mean

from game.rules.modes import CLASSIC
from tests.bench import coach, crowd, feel, learn, load, moves, peer, races, rooms
from tests.bench.report import misses, show


def coach_cost():
    (move,) = moves.cpu_seconds(moves.mid_game(CLASSIC))
    mean, worst = coach.hint_seconds()
    show("a move request, CPU time", round(move * 1e6), "µs")
    show("a hint against a move, mean", mean / move, "×", at_most=30)
    show("a hint against a move, worst board", worst / move, "×", at_most=100)
    show("a review of 1,200 moves against a move", coach.review_seconds() / move, "×", at_most=600)


def coach_strength():
    wins, games = coach.win_rate()
    show(f"following the hints wins {wins} of {games}", 100 * wins / games, "%", at_least=99.8)


def late_strength():
    tiles = coach.highest_tiles()
    for tile, target in ((4096, None), (8192, 97), (16384, 70)):
        reached = sum(each >= tile for each in tiles)
        show(f"following the hints reaches {tile}", reached, f"of {len(tiles)}", at_least=target)


def teaching():
    found, games = coach.slips_found()
    show(
        f"the review lists the planted slip in {found} of {games}",
        100 * found / games,
        "%",
        at_least=90,
    )
    trios = coach.accuracies()
    ranked = sum(careless < steady < best for careless, steady, best in trios)
    show(
        f"accuracy ranks {ranked} of {len(trios)} trios",
        100 * ranked / len(trios),
        "%",
        at_least=95,
    )
    for name, each in zip(
        ("random play", "the corner player", "the coach"), zip(*trios, strict=True), strict=True
    ):
        show(f"  the mean accuracy of {name}", round(mean(each)), "%")


SECTIONS = {
    "size": feel.size,
    "latency": feel.latency,
    "opening": peer.opening,
    "peer": peer.keys,
    "load": load.throughput,
    "memory": load.memory,
    "crowd": crowd.measure,
    "rooms": rooms.measure,
    "races": races.measure,
    "coach": coach_cost,
    "teaching": teaching,
    "learn": learn.measure,
    "wins": coach_strength,
    "late": late_strength,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"No section {', '.join(unknown)}. There are: {', '.join(SECTIONS)}.")
    for name in sys.argv[1:] or SECTIONS:
        print(name, flush=True)
        SECTIONS[name]()
    sys.exit(f"Missed: {'; '.join(misses)}" if misses else 0)
