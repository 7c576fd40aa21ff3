"""What a review's pages show, and its puzzles."""

import re

import pytest

from game.coach.habits import Habit
from game.coach.hints import advise
from game.coach.review import analyse
from game.rules.board import slide
from game.rules.history import History
from game.rules.modes import CLASSIC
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
    assert f"{FOUND.slips} slips {FOUND.blunders} blunders" in page.text
    assert (
        f"Move {turn.step + 1} was the turning point: your big tile left its corner." in page.text
    )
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
        is_explained = way == advice.direction or way in advice.why.false_of
        assert (advice.reason in page.text) == is_explained
        assert all(of_rows(slide(page.tiles, each).board) in page.html for each in ways)
        seen.add(advice.verdicts[way])
    assert seen == {"best", "fine", "worse"}


def test_every_blunder_that_is_counted_is_marked_and_says_so_at_its_step(cookie_player):
    marks = re.findall(r'<circle data-step="(\d+)"[^>]*"blunder"', cookie_player.get(PATH).html)
    assert len(set(marks)) == FOUND.blunders > len(STEPS)
    toured, step = [], 0
    while not toured or step > toured[-1]:
        toured.append(step)
        page = cookie_player.get(f"{PATH}?step={step}", headers=HTMX)
        if str(step) in marks:
            assert re.search(
                rf"Move {step + 1}\. (Blunder|Turning|The last).* was better", page.text
            )
        step = int(re.search(r'id="later"[^>]* value="(\d+)"', page.html)[1])
    assert set(map(int, marks)) <= set(toured)


def test_a_step_shows_one_measure_and_its_best_move_has_the_boards_health(cookie_player):
    for step in (10, *STEPS):
        text = cookie_player.get(f"{PATH}?step={step}", headers=HTMX).text
        board, *moves = map(int, re.findall(r"Health (\d+)%", text))
        assert board == moves[-1] == max(moves)


def test_try_it_opens_the_position_shown_under_its_number(cookie_player):
    for step in (40, *STEPS):
        page = cookie_player.get(f"{PATH}?step={step}")
        puzzle = cookie_player.get(re.search(r'href="([^"]*)">Try it', page.html)[1])
        assert puzzle.tiles == page.tiles
        number = f"Mistake {STEPS.index(step) + 1} of {len(STEPS)}" if step in STEPS else "Move 41"
        assert number in puzzle.text


def test_a_review_of_a_long_games_end_says_so_once(cookie_player):
    start = game_at(CLASSIC, "64 2", moves=700)
    game = played(start._replace(history=History(start.position)), 30)
    text = cookie_player.get(replay_path(game)).text
    assert re.findall(r"[Ll]ast \d+ moves", text) == ["Last 30 moves"]
    assert not re.search(r"[Ll]ast \d+ moves", cookie_player.get(PATH).text)


def test_a_puzzle_hides_its_answer_until_it_is_found_or_asked_for(cookie_player):
    first, second, *_ = sorted(each for each in FOUND.moments if each.is_a_puzzle)
    step, _, way, advice, *_ = first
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
        rival = way if query == "answer=yes" else None
        assert advise(REPLAY.positions[step], rival, first.ruled_out).reason in solved.text
        assert f'href="{PATH}/try?step={second.step}"' in solved.html


def test_every_direction_is_judged_at_the_last_move(cookie_player):
    pages = [
        cookie_player.get(f"{PATH}/try?step={STEPS[-1]}&direction={way}") for way in DIRECTIONS
    ]
    judged = {verdicts(page)[way] for page, way in zip(pages, DIRECTIONS, strict=True)}
    assert judged >= {"best", "worse"}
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
