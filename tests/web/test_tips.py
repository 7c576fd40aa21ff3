"""A newcomer's first minute: each tip comes when it is needed, once."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import solo
from game.rules.modes import CLASSIC, FREE, MAGIC, SOLO_MODES, WORKSHOP
from game.rules.scoring import Score
from tests.boards import NEARLY_LOST, game_at
from tests.web.client import Player

MOVE, JOIN, ELF, TOKENS = "Press an arrow", "Slide equal tiles", "head elf", "trades two tiles"


def tips_in(answer):
    return [tip for tip in (MOVE, JOIN, ELF, TOKENS) if tip in answer.text]


@pytest.mark.parametrize(
    ("mode", "tips"),
    [
        ("classic", [MOVE]),
        ("free", [MOVE]),
        ("learn", [MOVE]),
        ("workshop", [MOVE, ELF]),
        ("magic", [MOVE, ELF, TOKENS]),
    ],
)
def test_a_first_board_has_its_tips_until_a_move_is_made(cookie_player, mode, tips):
    assert tips_in(cookie_player.open(mode)) == tips_in(cookie_player.open(mode)) == tips
    cookie_player.post("hint")
    cookie_player.move(cookie_player.seen.attribute("data-hint"))
    assert tips_in(cookie_player.post("new-game")) == tips_in(cookie_player.open(mode)) == []


def test_what_one_mode_has_taught_no_other_teaches(player):
    player.open("classic")
    player.play(1)
    assert tips_in(player.open("workshop")) == [ELF]
    player.play(1)
    assert tips_in(player.open("magic")) == [TOKENS]


def test_joining_is_taught_on_a_pair_until_an_8_is_made(cookie_player):
    page = cookie_player.sit_at(game_at(CLASSIC, "2 . . . / . 4", moves=1))
    assert "Look for two that are equal" in page.text
    page = cookie_player.sit_at(game_at(CLASSIC, ". 4 . 4 / 2", moves=5))
    assert "Slide equal tiles together: 4 + 4 = 8 Reach 2048 before the board" in page.text
    assert re.findall(r'<i class="c(\d+) ', page.html) == ["1", "3"]
    assert "Aim for 16" in cookie_player.move("left").text
    assert "Aim for" in cookie_player.post("new-game").text


def test_a_head_start_waits_for_the_second_game(cookie_player):
    assert "head start" not in cookie_player.open("workshop").text
    assert "head start" in cookie_player.post("new-game").text


def test_a_player_with_records_but_no_games_sees_no_tips(cookie_player):
    cookie_player.sit_at(game_at(MAGIC, NEARLY_LOST, score=Score(900)))
    cookie_player.move("left")
    cookie_player.store_games({})
    assert [tip for mode in SOLO_MODES for tip in tips_in(cookie_player.open(mode))] == []


@given(
    st.integers(0, 2**64 - 1), st.sampled_from([(MAGIC, 4), (WORKSHOP, 4), (FREE, 3), (FREE, 6)])
)
def test_no_tip_lies_over_a_tile(seed, kind):
    mode, size = kind
    page = Player().sit_at(solo.new_game(mode, seed, size=size))
    rows = [int(row) for row in re.findall(r'<div class="y(\d)">', page.html)]
    assert len(set(rows)) == 1 + (mode is MAGIC)
    assert not any(tile for cell, tile in enumerate(page.tiles) if cell // size in rows)
