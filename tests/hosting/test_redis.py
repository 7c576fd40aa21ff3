import gzip
import socket
from contextlib import ExitStack
from datetime import timedelta

import brotli
import pytest
from redis import ConnectionError as RedisConnectionError
from redis import Redis

from app import create_app
from game.rules.modes import CLASSIC
from game.web.pages.shared.pools import REDIS
from game.web.saved.entries import read_entries, write_entries
from game.web.saved.games.format import read_game
from game.web.settings import Settings
from tests import saved
from tests.boards import NEARLY_WON, game_at
from tests.hosting.visitor import Visitor
from tests.servers import LOOPBACK, free_port, game_server, redis_server, wait_until
from tests.web.client import Player
from tests.web.racers import Racer

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def game(redis):
    with game_server(REDIS_URL=redis.url, TRUST_PROXY="yes") as server:
        yield server


@pytest.fixture
def store(redis):
    with Redis.from_url(redis.url) as client:
        yield client


@pytest.fixture
def visitor(game):
    visitor = Visitor(game.url)
    visitor.get()
    return visitor


@pytest.fixture
def nearly_winner(visitor, store):
    entries = saved.entries_of(game_at(CLASSIC, NEARLY_WON))["classic"]
    store.hset(key_of(visitor), "classic", write_entries(entries))
    return visitor


def key_of(visitor):
    return f"hyper2048:{visitor.cookies[saved.GAMES]}:games"


def test_games_are_in_redis_and_expire(visitor, store):
    def days_left():
        return round(timedelta(seconds=store.ttl(key_of(visitor))) / timedelta(days=1))

    visitor.play(moves=3)
    entries = read_entries(store.hget(key_of(visitor), "classic").decode())
    assert read_game(entries, CLASSIC).position.moves == 3
    assert days_left() == 400
    visitor.post("/settings", keep="no")
    assert days_left() == 30


def test_records_stay_in_their_cookie(nearly_winner, store):
    nearly_winner.move("left")
    store.delete(key_of(nearly_winner))
    page = nearly_winner.get()
    assert (page.data("score"), page.data("best")) == ("0", "2048")


def test_a_finished_game_whose_answer_was_lost_still_reaches_the_records(nearly_winner):
    before = dict(nearly_winner.cookies)
    assert nearly_winner.move("left").data("status") == "won"
    nearly_winner.cookies = before
    nearly_winner.post("/classic/new-game")
    assert saved.records_in(nearly_winner.cookies[saved.RECORDS]).best("classic") == 2048


def test_the_cookie_is_secure_only_under_https(game):
    for scheme in ("http", "https"):
        page = Visitor(game.url).request("GET", "/", headers={"X-Forwarded-Proto": scheme})
        assert bool(page.cookies[saved.GAMES]["secure"]) == (scheme == "https")


def test_an_outage_is_a_503_that_says_so_and_costs_no_game(visitor, game, redis, store):
    store.config_set("appendfsync", "always")  # Else a busy disk may hold back the last move.
    left, page, logged = visitor.play(moves=3), visitor.get(), game.output.count("REDIS_URL")
    redis.kill()
    try:
        for answer in (visitor.get(), visitor.move("left"), Visitor(game.url).get()):
            assert (answer.status, list(answer.cookies)) == (503, [])
            assert "reach its saved games (Redis)" in answer.text
            assert answer.headers["Retry-After"] == "5"
        assert visitor.get("/healthz").status == 200
        assert visitor.broken_files(page) == []
        assert game.output.count("REDIS_URL") == logged + 1
    finally:
        redis.start()
        wait_until(lambda: not store.info()["loading"], "Redis to read its data")
    assert visitor.get().data("board") == left.data("board")


def test_a_move_that_redis_could_not_save_sets_no_record(nearly_winner, store):
    store.config_set("maxmemory", 1)
    try:
        refused = nearly_winner.move("left")
    finally:
        store.config_set("maxmemory", 0)
    assert (refused.status, list(refused.cookies)) == (503, [])
    assert nearly_winner.get().data("status") == "playing"


@pytest.mark.parametrize(
    ("encoding", "unpack"), [("br", brotli.decompress), ("gzip", gzip.decompress)]
)
def test_a_first_visit_during_an_outage_gets_a_page_that_the_browser_can_read(encoding, unpack):
    player = Player(redis_url=f"redis://{LOOPBACK}:{free_port()}")
    answer = player.client.get("/", headers={"Accept-Encoding": encoding})
    assert (answer.status_code, answer.content_encoding) == (503, encoding)
    assert answer.content_length == len(answer.data)
    assert b"reach its saved games (Redis)" in unpack(answer.data)


def test_each_outage_is_logged_once(visitor, game, store):
    logged = game.output.count("REDIS_URL")
    store.acl_setuser("default", enabled=True, commands=["-get"])
    try:
        assert [visitor.get().status for _ in range(2)] == [503, 503]
    finally:
        store.acl_setuser("default", enabled=True, commands=["+get"])
    assert visitor.get().status == 200
    store.config_set("maxmemory", 1)
    try:
        assert [visitor.post("/classic/hint").status for _ in range(2)] == [503, 503]
    finally:
        store.config_set("maxmemory", 0)
    assert game.output.count("REDIS_URL") == logged + 2


@pytest.mark.full
def test_a_wrong_password_is_logged_without_being_repeated(redis):
    with game_server(REDIS_URL=redis.url.replace("//", "//nobody:hush@")) as server:
        assert Visitor(server.url).get().status == 503
        assert "REDIS_URL failed: AuthenticationError" in server.output
        assert "hush" not in server.output


def test_every_thread_can_wait_for_redis_at_once(redis):
    app = create_app(Settings(secret_key=saved.KEY, redis_url=redis.url))
    pool = app.session_interface.client.connection_pool
    try:
        assert len({pool.get_connection() for _ in range(REDIS.threads)}) == REDIS.threads
    finally:
        pool.disconnect()


@pytest.mark.full
def test_a_frozen_redis_holds_up_only_the_games():
    request = f"GET /classic HTTP/1.1\r\nCookie: {saved.GAMES}=id\r\n\r\n".encode()
    with ExitStack() as stack:
        frozen = stack.enter_context(socket.create_server((LOOPBACK, 0), backlog=99))
        url = f"redis://{LOOPBACK}:{frozen.getsockname()[1]}?socket_timeout=999"
        game = stack.enter_context(game_server(REDIS_URL=url))
        for _ in range(3 * REDIS.threads):
            stack.enter_context(socket.create_connection((LOOPBACK, game.port))).sendall(request)
        for _ in range(REDIS.threads):
            stack.enter_context(frozen.accept()[0])
        visitor = Visitor(game.url)
        visitor.cookies[saved.GAMES] = "id"
        paths = ("/healthz", "/rules", "/settings", "/classic/offline", "/robots.txt")
        assert [visitor.get(path).status for path in paths] == [200] * len(paths)


def test_a_rooms_command_whose_reply_is_lost_is_applied_once(redis, monkeypatch):
    racer = Racer(Player(redis_url=redis.url)).make()
    parse = racer.player.redis.parse_response

    def lose_one_reply(connection, command, **options):
        reply = parse(connection, command, **options)
        if command == "EVAL":
            monkeypatch.undo()
            raise RedisConnectionError
        return reply

    monkeypatch.setattr(racer.player.redis, "parse_response", lose_one_reply)
    assert (racer.post("elf", level=1).status, len(racer.look().boards)) == (503, 2)


@pytest.mark.full
def test_a_connection_that_redis_has_closed_costs_no_request(visitor, store):
    store.client_kill_filter(_type="normal", skipme=True)
    assert visitor.get().status == 200
