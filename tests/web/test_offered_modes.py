"""MODES: the host offers only some."""

import re

import pytest

from game.rules.modes import CLASSIC, MODES, WORKSHOP
from tests.boards import NEARLY_LOST, game_at
from tests.web.client import HTMX, Player
from tests.web.test_totals import finish

PLAIN = ("classic", "free", "learn")


@pytest.mark.parametrize("on", [PLAIN, ("learn",), ("classic",), ("magic",), ("sprint", "free")])
def test_no_page_links_to_a_mode_that_is_off(on):
    earlier = Player()
    reviews = [finish(earlier, mode, 500, 1).replay_link for mode in (WORKSHOP, CLASSIC)]
    player = Player(modes=on, default_mode=on[0]).hold(earlier.cookies)
    pages = ["/", "/rules?mode=workshop", "/ledger", "/settings", "/analyse"]
    pages += [f"/{name}{end}" for name in MODES for end in ("", "/offline")]
    for path in (*pages, *reviews):
        html = player.get(path).html
        linked = set(re.findall(r'href="/(\w+)', html)) & MODES.keys()
        assert linked == set(on), path
        if path.startswith("/rules"):
            assert set(re.findall(r'href="#([\w-]+)"', html)) <= set(re.findall('id="(.+?)"', html))


def test_without_christmas_the_rulebook_and_the_menu_have_none():
    text = Player(modes=PLAIN).get("/rules?mode=magic").text
    assert re.findall("Christmas|Workshop|Magic|Race|Broom", text) == []


@pytest.mark.parametrize(
    "asked",
    ["GET /magic", "GET /magic/offline", "POST /magic/move", "GET /room/ABC", "POST /sprint/rooms"],
)
def test_an_address_says_that_its_mode_is_off(asked):
    method, path = asked.split()
    for headers in ({}, HTMX):
        answer = Player(modes=PLAIN).client.open(path, method=method, headers=headers)
        assert (answer.status_code, answer.headers.getlist("Set-Cookie")) == (404, [])
        assert "turned this mode off" in answer.text


def test_its_games_and_records_wait_until_it_is_on_again():
    before = Player()
    finish(before, WORKSHOP, 900, 1)
    turn = before.sit_at(game_at(WORKSHOP, NEARLY_LOST))["turn"]
    summer = Player(modes=PLAIN).hold(before.cookies)
    summer.open()
    summer.play(10_000)
    assert "Workshop 900" in summer.get("/ledger").text
    again = Player().hold(summer.cookies).open("workshop")
    assert (again["turn"], again["best"]) == (turn, "900")


def test_with_the_christmas_modes_off_no_page_speaks_of_them():
    player = Player(modes=PLAIN)
    review = finish(player, CLASSIC, 500, 1).replay_link
    pages = ["/", "/practice", "/rules", "/ledger", "/ledger?notice=confirm", "/transfer", review]
    for path in pages:
        words = re.sub(r'id="site">.*|<[^>]*?(?=>|id="site")', " ", player.get(path).html)
        assert not re.findall(r"(?i)christmas|workshop|magic|ledger|token|broom|crown", words), path
