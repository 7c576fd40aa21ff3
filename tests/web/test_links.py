"""A link works with whatever a chat app takes into it from the sentence around it."""

import re
from urllib.parse import quote

import pytest

from game.rules.modes import CLASSIC
from tests.browser.screens import replay_path, uneven_game

REPLAY = replay_path(uneven_game(CLASSIC))
TAILS = ["。", "。快来看", "快来", "）", "!)", "».", "،", "’s", ",see", "…", "**", " 😀"]  # noqa: RUF001


def shown(player, address):
    response = player.client.get(address, follow_redirects=True)
    boards = re.findall(r'data-board="[^"]*"', response.text)
    return response.status_code, re.search("<title>.*</title>", response.text)[0], boards


@pytest.mark.parametrize(
    "kind", ["review", "step", "puzzle", "board", "room", "transfer", "mode", "rules"]
)
def test_a_link_opens_the_same_page(cookie_player, kind):
    player = cookie_player
    link = {
        "review": lambda: REPLAY,
        "step": lambda: f"{REPLAY}?step=40",
        "puzzle": lambda: f"{REPLAY}/try",
        "board": lambda: "/analyse?board=2+4" + "+0" * 13 + "+16",
        "room": lambda: player.client.post("/sprint/rooms").location,
        "transfer": lambda: player.get("/transfer").attribute("data-address"),
        "mode": lambda: "/workshop",
        "rules": lambda: "/rules",
    }[kind]()
    expected = shown(player, link)
    assert expected[0] == 200
    assert {tail: shown(player, link + quote(tail)) for tail in TAILS} == dict.fromkeys(
        TAILS, expected
    )
