"""One player's moves beside clients that stall, watch or crawl replays, or ask the coach."""

import socket
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.client import HTTPConnection
from itertools import cycle
from random import Random
from statistics import median, quantiles

from game.rules.modes import CLASSIC, LEARN
from game.web.hosting.limits import make_room_for_connections
from game.web.pages.review.cache import MOST_CACHED
from tests.bench import moves
from tests.bench.background import running
from tests.bench.load import use_everything, worker_megabytes
from tests.bench.report import show
from tests.browser.plans import paced
from tests.browser.screens import replay_path
from tests.servers import LOOPBACK, game_server

ROUNDS = 3
CLASS = 30
MOVES_A_ROUND = 150
STEP_SECONDS = 0.22  # As a replay plays.
HALF_A_MOVE = b"POST /classic/move HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\ndir"


def measure():
    if make_room_for_connections() < 1_100:
        sys.exit("This benchmark needs a hard limit of 1,200 open files.")
    with game_server() as server:
        open_together(server)
        use_everything(server, replays()[:MOST_CACHED])
        megabytes = [
            compare(server, "1,000 stalled bodies", stalled, at_most=2),
            compare(server, f"{CLASS} viewers", viewers, at_most=2),
            compare(server, "a crawler on 50 connections", crawler, at_most=4),
            compare(server, "Learn on 50 connections", learners, at_most=4),
            compare(server, "/analyse on 50 connections", analysts, at_most=4),
        ]
        show("the worker at its largest among them", max(megabytes), "MB", at_most=120)


def open_together(server):
    """A class opens its reviews at the same moment, and then steps through them."""

    def seconds_to_get(path, headers):
        connection, began = HTTPConnection(LOOPBACK, server.port), time.perf_counter()
        connection.request("GET", path, headers=headers)
        assert connection.getresponse().status == 200
        return time.perf_counter() - began

    def step_through(path):
        steps = paced(range(600, 610), per_second=1)
        return [seconds_to_get(f"{path}?step={step}", {"HX-Request": "true"}) for step in steps]

    with ThreadPoolExecutor(CLASS) as pool:
        last = max(pool.map(partial(seconds_to_get, headers={}), replays()[:CLASS]))
        show(f"the last of {CLASS} reviews that are opened together", last, "s", at_most=20)
        steps = [each for seconds in pool.map(step_through, replays()[:CLASS]) for each in seconds]
        show("  a step, when all take one each second", round(1000 * median(steps)), "ms")


def compare(server, name, crowd, at_most):
    """Shows a move's time beside the crowd. Returns the worker's largest size meanwhile."""
    alone, beside, megabytes = [], [], []
    for _ in range(ROUNDS):
        alone += move_seconds(server)
        with crowd(server):
            beside += move_seconds(server)
            megabytes.append(worker_megabytes(server))
    show(f"a move beside {name}, against alone", median(beside) / median(alone), "×", at_most)
    show("  the same for the slowest twentieth", slowest(beside) / slowest(alone), "×")
    return max(megabytes)


def slowest(seconds):
    return quantiles(seconds, n=20)[-1]


def move_seconds(server):
    """With pauses of any length between them, so that a slow spell gets its share of the moves."""
    connection, pauses, seconds = HTTPConnection(LOOPBACK, server.port), Random(1), []
    for step in moves.mid_game(CLASSIC)[:MOVES_A_ROUND]:
        request = moves.request_for(*step)
        time.sleep(pauses.uniform(0, 0.04))
        began = time.perf_counter()
        status = _send(connection, request)
        seconds.append(time.perf_counter() - began)
        assert status == 200
    return seconds


@cache
def replays():
    """Different ones of 1,200 moves, more than a worker keeps."""
    last, _ = moves.late_game()[-1]
    return [replay_path(game) for game, _ in moves.coached(last, 300)]


@contextmanager
def stalled(server):
    with ExitStack() as stack:
        for _ in range(1_000):
            connection = stack.enter_context(socket.create_connection((LOOPBACK, server.port)))
            connection.sendall(HALF_A_MOVE)
        yield


def viewers(server):
    steps = [[f"{path}?step={step}" for step in range(600, 700)] for path in replays()[:CLASS]]
    headers = {"HX-Request": "true"}
    return running(
        [partial(_read, server.port, each, STEP_SECONDS, headers) for each in steps], {200}
    )


def crawler(server):
    """It asks again at once, whatever Retry-After says."""
    shares = [replays()[first::50] for first in range(50)]
    return running([partial(_read, server.port, each, 0, {}) for each in shares], {200, 503})


def learners(server):
    """Each moves again as soon as it is answered, as does each of the analysts."""
    requests = [moves.request_for(*step) for step in moves.mid_game(LEARN)]
    return running([partial(_play, server.port, requests)] * 50, {200, 503})


def analysts(server):
    boards = ("+".join(map(str, game.position.board)) for game, _ in moves.mid_game(CLASSIC))
    paths = [f"/analyse?board={board}" for board in boards]
    return running([partial(_read, server.port, paths, 0, {})] * 50, {200, 503})


def _send(connection, request):
    headers = {"Cookie": request.cookies, "HX-Request": "true", "Content-Type": moves.FORM}
    connection.request("POST", request.path, request.body.encode(), headers)
    answer = connection.getresponse()
    answer.read()
    return answer.status


def _play(port, requests, stop):
    connection, statuses = HTTPConnection(LOOPBACK, port), Counter()
    order = cycle(Random().sample(requests, len(requests)))
    while not stop.is_set():
        statuses[_send(connection, next(order))] += 1
    return statuses


def _read(port, paths, pause, headers, stop):
    connection, statuses = HTTPConnection(LOOPBACK, port), Counter()
    order = cycle(Random().sample(paths, len(paths)))
    while not stop.wait(pause):
        connection.request("GET", next(order), headers={"Accept-Encoding": "br", **headers})
        answer = connection.getresponse()
        answer.read()
        statuses[answer.status] += 1
    return statuses
