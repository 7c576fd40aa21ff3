"""What a review's pages show, and its puzzles."""

import re

import pytest

from game.coach.habits import Habit
from game.coach.hints import advise
from game.coach.review import analyse
from game.rules.board import slide
from game.rules.modes import CLASSIC
from game.web.pages.review.cache import review_of
from game.web.pages.review.view import step_view
from game.web.text.speech import of_rows
from tests.boards import DIRECTIONS, game_at, played
from tests.browser.screens import replay_path, uneven_game
from tests.coach.games import replay_of
from tests.web.client import HTMX

GAME = uneven_game(CLASSIC)
PATH, REPLAY = replay_path(GAME), replay_of(GAME)
HEALTH, FOUND = analyse(REPLAY)
STEPS = sorted(each.step for each in FOUND.moments)


def verdicts(page):
    return dict(re.findall(r'value="(\w+)" data-verdict="(\w+)"', page.html))


def arrows(page):
    return re.findall(r'<g class="(\w+)" data-way="(\w+)"', page.html)


def test_a_review_opens_on_its_mistakes(cookie_player):
    page, turn = cookie_player.get(PATH), FOUND.moments[0]
    assert re.findall(r'data-accuracy="(\d+)"', page.html) == [str(FOUND.accuracy)]
    assert list(map(int, re.findall(r'data-mistake="(\d+)"', page.html))) == STEPS
    assert f"Slips {FOUND.slips} Blunders {FOUND.blunders}" in page.text
    assert f"Turning point: move {turn.step + 1} lost the corner, and" in page.text
    assert f'href="/rules#{FOUND.habit}"' in page.html


def test_the_guide_has_a_part_for_every_habit(cookie_player):
    guide = cookie_player.get("/rules").html
    assert all(f'id="{habit}"' in guide for habit in Habit)


def test_every_step_says_what_was_best_and_where_each_move_leads(cookie_player):
    seen = set()
    for step in {*range(140, 175), *STEPS} - {FOUND.moments[0].step, len(REPLAY.moves) - 1}:
        page, way = (
            cookie_player.get(f"{PATH}?step={step}", headers=HTMX),
            REPLAY.moves[step].direction,
        )
        advice = advise(REPLAY.positions[step], way)
        ways = list(dict.fromkeys([way, advice.direction]))
        assert arrows(page) == [(advice.verdicts[each], each) for each in ways]
        assert advice.reason in page.text
        assert all(of_rows(slide(page.tiles, each).board) in page.html for each in ways)
        seen.add(advice.verdicts[way])
    assert seen == {"best", "fine", "worse"}


def test_health_that_rises_after_a_costly_move_is_explained(cookie_player):
    review, said = review_of(PATH.removeprefix("/replay/")), set()
    for step in range(150, review.last):
        view = step_view(review, step)
        rises = round(HEALTH[step + 1], 2) > round(HEALTH[step], 2)
        assert bool(view.risen_health) == (rises and view.advice.verdicts[view.played] == "worse")
        if view.risen_health:
            lucky = view.usual_health <= (HEALTH[step] + HEALTH[step + 1]) / 2
            assert (
                "the new tile was lucky" in cookie_player.get(f"{PATH}?step={step}").text
            ) == lucky
            said.add(lucky)
    assert True in said


def test_a_puzzle_hides_its_answer_until_it_is_found_or_asked_for(cookie_player):
    first, second, *_ = sorted(each for each in FOUND.moments if each.is_a_puzzle)
    step, _, way, advice, _ = first
    asked = cookie_player.get(f"{PATH}/try")
    assert asked.tiles == REPLAY.positions[step].board
    assert (verdicts(asked), arrows(asked)) == ({}, [])

    wrong = cookie_player.get(f"{PATH}/try?step={step}&direction={way}")
    assert (verdicts(wrong), arrows(wrong)) == ({way: "worse"}, [("worse", way)])
    assert all(advice.reason not in page.text for page in (asked, wrong))

    for query, said in ((f"direction={advice.direction}", "Yes!"), ("answer=yes", "was better")):
        solved = cookie_player.get(f"{PATH}/try?step={step}&{query}")
        assert verdicts(solved) == advice.verdicts
        assert said in solved.text
        assert advice.reason in solved.text
        assert f'href="{PATH}/try?step={second.step}"' in solved.html


def test_every_direction_is_judged_at_the_last_move(cookie_player):
    pages = [
        cookie_player.get(f"{PATH}/try?step={STEPS[-1]}&direction={way}") for way in DIRECTIONS
    ]
    judged = {verdicts(page)[way] for page, way in zip(pages, DIRECTIONS, strict=True)}
    assert judged >= {"best", "worse", "blocked"}
    assert not any("Next position" in page.text for page in pages)


def test_a_game_with_nothing_to_try_leads_to_its_review(cookie_player):
    path = replay_path(played(game_at(CLASSIC, "2 2"), 0))
    assert cookie_player.get(f"{path}/try?step=0").response.location == path


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        (f"step={len(REPLAY.moves)}", f"from 0 to {len(REPLAY.moves) - 1}"),
        ("step=-1", "step must be"),
        ("direction=<sideways>", "direction must be one of"),
        ("direction=up&direction=down", "only once"),
    ],
)
def test_a_bad_step_or_direction_gets_a_clear_400(cookie_player, query, reason):
    answer = cookie_player.get(f"{PATH}/try?{query}")
    assert (answer.status, answer.cookies) == (400, {})
    assert reason in answer.text
