"""Free play over HTTP, and what it saves."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import results, solo
from game.rules.board import SIZES, slide
from game.rules.modes import FREE
from game.rules.position import Position
from game.rules.scoring import Score
from game.web.saved.games.format import read_game, write_game
from game.web.saved.notation import read_result, write_position, write_result
from game.web.saved.records.transfer import write_transfer
from game.web.saved.signing import LONGEST_PLAIN
from game.web.text.numbers import shortened
from tests import saved
from tests.boards import LEFT, board, boards_of, each_size, game_at, nearly_lost, played, seeds
from tests.largest import largest_cookies
from tests.servers import ROOT
from tests.web.client import Player


@each_size
def test_a_size_is_chosen_and_played(player, size):
    first = player.open("free")
    assert (len(first.tiles), "3×3 Tight 4×4 Familiar" in first.text) == (16, True)
    dealt = player.post("new-game", size=size, seed=5)
    assert (dealt.tiles, dealt["size"]) == (
        solo.new_game(FREE, 5, 0, size).position.board,
        str(size),
    )
    assert (dealt.html.count("<tr>"), dealt.html.count("<td>")) == (size, size**2)
    assert ('id="hint"' in dealt.html) == (size == 4)
    assert player.play(4)["moves"] == "4"
    assert [player.post("undo").status for _ in range(4)] == [200, 200, 200, 409]


def test_a_missing_size_is_the_last_one_played_even_once_the_game_is_gone(player):
    player.prefer(keep="no")
    player.open("free")
    player.post("new-game", size=5)
    assert player.post("new-game")["size"] == player.post("new-game", size="")["size"] == "5"
    player.close_the_browser()
    assert player.open("free")["size"] == "5"


@pytest.mark.parametrize("size", ["2", "7", "0", "-4", "4.0", "٤", "four", "9" * 5000, ["4", "5"]])
def test_another_size_is_a_400_and_costs_nothing(cookie_player, size):
    before = cookie_player.open("free")
    refused = cookie_player.post("new-game", size=size)
    assert (refused.status, refused.cookies, "size" in refused.text) == (400, {}, True)
    assert cookie_player.open("free")["turn"] == before["turn"]


@pytest.mark.parametrize("mode", ["classic", "workshop", "magic", "sprint", "practice"])
@pytest.mark.parametrize("size", ["5", "99"])
def test_a_size_changes_nothing_in_another_mode(cookie_player, mode, size):
    cookie_player.open(mode)
    answer = cookie_player.post("new-game", size=size)
    assert (answer.status, len(answer.tiles)) == (200, 16)
    assert cookie_player.open("free")["size"] == "4"


def test_changing_the_size_in_mid_game_asks_first(player):
    before = player.sit_at(played(solo.new_game(FREE, 1, size=5), 12))
    assert player.post("new-game", size=3).attribute("data-notice") == "confirm"
    asked = player.post("press", headers={}, do="new-game?size=3")
    assert (asked.tiles, "still counts for your best" in asked.text) == (before.tiles, True)
    assert '<input type="hidden" name="size" value="3">' in asked.html
    assert player.records.last_size(FREE) != 3
    assert player.post("press", headers={}, do="new-game?confirm=yes", size=3)["size"] == "3"
    assert player.records.best("free-5") == int(before["score"]) > 0


def test_a_repeat_is_known_by_its_size_too(player):
    turn = player.open("free")["turn"]
    answers = [player.post("new-game", turn=turn, size=size) for size in (6, 6, 3)]
    assert [(each.status, each["size"]) for each in answers] == [(200, "6"), (200, "6"), (409, "6")]


def test_slides_are_told_in_base_36(cookie_player):
    game = game_at(FREE, ". " * 16 + "2 " + ". " * 18 + "4", size=6)
    page = cookie_player.sit_at(game)
    assert page["left"] == "-" * 16 + "c" + "-" * 18 + "u"
    assert page["down"] == "-" * 16 + "y" + "-" * 18 + "z"
    answer = cookie_player.move("up")
    assert answer["slid"] == "-" * 16 + "4" + "-" * 18 + "5"
    row, column = divmod(solo.move(game, "up")[1].new_cell, 6)
    assert f"row {row + 1}, column {column + 1}." in answer.attribute("data-said")


def test_the_first_2048_is_celebrated_once(cookie_player):
    cookie_player.sit_at(game_at(FREE, "1024 1024 . . / 512 512 1024"))
    made = cookie_player.move("left")
    assert (made["status"], made["best"]) == ("playing", "3072")
    assert "You made 2048! Aim for 4096" in made.text
    assert "You made 2048!" in made.attribute("data-said")
    assert "You made" not in cookie_player.move("left").attribute("data-said")
    assert cookie_player.post("continue").attribute("data-notice") == "not-in-this-mode"


@each_size
def test_each_size_has_its_own_best_and_totals(cookie_player, size):
    player = cookie_player
    player.sit_at(game_at(FREE, "8 8 . " + ". " * (size - 3) + "2", size=size, score=Score(100)))
    assert player.move("left")["best"] == "116"
    later = player.play(6)
    assert int(later["best"]) == int(later["score"]) > 116
    assert not player.records.totals(FREE, size).games
    player.sit_at(game_at(FREE, nearly_lost(size), 2, size, score=Score(900)))
    lost = player.move("left")
    assert (lost["status"], lost["best"], "/replay/" in lost.html) == ("lost", "900", size == 4)
    player.post("undo")
    player.move("left")
    ledger = player.get("/ledger").text
    assert f"Free play {size}×{size} 900" in ledger
    assert f"Free play {size}×{size} Games 1 Games by highest tile" in ledger
    assert [each for each in SIZES if player.post("new-game", size=each)["best"] != "0"] == [size]

    other = Player()
    other.client.post("/transfer", data={"link": write_transfer(player.records, saved.SIGNER)})
    assert (other.records.best(f"free-{size}"), other.records.totals(FREE, size).games) == (900, 1)


def test_4_by_4_has_hints_a_review_and_practice(cookie_player):
    player = cookie_player
    player.sit_at(game_at(FREE, "1024 1024 . . / 2 4"))
    assert player.post("hint").attribute("data-hint")
    end = player.play(2000)
    review = player.get(end.replay_link)
    assert (review.tiles, review["status"]) == (end.tiles, "lost")
    position = re.search(r'"position" value="(.*?)"', player.get(f"{end.replay_link}?step=0").html)
    player.client.post("/practice/start", data={"mode": "free", "position": position[1]})
    player.open("practice")
    assert player.move("left")["status"] == "playing"
    large = write_position(solo.new_game(FREE, 1, size=5).position)
    refused = player.client.post("/practice/start", data={"mode": "free", "position": large})
    assert refused.status_code == 400


def test_other_sizes_refuse_a_hint(cookie_player):
    cookie_player.sit_at(solo.new_game(FREE, 1, size=5))
    refused = cookie_player.post("hint")
    assert (refused.status, refused.attribute("data-notice")) == (409, "not-on-this-board")


@pytest.mark.parametrize(
    ("value", "labels"),
    [
        (8192, "8192 8192 8192"),
        (16384, "16384 16384 16K"),
        (2**17, "131072 128K 128K"),
        (2**20, "1M 1M 1M"),
        (2**29, "512M 512M 512M"),
        (2**30, "1G 1G 1G"),
    ],
)
def test_a_tile_is_shortened_where_it_must_be(value, labels):
    assert [shortened(value, size) or str(value) for size in (4, 5, 6)] == labels.split()


def test_a_screen_reader_gets_the_full_value(cookie_player):
    page = cookie_player.sit_at(game_at(FREE, str(2**30), size=6)).html
    assert "<td>1073741824</td>" in page
    assert re.search('data-tile="1073741824"[^>]*>1G<', page)


@each_size
@given(st.data(), seeds, st.integers(0, 2**41), st.integers(0, 2**36))
def test_a_very_long_game_round_trips(size, data, seed, score, moves):
    tiles = data.draw(boards_of([0, 2, 2, 2**17, 2**30, 2**31], size))
    game, _ = solo.move(solo.game_from(FREE, seed, Position(tiles, Score(score), moves)), LEFT)
    result = results.game_result(game, 0)
    assert saved.game_in(saved.game_cookies(game), FREE) == game
    assert read_result(write_result(result)) == result


def test_a_move_of_18_merges_is_saved():
    game, _ = solo.move(game_at(FREE, "2 " * 36, size=6), LEFT)
    assert len(slide(board("2 " * 36, 6), LEFT).merged) == 18
    assert read_game(write_game(game), FREE) == game


@pytest.mark.parametrize("entry", ["now", "earlier", "history"])
def test_a_game_of_mixed_sizes_is_damaged(entry):
    small, usual = (write_game(played(solo.new_game(FREE, 1, size=n), 3)) for n in (3, 4))
    mixed = {**small, entry: usual[entry]}
    with pytest.raises(ValueError, match="shape"):
        read_game(mixed, FREE)


@given(st.text("0123456789abcdef.~", max_size=30), st.sampled_from([1, 50, 200]))
def test_long_entries_are_deflated_and_open_whole(text, times):
    entries = {"v": "2", "ledger": text * times}
    signed = saved.SIGNER.dumps("records", entries)
    assert saved.SIGNER.loads("records", signed).entries == entries
    assert len(signed) <= LONGEST_PLAIN + 23


def test_the_largest_records_fit_a_transfer_link():
    player = Player().hold(largest_cookies())
    other, address = Player(), player.get("/transfer").attribute("data-address")
    other.client.post("/transfer", data={"link": address.rpartition("/")[2]})
    assert other.records.totals(FREE, 6) == player.records.totals(FREE, 6)
    assert other.records.totals(FREE, 6).games > 50_000


@pytest.mark.parametrize("size", ["4", "6"])
def test_what_free_play_has_stored_opens(cookie_player, size):
    stored = json.loads((ROOT / "tests/released/formats/free-1.json").read_text())
    game = stored["games"][size]
    page = cookie_player.hold(stored["records"] | game["cookie"]).open("free")
    assert {name: page[name] for name in game["board"]} == game["board"]
    assert all(line in cookie_player.get("/ledger").text for line in stored["ledger"])
    assert cookie_player.post("undo")["board"] == game["undone"]
    assert cookie_player.get(stored["replay"])["board"] == stored["replayed"]
    cookie_player.client.delete_cookie(saved.cookie_name("free"))
    assert cookie_player.open("free")["size"] == "6"
