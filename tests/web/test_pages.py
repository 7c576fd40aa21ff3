"""Headers, static files and the pages beside the game."""

import gzip
import re

import brotli
import pytest

from game.rules import scoring
from game.rules.modes import CLASSIC, WORKSHOP
from game.web.text.names import TREASURES
from tests.boards import game_at
from tests.web.client import HTMX, Player

PAGES = ["/", "/workshop", "/magic", "/sprint", "/ledger", "/rules", "/nowhere"]


@pytest.mark.parametrize("path", PAGES)
def test_pages_are_never_cached_allow_nothing_foreign_and_link_every_mode(cookie_player, path):
    page = cookie_player.get(path)
    headers = page.response.headers
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert not re.search(r"https?:(?!//localhost/)|style=|<style|<script>| on\w+=", page.html)
    assert all(
        f'href="/{mode}"' in page.html for mode in ("classic", "workshop", "magic", "sprint")
    )


@pytest.mark.parametrize("path", PAGES)
def test_every_link_works_under_a_base_path(path):
    player = Player(base_path="/games/2048")
    links = set(re.findall(r'(?:href|src)="([^"#]+)', player.get(f"/games/2048{path}").html))
    assert all(link.startswith("/games/2048/") for link in links)
    assert {player.client.get(link).status_code for link in links} == {200}


@pytest.mark.parametrize(
    ("encoding", "unpack"), [("br", brotli.decompress), ("gzip", gzip.decompress)]
)
def test_static_files_are_compressed_and_immutable(cookie_player, encoding, unpack):
    address = re.search(r'"(/static/\w+/classic.css)"', cookie_player.open().html)[1]
    packed = cookie_player.client.get(address, headers={"Accept-Encoding": encoding})
    assert unpack(packed.data) == cookie_player.client.get(address).data
    assert "immutable" in packed.headers["Cache-Control"]
    assert b"art/" not in unpack(packed.data)


def test_a_file_under_an_old_fingerprint_is_served_but_not_cached(cookie_player):
    response = cookie_player.client.get("/static/old/art/2.svg")
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")


def test_the_manifest_names_icons_that_exist(cookie_player):
    manifest = cookie_player.client.get("/manifest.webmanifest").json
    assert (manifest["id"], manifest["display"]) == ("/", "standalone")
    icons = [cookie_player.client.get(icon["src"]).data for icon in manifest["icons"]]
    assert [int.from_bytes(icon[16:20]) for icon in icons] == [192, 512]


def test_the_rulebook_takes_its_numbers_from_the_engine(cookie_player, monkeypatch):
    text = cookie_player.get("/rules").text
    assert all(name in text for name in (*TREASURES.values(), "103 in all", "15,601 in all"))
    monkeypatch.setattr(scoring, "CROWN_BONUS", 77_777)
    assert "77,777 points" in cookie_player.get("/rules").text


def test_the_privacy_text_says_where_games_are_kept_here(player):
    assert ("the host’s Redis" in player.get("/rules").text) == bool(player.redis)


def test_the_workshop_shows_the_combo_and_names_a_new_treasure(player):
    player.sit_at(game_at(WORKSHOP, "2 2 4 4 / 16 16 . ."))
    text = player.move("left").text
    assert player.seen.attribute("data-said").endswith("New treasure: Wooden Toy Train.")
    assert "Combo" not in player.move("down").text
    assert "Score 103 Best 0 Aim for 64 Decorated Christmas Tree Moves 1 Combo ×1.5" in text


@pytest.mark.parametrize(("sent", "reloads"), [("old", True), (None, True), ("current", False)])
def test_a_page_from_before_an_upgrade_has_its_move_played_and_reloads(player, sent, reloads):
    current = re.search(r"/static/(\w+)/", player.sit_at(game_at(CLASSIC, ". 2")).html)[1]
    headers = {**HTMX, "HX-Current-URL": "http://localhost/classic"}
    headers |= {"X-Fingerprint": current if sent == "current" else sent} if sent else {}
    answer = player.move("left", headers=headers)
    assert (answer["moves"], "HX-Refresh" in answer.response.headers) == ("1", reloads)
