from game.rules import solo
from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from game.rules.scoring import Score
from tests import saved
from tests.boards import LEFT, NEARLY_LOST, NEARLY_WON, game_at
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


def test_endless_has_its_own_best_which_follows_new_tiles_and_leaving(player):
    player.sit_at(game_at(WORKSHOP, "1024 1024 2 . / . . . . / . . . . / . . . ."))
    crown = player.move("left")
    assert (crown["status"], crown["best"]) == ("won", crown["score"])
    assert "Master Logistics Elf" in crown.text
    assert player.post("new-game").status == 409
    assert player.post("continue")["best"] == "0"
    left_at = player.play(3)
    assert left_at["best"] == "0"
    assert player.post("new-game", confirm="yes")["best"] == crown["score"]
    assert player.records.best("workshop-endless") == int(left_at["score"])
    assert [line.endless for line in player.records.ledger] == [True]


def test_a_new_highest_tile_in_a_batch_counts_as_it_would_alone(player):
    game = game_at(MAGIC, "2048 2048 4 4", endless=True)
    player.sit_at(game)
    batch = player.move("left", "down", "right")
    assert int(batch["best"]) == solo.move(game, LEFT)[0].position.score.total < int(batch["score"])


def test_a_result_whose_answer_was_lost_still_reaches_the_records(player):
    turn = player.sit_at(game_at(WORKSHOP, NEARLY_WON))["turn"]
    score = player.move("left")["score"]
    player.client.delete_cookie(saved.RECORDS)
    assert player.move("left", turn=turn)["best"] == score
    assert len(player.records.ledger) == 1


def test_the_ledger_page_shows_every_column(player):
    player.sit_at(
        game_at(MAGIC, NEARLY_LOST, score=Score(1234), moves=9)._replace(
            head_start=64, swaps_used=2, undos_used=3
        )
    )
    player.post("hint")
    assert "1 hint" in player.move("left").text
    line = "Magic: deadlock 24 Dec 2026 128 Score 1,234 Moves 10 Rating 123.4"
    assert f"{line} Aids head start 64, 5 tokens, 1 hint" in player.get("/ledger").text


def test_erasing_needs_a_confirmation_and_leaves_nothing(player):
    lose(player, WORKSHOP, 500)
    player.open("magic")
    asked = player.client.post("/ledger/erase", follow_redirects=True)
    assert "can’t be undone" in asked.text
    assert player.records.ledger
    erased = player.client.post("/ledger/erase", data={"confirm": "yes"}, follow_redirects=True)
    assert "are erased" in erased.text
    assert player.cookies == {}


def test_keeping_is_offered_once_at_the_first_256(player):
    notices = []
    for text in ("64 64", "128 128", "128 128"):
        player.sit_at(game_at(CLASSIC, text))
        notices.append(player.move("left").attribute("data-notice"))
    assert notices == [None, "offer", None]


def test_games_outlive_the_browser_only_when_kept(player):
    def lasts(answer):
        return "Expires=" in answer.cookies[player.cookie_of("classic")]

    assert not lasts(player.open())
    assert lasts(player.prefer(keep="yes"))
    assert lasts(player.move("left", "right", headers=HTMX))
    assert not lasts(player.prefer(keep="no"))
    player.prefer(keep="yes")
    player.client.delete_cookie(player.cookie_of("classic"))
    assert lasts(player.open())


def test_records_last_400_days_and_a_page_view_renews_them_daily(player):
    assert "Max-Age=34560000" in lose(player, CLASSIC, 500).cookies[saved.RECORDS]
    assert not player.open().cookies
    player.clock.now += DAY
    assert saved.RECORDS not in player.post("undo").cookies
    assert [list(player.get("/rules").cookies) for _ in range(2)] == [[saved.RECORDS], []]


def test_a_result_stays_owed_until_an_answer_delivers_it(player):
    player.sit_at(game_at(WORKSHOP, NEARLY_WON))
    for request in (lambda: player.move("left"), lambda: player.post("continue")):
        request()
        player.client.delete_cookie(saved.RECORDS)
    player.open("workshop")
    assert player.records.best("workshop") > 10_000


def test_damaged_records_do_not_stop_games_being_kept(player):
    player.sit_at(game_at(CLASSIC, NEARLY_LOST))
    player.prefer(keep="yes")
    player.client.set_cookie(saved.RECORDS, "damaged")
    assert "Max-Age=34560000" in player.move("left").cookies[player.cookie_of("classic")]
    assert player.records.preferences["keep"] == "yes"


def test_what_changes_nothing_writes_no_records(player):
    player.sit_at(game_at(WORKSHOP, "256 2"))
    assert player.move("left").cookies == player.prefer(theme="system").cookies == {}
