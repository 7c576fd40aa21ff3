"""Clients that are idle, slow, cut off or too talkative, against the real server."""

import socket
from contextlib import ExitStack

import pytest

from game.rules.modes import CLASSIC
from game.web.http.forms import LARGEST_BODY
from tests.boards import game_at
from tests.hosting.visitor import Visitor
from tests.servers import LOOPBACK, game_server, redis_server, wait_until

pytestmark = pytest.mark.server

MOVE = b"direction=down&direction=up"  # One of the two moves any new board.


@pytest.fixture(scope="module")
def game():
    with game_server() as server:
        yield server


@pytest.fixture
def visitor(game):
    return Visitor(game.url, game_at(CLASSIC, "2 4"))


def connect(game):
    return socket.create_connection((LOOPBACK, game.port), timeout=30)


def start_of_a_move(visitor, framing):
    headers = ["Host: game.test", "HX-Request: true", f"Cookie: {visitor.cookie_header}", framing]
    return "\r\n".join(["POST /classic/move HTTP/1.1", *headers, "", ""]).encode()


def test_a_move_is_answered_among_300_idle_connections_and_20_half_sent_bodies(game, visitor):
    start = start_of_a_move(visitor, f"Content-Length: {len(MOVE)}")
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(game)) for _ in range(320)]
        slow = connections[300:]
        for connection in slow:
            connection.sendall(start + MOVE[:7])
        visitor.play(moves=3)
        # They were being waited for all along, not dropped.
        for connection in slow:
            connection.sendall(MOVE[7:])
            assert connection.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(("size", "status"), [(LARGEST_BODY, 200), (LARGEST_BODY + 1, 413)])
def test_a_chunked_body_is_held_to_the_limit(game, visitor, size, status):
    body = (MOVE + b"&padding=").ljust(size, b"x")
    with connect(game) as connection:
        start = start_of_a_move(visitor, "Transfer-Encoding: chunked")
        connection.sendall(b"%s%x\r\n%s\r\n0\r\n\r\n" % (start, size, body))
        assert connection.recv(12) == b"HTTP/1.1 %d" % status


def test_a_body_cut_off_after_a_whole_move_applies_nothing(tmp_path):
    """In Redis, because there a move would count even though its answer reached nobody."""
    with (
        redis_server(tmp_path) as redis,
        game_server(REDIS_URL=redis.url, ACCESS_LOG="yes") as game,
    ):
        visitor = Visitor(game.url)
        before = visitor.get()
        start = start_of_a_move(visitor, "Expect: 100-continue\r\nContent-Length: 99")
        with connect(game) as connection:
            connection.sendall(start)
            assert connection.recv(100).startswith(b"HTTP/1.1 100")  # The game is reading.
            connection.sendall(MOVE)
        wait_until(lambda: "POST" in game.output, "the request to end")
        assert visitor.get().data("turn") == before.data("turn")
