"""What the server does for htmx."""

import html
import re

import pytest

from game.rules import solo
from game.rules.modes import FREE, MAGIC, WORKSHOP
from game.rules.tokens import TOKENS
from game.web.playing.commands import Action
from game.web.saved.games.format import write_game
from tests import rooms
from tests.boards import NEARLY_WON, freeze, game_at
from tests.browser.screens import running_race
from tests.web.client import HTMX

OWN_PAGE = {**HTMX, "X-Refusal-Status": "200"}


def buttons_of(answer):
    tags = re.findall(r"<button\b[^>]*>", answer.html)
    return [
        {name: html.unescape(text) for name, text in re.findall(r'([\w-]+)="([^"]*)"', tag)}
        for tag in tags
    ]


def screens(player):
    yield player.sit_at(game_at(FREE, "2 4", moves=20))
    yield player.post("new-game", confirm="ask")
    player.sit_at(game_at(WORKSHOP, NEARLY_WON))
    yield player.move("left")
    yield player.sit_at(freeze(game_at(MAGIC, "2 2 4 8"), 3))
    yield player.post("show", choose="swap", cell=0)
    yield player.open("sprint")
    yield player.sit_at(running_race())
    now = player.clock.now
    for room in (
        rooms.lobby(0, 1),
        *(rooms.racing("2", "4", now=now, seconds_left=s) for s in (9, -1)),
    ):
        code = rooms.put(room, player.app.config["ROOMS"], now)
        yield player.get(f"/room/{code}")
        yield player.hold(rooms.seat_cookie(code, 1)).get(f"/room/{code}")


def test_every_button_of_a_game_tells_htmx_what_it_tells_its_form(cookie_player):
    seen = set()
    for answer in screens(cookie_player):
        address = re.search(r'action="([^"]+)/press"', answer.html)[1]
        for button in buttons_of(answer):
            # A script has a lit token press Cancel.
            if button.get("name") in ("do", "direction") and "choosing" not in str(button):
                action = button["value"] if button["name"] == "do" else "move"
                assert button["hx-post"] == f"{address}/{action.removesuffix('?confirm=yes')}"
                seen.add(action.partition("?")[0])
    assert len(seen) == 17, seen  # Not freeze and skip, which are written as swap and start are.


def test_fields_may_be_in_the_address_but_only_once(cookie_player):
    cookie_player.sit_at(game_at(MAGIC, "2 4"))
    assert cookie_player.post("swap?cell=0&cell=1").tiles[:2] == (4, 2)
    assert cookie_player.post("new-game?head_start=64", head_start=128).status == 400


@pytest.mark.parametrize("path", ["/classic", "/healthz", "/nowhere", "/static/any/js/page.js"])
def test_every_answer_says_that_it_is_the_games(cookie_player, path):
    assert cookie_player.get(path).response.headers["X-Game"] == "hyper2048"


def test_a_page_can_ask_for_refusals_as_200_and_errors_keep_their_status(player):
    player.open()
    refused = player.post("undo", OWN_PAGE)
    assert (refused.status, refused.attribute("data-notice")) == (200, "nothing-to-undo")
    assert [player.post("undo").status, player.post("move", OWN_PAGE).status] == [409, 400]


def test_a_page_whose_room_has_closed_is_told_to_reload(cookie_player):
    answer = cookie_player.get("/room/BBBBBBBBB", headers=OWN_PAGE)
    assert (answer.status, answer.response.headers["HX-Refresh"]) == (204, "true")


def test_no_token_takes_the_address_or_the_saved_entry_of_something_else():
    entries = write_game(solo.new_game(MAGIC, 1))
    assert not TOKENS.keys() & {str(action) for action in Action}
    assert not {f"{name}s" for name in TOKENS} & entries.keys()
