"""Damaged cookies, cookie flags and the cookies' size."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import race, results, solo, tokens
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.modes import CLASSIC, MAGIC, MODES, WORKSHOP
from game.rules.scoring import Score
from game.web.saved.signing import Seal
from tests import saved
from tests.boards import NEARLY_LOST, board, game_at, played
from tests.largest import largest_cookies
from tests.web.client import CHRISTMAS_EVE, HTMX, Answer

FINISHED = game_at(CLASSIC, "2", score=Score(700))
RECORDS = saved.records_cookie(results.game_result(FINISHED, CHRISTMAS_EVE), theme="dark")
GAMES = saved.games_cookie(game_at(CLASSIC, ". 64"))

DAMAGE = {
    "tampered": lambda cookie, seal: cookie.replace("v=1", "v=1|x=1"),
    "truncated": lambda cookie, seal: cookie[:-3],
    "unsigned": lambda cookie, seal: cookie.rpartition(".")[0],
    "foreign": lambda cookie, seal: Seal(["another key"], "games").close(seal.open(cookie).parts),
    "the other cookie": lambda cookie, seal: GAMES if cookie is RECORDS else RECORDS,
    "another version": lambda cookie, seal: seal.close({**seal.open(cookie).parts, "v": "99"}),
    "rubbish": lambda cookie, seal: "é.%00",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_games_cookie_gives_a_fresh_game_and_spares_the_records(player, damage):
    player.client.set_cookie(saved.RECORDS, RECORDS)
    for request, status in ((player.open, 200), (lambda: player.move("left"), 409)):
        player.client.set_cookie(saved.GAMES, DAMAGE[damage](GAMES, saved.GAMES_SEAL))
        answer = request()
        assert (answer.status, answer["best"], max(answer.tiles) <= 4) == (status, "700", True)
        assert "couldn’t be read" in answer.text
    assert "couldn’t be read" not in player.open().text


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_records_spare_the_game_and_wait_for_something_new(player, damage):
    player.client.set_cookie(saved.RECORDS, DAMAGE[damage](RECORDS, saved.RECORDS_SEAL))
    page = player.sit_at(game_at(CLASSIC, NEARLY_LOST, score=Score(8)))
    assert (page.tiles, page.cookies) == (board(NEARLY_LOST), {})
    assert "records couldn’t be read" in page.text
    player.move("left")
    assert player.records.bests["classic"] == 8


def test_one_damaged_game_does_not_cost_the_others(player):
    player.store_games({**saved.GAMES_SEAL.open(GAMES).parts, "magic": "wrong"})
    assert "couldn’t be read" in player.open("magic").text
    assert player.open("classic").tiles == board(". 64")


def test_one_damaged_record_does_not_cost_the_others(player):
    parts = {**saved.RECORDS_SEAL.open(RECORDS).parts, "ledger": "wrong"}
    player.client.set_cookie(saved.RECORDS, saved.RECORDS_SEAL.close(parts))
    assert player.open()["best"] == "700"
    assert player.records.preferences["theme"] == "dark"


def test_a_history_that_cannot_have_happened_is_a_damaged_game(player):
    game = game_at(CLASSIC, "2 4")
    player.sit_at(game._replace(history=History(game.position, REMEMBERED_MOVES, 0)))
    assert "couldn’t be read" in player.move("down").text


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookie_flags(player, scheme):
    url = f"{scheme}://localhost"
    lines = [
        player.get("/", base_url=url).cookies[saved.GAMES],
        Answer(player.client.post("/settings", data={"theme": "dark"}, base_url=url)).cookies[
            saved.RECORDS
        ],
    ]
    for line in lines:
        assert {"HttpOnly", "SameSite=Lax", "Path=/"} <= set(line.split("; "))
        assert ("; Secure" in line) == (scheme == "https")


@pytest.mark.parametrize(
    "path", ["/classic", "/healthz", "/nowhere", "/static/x/race.js", "/rules"]
)
def test_looking_sends_no_cookie_that_could_roll_a_game_back(player, path):
    player.open()
    player.prefer(keep="yes")
    assert player.get(path).cookies == {}


def test_the_largest_cookies_stay_under_3000_bytes(cookie_player):
    cookies = largest_cookies()
    assert len("; ".join(map("=".join, cookies.items()))) < 3000
    cookie_player.client.set_cookie(saved.GAMES, cookies[saved.GAMES])
    assert all(cookie_player.open(mode)["moves"] != "0" for mode in MODES)


def mutations(parts):
    """The parts, one of them with a few characters replaced: the near misses find the most."""

    @st.composite
    def mutated(draw):
        name = draw(st.sampled_from(sorted(set(parts) - {"v"})))
        text = parts[name]
        for _ in range(draw(st.integers(1, 3))):
            at = draw(st.integers(0, len(text)))
            text = text[:at] + draw(st.text("00123bfuz.~:-", max_size=2)) + text[at + 1 :]
        return name, {**parts, name: text}

    return mutated()


PLAYS = [
    played(solo.new_game(CLASSIC, 1), 5),
    game_at(WORKSHOP, "1024 1024 2 4 / 4 8 16 32 / 2 4 8 16 / 4 8 16 32"),
    played(tokens.freeze(game_at(MAGIC, "2 4 8"), 0), 1),
    race.new_race(1, CHRISTMAS_EVE - 9_000),
]


@given(mutations(saved.GAMES_SEAL.open(saved.games_cookie(*PLAYS)).parts))
def test_validly_signed_games_of_the_wrong_shape_never_give_a_500(site, mutation):
    mode, parts = mutation
    fields = {"direction": "1:left" if mode == "sprint" else "left"}
    for actions in (["undo", "hint"], ["move", "continue", "new-game"]):
        site.store_games(parts)
        for action in actions:
            response = site.client.post(f"/{mode}/{action}", data=fields, headers=HTMX)
            assert response.status_code in (200, 409)
    assert site.get("/ledger").status == 200


@given(mutations(saved.RECORDS_SEAL.open(largest_cookies()[saved.RECORDS]).parts))
def test_validly_signed_records_of_the_wrong_shape_never_give_a_500(cookie_site, mutation):
    cookie = saved.RECORDS_SEAL.close(mutation[1])
    for path in ("/ledger", "/workshop"):
        cookie_site.client.set_cookie(saved.RECORDS, cookie)
        assert cookie_site.get(path).status == 200
