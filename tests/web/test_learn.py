"""Learn over HTTP, and what it leaves in the records."""

import json
import re

import pytest

from game.coach.review import analyse
from game.rules import solo
from game.rules.devices import progress_of
from game.rules.modes import CLASSIC, LEARN, WORKSHOP
from game.web.saved.records.transfer import read_transfer, with_transfer, write_transfer
from tests import saved
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.coach.games import in_the_corner, play, replay_of
from tests.servers import ROOT
from tests.web.client import Answer, as_named_today

STORED = json.loads((ROOT / "tests/released/formats/learn-1.json").read_text())


def marked(answer, attribute):
    return re.findall(rf'<button name="direction" value="(\w+)"[^>]* {attribute}\b', answer.html)


def lose(player, seed, mode=LEARN, moves=400, **fields):
    player.sit_at(game_at(mode, NEARLY_LOST, seed, moves=moves)._replace(**fields))
    return player.move("left", anyway="yes")


def test_a_blunder_is_marked_stopped_once_and_then_played(player):
    before = player.sit_at(game_at(LEARN, NEARLY_LOST))
    assert (marked(before, "data-stops"), before.attribute("data-hint")) == (["left"], None)
    assert "Wait!" not in before.text
    stop = player.move("left")
    assert (stop.status, stop.attribute("data-notice")) == (409, "warning")
    assert (stop.attribute("data-hint"), stop.boards) == ("down", before.boards)
    assert "Stops 1" in stop.text
    assert "Wait! Down is better than left. Avoids losing at once. Press Left again" in stop.text
    assert (marked(stop, "data-stops"), marked(stop, "data-warned")) == ([], ["left"])
    assert player.move("left")["status"] == "lost"
    assert marked(player.post("undo"), "data-stops") == []
    assert "The coach stopped 1 move." in player.move("left").text


def test_a_sender_who_has_not_seen_the_stop_gets_it_again_uncounted(cookie_player):
    cookie_player.sit_at(game_at(LEARN, NEARLY_LOST))
    answers = [cookie_player.move("left", warned=warned) for warned in ("left", "", "up")]
    assert [(each.status, "Stops 1" in each.text) for each in answers] == [(409, True)] * 3
    assert cookie_player.move("left", warned="up left")["status"] == "lost"


def test_a_double_tap_without_scripts_is_stopped_twice_and_the_next_page_plays_it(cookie_player):
    def press(page):
        form = page.html[page.html.index('id="move-form"') :]
        fields = dict(re.findall(r'name="(turn|tab|warned)" value="([^"]*)"', form)[:3])
        data, client = {**fields, "direction": "left"}, cookie_player.client
        return Answer(client.post("/learn/press", data=data, follow_redirects=True))

    page = cookie_player.sit_at(game_at(LEARN, NEARLY_LOST))
    first, second = press(page), press(page)
    assert [each.attribute("data-hint") for each in (first, second)] == ["down", "down"]
    assert "Wait! Down is better" in second.text
    assert press(second)["status"] == "lost"


def test_several_moves_need_anyway_and_are_not_counted_as_watched(cookie_player):
    before = cookie_player.sit_at(solo.new_game(LEARN, 1))
    assert cookie_player.move("left", "down").status == 400
    assert cookie_player.move("left", anyway="maybe").status == 400
    assert cookie_player.open("learn").boards == before.boards
    while cookie_player.seen["status"] == "playing":
        cookie_player.post("move", directions="ldru" * 60, anyway="yes")
    assert "ready for Classic" not in cookie_player.seen.text
    assert progress_of(cookie_player.records.devices).recent == ((0, 0),)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (". 8 2", "bottom left corner: go left and down. Avoid up. Aim for 16"),
        (". 32 2", "Bring your 32 into a corner: join the tiles in its way. Aim for 64"),
        ("64 2", "Keep your 64 in its corner. Avoid down. Aim for 128"),
    ],
)
def test_the_status_line_teaches_the_corner(cookie_player, text, line):
    assert line in cookie_player.sit_at(game_at(LEARN, text)).text


def test_a_lesson_begins_with_a_move_and_is_saved(cookie_player):
    cookie_player.sit_at(game_at(LEARN, "64 . 32 . / 2", moves=50))
    assert "Fill your corner’s row." in cookie_player.move("left").text
    assert "Fill your corner’s row." in cookie_player.open("learn").text


def test_a_stop_outlasts_a_reload_but_not_a_hint(cookie_player):
    cookie_player.sit_at(game_at(LEARN, NEARLY_LOST))
    cookie_player.move("left")
    assert 'data-hint="down" data-spoken' in cookie_player.open("learn").html
    assert "Wait!" not in cookie_player.post("hint").text


def test_the_ending_names_its_reviews_habit(cookie_player):
    game = play(solo.new_game(LEARN, 1), in_the_corner)._replace(stops=(("sweep", 9),))
    before = play(solo.new_game(LEARN, 1), in_the_corner, game.position.moves - 1)
    cookie_player.sit_at(before._replace(stops=game.stops))
    end = cookie_player.move(in_the_corner(before.position.board), anyway="yes")
    named = r'habit to work on: <a href="[^"#]*#([\w-]+)'
    pages = (end, cookie_player.get(end.replay_link))
    assert [re.search(named, page.html)[1] for page in pages] == [
        analyse(replay_of(game))[1].habit
    ] * 2


def test_records_count_every_stop_and_rate_no_game_that_was_mostly_unwatched(cookie_player):
    lose(cookie_player, 1, stops=(("corner", 30), ("other", 9)))
    lose(cookie_player, 2, unwatched=340)
    ledger = cookie_player.get("/ledger").text
    assert "oldest game first 1 9.7 Playing" in ledger
    assert "out of a corner 30 Other costly moves 9" in ledger
    assert "The coach stops you less and less." not in ledger


@pytest.mark.parametrize(("stops", "onward"), [(4, "ready for Classic"), (90, "In Free play")])
def test_a_win_with_few_stops_leads_on_to_classic(cookie_player, stops, onward):
    cookie_player.sit_at(game_at(LEARN, NEARLY_WON, moves=900)._replace(stops=(("snake", stops),)))
    assert onward in cookie_player.move("left", anyway="yes").text


def test_the_ending_counts_the_stops_and_sets_no_best(cookie_player):
    end = lose(cookie_player, 1, stops=(("corner", 3), ("other", 9), ("snake", 4)))
    assert "The coach stopped 16 moves." in end.text
    assert "ready for Classic" not in end.text
    assert "best" not in end.boards[0]
    assert cookie_player.records.bests == {}
    assert "ready for Classic" in lose(cookie_player, 2, stops=(("snake", 4),)).text


def test_records_show_stops_becoming_rarer_and_count_a_game_once(cookie_player):
    lose(cookie_player, 1, moves=399, stops=(("corner", 30),))
    lose(cookie_player, 2, moves=399, stops=(("corner", 1), ("snake", 7)))
    cookie_player.post("undo")
    cookie_player.move("left")
    cookie_player.move("left")
    progress = progress_of(cookie_player.records.devices)
    assert progress == ({"corner": 31, "snake": 7, "new-tile": 1}, ((400, 30), (400, 9)))
    ledger = cookie_player.get("/ledger").text
    assert (
        "The coach stops you less and less. Stops per 100 moves, oldest game first 1 7.5 2 2.3"
        in ledger
    )
    assert "out of a corner 31 Leaving tiles out of order 7" in ledger


def test_stops_move_to_another_device_once(cookie_player):
    lose(cookie_player, 1, stops=(("corner", 30),))
    link = write_transfer(cookie_player.records, saved.SIGNER)
    cookie_player.forget()
    cookie_player.clock.now += 60_000
    lose(cookie_player, 2, stops=(("corner", 2),))
    ours = cookie_player.records
    for _ in range(2):
        ours = with_transfer(ours, read_transfer(link, saved.SIGNER))
        assert progress_of(ours.devices) == ({"corner": 32}, ((401, 30), (401, 2)))


def test_learn_is_offered_on_the_next_board_after_one_classic_loss_only(cookie_player):
    offers = []
    for seed, mode in enumerate((WORKSHOP, CLASSIC, CLASSIC)):
        lose(cookie_player, seed, mode)
        offers.append("Want to make 2048?" in cookie_player.post("new-game").text)
    assert offers == [False, True, False]


@pytest.mark.parametrize(("mode", "text"), [(WORKSHOP, NEARLY_WON), (LEARN, NEARLY_LOST)])
def test_learn_is_not_offered_to_one_who_has_won_or_tried_it(cookie_player, mode, text):
    cookie_player.sit_at(game_at(mode, text))
    cookie_player.move("left", anyway="yes")
    assert "Want to make 2048?" not in lose(cookie_player, 2, CLASSIC).text


def test_what_learn_stored_opens(cookie_player):
    page = cookie_player.hold(STORED["cookies"]).open("learn")
    assert (page["board"], marked(page, "data-warned")) == (STORED["board"], ["left"])
    assert "Stops 5" in page.text
    cookie_player.post("hint")
    assert "1 hint" in cookie_player.move("left").text
    cookie_player.hold(STORED["cookies"])
    assert as_named_today(STORED["records"]) in cookie_player.get("/ledger").text
