from itertools import count

import pytest

from game.rules import race
from game.rules.position import Position
from tests.boards import NEARLY_LOST, NEARLY_WON, board


def statuses(answer):
    return [each["status"] for each in answer.boards]


def racing(player, *boards):
    started = race.new_race(1, player.clock.now - 5_000)
    return player.sit_at(
        started._replace(positions=tuple(Position(board(text)) for text in boards))
    )


def test_a_race_runs_by_the_servers_clock(player, monkeypatch):
    # About one deal in 300 blocks the second move below.
    monkeypatch.setattr("game.web.playing.race.fresh_seed", count(1).__next__)
    assert statuses(player.open("sprint")) == ["waiting", "waiting"]
    assert player.move("1:left", "1:right")["moves"] == "0"
    countdown = player.post("new-game", head_start_2=128)
    assert [each["board"].split()[12] for each in countdown.boards] == ["0", "128"]
    assert countdown.attribute("data-starts-in") == "3000"
    assert player.move("1:left", "1:right")["moves"] == "0"

    player.clock.now += 3_000 + 61_500
    running = player.move("2:up", "2:right")
    assert [each["moves"] for each in running.boards] == ["0", "2"]
    assert running.boards[0]["turn"] == running.boards[1]["turn"]
    assert "Time left 1:59" in player.open("sprint").text
    assert player.post("new-game").status == 409

    player.clock.now += 118_500
    over = player.move("1:left", "1:right")
    assert (over.status, over["moves"], statuses(over)) == (200, "0", ["lost", "won"])
    assert "Time is up. The higher tile wins" in over.text
    assert statuses(player.post("new-game")) == ["waiting", "waiting"]
    assert [line.standings[1].head_start for line in player.records.ledger] == [128]


@pytest.mark.parametrize(
    ("boards", "expected", "reason"),
    [
        ((NEARLY_WON, NEARLY_WON), ["won", "lost"], "The Crown ends the race!"),
        ((NEARLY_LOST, NEARLY_LOST), ["draw", "draw"], "Neither player has a move left."),
    ],
)
def test_a_race_can_end_early(player, boards, expected, reason):
    racing(player, *boards)
    answer = player.move("1:left", "2:left")
    assert statuses(answer) == expected
    assert reason in answer.text
    assert len(player.records.ledger) == 1


def test_equal_tiles_go_to_the_score(player):
    racing(player, "64 2 2", "64 . 2")
    player.move("1:left")
    player.clock.now += race.RACE_MS
    assert "the higher score wins: 9 against 0" in player.open("sprint").text


def test_a_race_left_open_finishes_when_the_ledger_is_next_seen(player):
    racing(player, "64", "32")
    player.clock.now += 1000 * race.RACE_MS
    assert "Race: Player 1 won 24 Dec 2026" in player.get("/ledger").text


def test_leaving_asks_only_while_the_race_is_under_way_and_records_nothing(player):
    racing(player, "2", "4")
    asked = player.post("leave")
    assert (asked.status, asked.attribute("data-notice")) == (409, "confirm")
    assert statuses(player.post("leave", confirm="yes")) == ["waiting", "waiting"]
    assert not player.records.ledger
    racing(player, NEARLY_WON, "4")
    player.move("1:left")
    assert player.post("leave").attribute("data-phase") == "lobby"
    assert len(player.records.ledger) == 1
    player.open("classic")
    assert player.post("leave").attribute("data-notice") == "not-in-this-mode"


def test_moves_made_in_time_count_however_late_and_correct_the_ledger(player):
    racing(player, "64 64", "64 . . 2 / 2")
    player.move("2:left")
    player.clock.now += 2 * race.RACE_MS
    assert "Player 2 won" in player.get("/ledger").text
    assert player.move("1:left")["moves"] == "0"
    for way in ("1:left", "1:down"):
        assert statuses(player.move(way, clock="running")) == ["playing", "playing"]
    assert statuses(player.post("show")) == ["won", "lost"]
    assert [line.standings[0].tile for line in player.records.ledger] == [128]


def test_no_late_move_reopens_a_race_that_the_crown_has_ended(player):
    racing(player, "2", NEARLY_WON)
    player.move("2:left")
    assert player.move("1:right", clock="running")["moves"] == "0"
