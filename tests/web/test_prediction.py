"""What the server does for a page that plays ahead of it."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from tests import saved
from tests.boards import NEARLY_LOST, directions, game_at, seeds
from tests.browser.plans import after


def state(answer):
    return json.loads(re.search("data-state='([^']*)'", answer.html)[1])


@given(seeds, st.lists(directions, min_size=1, max_size=250))
def test_a_given_seed_and_initials_play_that_very_game(cookie_site, seed, ways):
    cookie_site.forget()
    cookie_site.open()
    cookie_site.post("new-game", seed=seed)
    answer = cookie_site.post("move", directions="".join(way[0] for way in ways))
    game = after(solo.new_game(CLASSIC, seed), *ways)
    assert (answer.tiles, state(answer)["seed"]) == (game.position.board, str(seed))
    assert state(answer)["turn"] == answer["turn"] == game.turn


def test_a_new_game_with_another_seed_is_no_repeat(player):
    turn = player.open()["turn"]
    assert [player.post("new-game", turn=turn, seed=n).status for n in (1, 1, 2)] == [200, 200, 409]


def test_the_offline_page_takes_nothing_from_cookies_and_sets_none(player):
    strangers = player.get("/workshop/offline?theme=dark")
    player.hold({saved.RECORDS: saved.records_cookie(motion="full")})
    player.sit_at(game_at(WORKSHOP, NEARLY_LOST))
    player.move("left")
    page = player.get("/workshop/offline?theme=dark")
    assert (page.html, page.cookies, strangers.cookies) == (strangers.html, {}, {})
    assert page.attribute("data-theme") == "dark"
    assert "data-best" not in page.html
    assert player.get("/workshop/offline?theme=<b>").status == 400
    assert player.get("/sprint/offline").status == 404


@pytest.mark.parametrize(
    "held", [{}, {"hyper2048_form": "token", saved.RECORDS: "v=2|best.magic=5.x"}]
)
def test_nor_does_it_for_a_browser_on_plain_http(cookie_player, held):
    plain = cookie_player.get("/classic/offline").html
    page = cookie_player.hold(held).get("/classic/offline", headers={"Accept": "text/html"})
    assert (page.cookies, page.html) == ({}, plain)
