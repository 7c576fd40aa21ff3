import pytest

from game.rules.modes import CLASSIC, FREE, MAGIC, WORKSHOP
from game.rules.results import best_name
from game.rules.scoring import Score
from tests import saved
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.web.client import DAY, HTMX


def lose(player, mode, score=0, seed=1):
    player.sit_at(game_at(mode, NEARLY_LOST, seed, score=Score(score)))
    return player.move("left")


def test_a_best_is_written_when_the_game_ends_and_only_rises(player):
    assert [lose(player, CLASSIC, score)["best"] for score in (500, 300, 900)] == [
        "500",
        "500",
        "900",
    ]
    assert player.records.ledger == ()
    assert player.open("workshop")["best"] == "0"


def test_an_abandoned_game_sets_no_best(player):
    player.open()
    assert player.play(20)["best"] == "0"
    assert player.post("new-game", confirm="yes")["best"] == "0"


def test_a_best_and_a_game_survive_a_clock_set_back_or_years_ahead(player):
    turn = lose(player, CLASSIC, 500)["turn"]
    for days in (-1000, 3000):
        player.clock.now += days * DAY
        assert (player.open()["best"], player.open()["turn"]) == ("500", turn)


def test_a_reopened_game_keeps_its_best_and_replaces_its_line(player):
    lose(player, MAGIC, 500)
    assert player.post("undo")["best"] == "500"
    player.move("left")
    assert [line.tokens for line in player.records.ledger] == [1]


def test_the_ledger_keeps_the_last_ten_and_a_finished_game_is_recorded_once(cookie_player):
    player = cookie_player
    lose(player, WORKSHOP, 7)
    workshop = {name: value for name, value in player.cookies.items() if "workshop" in name}
    for seed in range(10, 21):
        lose(player, MAGIC, seed, seed)
    player.hold(workshop)
    player.open("workshop")
    assert [line.standings[0].score for line in player.records.ledger] == list(range(20, 10, -1))


def test_endless_has_its_own_best_which_follows_the_score(player):
    player.sit_at(game_at(WORKSHOP, "1024 1024 2 . / . . . . / . . . . / . . . ."))
    crown = player.move("left")
    assert (crown["status"], crown["best"]) == ("won", crown["score"])
    assert "Master Logistics Elf" in crown.text
    assert player.post("new-game").status == 409
    assert player.post("continue")["best"] == crown["score"]
    left_at = player.play(3)
    assert int(left_at["best"]) == int(left_at["score"]) > int(crown["score"])
    assert player.post("new-game", confirm="yes")["best"] == crown["score"]
    assert [line.endless for line in player.records.ledger] == [True]


@pytest.mark.parametrize("mode", [WORKSHOP, MAGIC, FREE], ids=lambda mode: mode.name)
def test_a_game_past_2048_is_everywhere_as_it_stands_however_it_is_left(player, mode):
    player.sit_at(game_at(mode, NEARLY_WON))
    player.move("left")
    player.post("continue")
    last = player.play(9)
    score = int(last["score"])
    assert int(last.finished["score"], 16) == score
    if mode.reviewed:
        assert player.get(f"/replay/{last.finished['record']}")["score"] == last["score"]
    player.close_the_browser()
    records = player.records
    assert records.best(best_name(mode, mode.endless)) == score
    assert records.totals(mode) == ({2048: 1}, score)
    assert [line.standings[0].score for line in records.ledger] == [score] * mode.in_ledger


def test_a_score_below_the_best_of_free_play_writes_no_records(cookie_player):
    lose(cookie_player, FREE, 900)
    cookie_player.post("new-game")
    assert saved.RECORDS not in cookie_player.play(5).cookies


def test_a_copy_brings_a_game_back_but_never_over_one_that_has_been_played(player):
    player.prefer(keep="no")
    before = player.sit_at(game_at(MAGIC, NEARLY_LOST, score=Score(500)))
    player.close_the_browser()
    back = player.post("restore", copy=before.state["copy"])
    assert (back.status, back["turn"], back["board"]) == (200, before["turn"], before["board"])
    end = player.move("left")
    assert player.post("restore", copy=before.state["copy"])["turn"] == end["turn"]
    assert (end["best"], player.records.totals(MAGIC).games) == ("500", 1)


def test_a_copy_that_is_altered_or_of_another_mode_is_refused(cookie_player):
    copy = cookie_player.sit_at(game_at(CLASSIC, NEARLY_LOST)).state["copy"]
    others = cookie_player.cookies[saved.cookie_name("classic")], copy.replace("=1", "=2"), "", "é"
    for mode, text in [("learn", copy), *(("classic", each) for each in others)]:
        answer = cookie_player.client.post(f"/{mode}/restore", data={"copy": text}, headers=HTMX)
        assert (answer.status_code, answer.headers.getlist("Set-Cookie")) == (400, [])


def test_a_result_whose_answer_was_lost_still_reaches_the_records(player):
    turn = player.sit_at(game_at(WORKSHOP, NEARLY_WON))["turn"]
    score = player.move("left")["score"]
    player.client.delete_cookie(saved.RECORDS)
    assert player.move("left", turn=turn)["best"] == score
    assert len(player.records.ledger) == 1


def test_the_ledger_page_shows_every_column(player):
    player.sit_at(
        game_at(MAGIC, NEARLY_LOST, score=Score(1234), moves=9)._replace(
            head_start=64, spent={"swap": 2}, undos_used=3
        )
    )
    player.post("hint")
    assert "1 hint" in player.move("left").text
    line = "Magic: deadlock 24 Dec 2026 128 Score 1,234 Moves 10 Rating 123.4"
    assert f"{line} Played with head start 64, 5 tokens, 1 hint" in player.get("/ledger").text


def test_erasing_needs_a_confirmation_and_leaves_nothing(player):
    lose(player, WORKSHOP, 500)
    player.open("magic")
    asked = player.client.post("/ledger/erase", follow_redirects=True)
    assert "can’t be undone" in asked.text
    assert player.records.ledger
    erased = player.client.post("/ledger/erase", data={"confirm": "yes"}, follow_redirects=True)
    assert "are erased" in erased.text
    assert player.cookies == {}


def test_records_last_400_days_and_a_page_view_renews_them_daily(player):
    assert "Max-Age=34560000" in lose(player, CLASSIC, 500).cookies[saved.RECORDS]
    # Safari may have cut the first to seven days, since a script's request set it.
    assert [list(player.open().cookies) for _ in range(2)] == [[saved.RECORDS], []]
    player.clock.now += DAY
    assert saved.RECORDS not in player.post("undo").cookies
    assert [list(player.get("/rules").cookies) for _ in range(2)] == [[saved.RECORDS], []]


def test_a_result_stays_owed_until_an_answer_delivers_it(player):
    player.sit_at(game_at(WORKSHOP, NEARLY_WON))
    for request in (lambda: player.move("left"), lambda: player.post("new-game", confirm="yes")):
        request()
        player.client.delete_cookie(saved.RECORDS)
    player.open("workshop")
    assert player.records.best("workshop") > 10_000


def test_what_changes_nothing_writes_no_records(player):
    player.sit_at(game_at(WORKSHOP, "256 2"))
    assert player.move("left").cookies == player.prefer(theme="system").cookies == {}
