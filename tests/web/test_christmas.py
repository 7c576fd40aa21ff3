"""What surrounds the Christmas board: the editions, the shelf, the ends and the advice."""

import re

import pytest

from game.rules.modes import MAGIC, MODES, SOLO_MODES, WORKSHOP
from game.rules.scoring import EFFICIENCY_EMPTY_CELLS, SPACE_BONUS, Score
from game.web.text import names
from tests import saved
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.browser.screens import full_records


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_page_names_its_edition_and_its_mode_as_the_bar_does(cookie_player, mode):
    page, name = cookie_player.open(mode.name), names.of_mode(mode)
    assert page.text.startswith(f"{name} · hyper2048 Menu {name} {names.EDITIONS[mode.look]}")
    assert f"{names.EDITIONS[mode.look]}: {name} " in page.text
    assert (
        re.findall(r'href="/(\w+)"(?: class="card")? aria-current="page"', page.html)
        == [mode.name] * 2
    )


@pytest.mark.parametrize(
    ("text", "head_start", "made", "aim"),
    [
        ("2 16", 0, 16, "32 Wooden Toy Train"),
        ("4 2 128", 128, 4, "8 Glass Ornament"),
        ("64 64", 64, 64, "128 Flying Reindeer"),
        ("65536", 0, 16384, "131072 Imperial"),
    ],
)
def test_the_shelf_holds_the_treasures_that_were_made(cookie_player, text, head_start, made, aim):
    game = game_at(WORKSHOP, text, moves=5, endless=text == "65536")._replace(head_start=head_start)
    page = cookie_player.hold({saved.RECORDS: full_records()}).sit_at(game)
    shelf = re.findall(r'<i class="v(\d+) made">', page.html.partition('id="parts"')[0])
    assert list(map(int, shelf)) == [tile for tile in names.TREASURES if tile <= made]
    assert f"Aim for {aim}" in page.text


@pytest.mark.parametrize("mode", [mode for mode in SOLO_MODES.values() if not mode.watched])
def test_in_every_mode_with_a_best_only_a_higher_score_is_a_new_best(cookie_player, mode):
    ends = []
    for seed, score in enumerate((500, 500, 400, 600)):
        cookie_player.sit_at(game_at(mode, NEARLY_LOST, seed, score=Score(score)))
        ends.append(cookie_player.move("left").text)
    assert ["New best!" in end for end in ends] == [True, False, False, True]
    assert "Final score 400 Your best: 500" in ends[2]
    assert "New best!" in cookie_player.open(mode.name).text


def test_an_endless_deadlock_names_its_treasure_and_its_own_best(cookie_player):
    ends = []
    for seed, score in enumerate((500, 400)):
        game = game_at(WORKSHOP, NEARLY_LOST, seed, score=Score(score), endless=True)
        cookie_player.sit_at(game)
        ends.append(cookie_player.move("left").text)
    assert "No moves left Workshop Deadlock Final score 500 New best!" in ends[0]
    assert "Final score 400 Your best: 500 Best treasure: Flying Reindeer" in ends[1]


@pytest.mark.parametrize("token", [("freeze", 0), ("swap", [0, 15])], ids=["freeze", "swap"])
def test_the_broom_says_that_a_token_is_in_its_way(cookie_player, token):
    cookie_player.sit_at(game_at(MAGIC, ". 2 . . / . . . . / . . . . / 4 8 16 32"))
    assert "no move to take back" in cookie_player.post("undo").text
    cookie_player.move("left")
    cookie_player.post(token[0], cell=token[1])
    refused = cookie_player.post("undo")
    assert refused.attribute("data-notice") == "nothing-to-undo"
    assert "can’t reach back past a Freeze, a Swap" in refused.text


def test_each_score_line_says_what_earned_it(cookie_player):
    cookie_player.sit_at(game_at(WORKSHOP, NEARLY_WON))
    end = cookie_player.move("left").text
    assert all(f"{name} {names.earned_by(line)}" in end for line, name in names.SCORE_LINES.items())


def test_the_rulebooks_scoring_examples_add_up_as_drawn(cookie_player):
    part = cookie_player.get("/rules").html.split('id="scoring"')[1].split('id="modes"')[0]
    _, first, _, second = re.findall(r'class="diagram" role="img" aria-label="([^"]*)"', part)
    assert first.count("empty") >= EFFICIENCY_EMPTY_CELLS
    assert f"Board space {SPACE_BONUS * second.count('empty'):,}." in part
    assert re.findall(r"<b>([\d,]+) in all", part) == ["103", "15,601"]
