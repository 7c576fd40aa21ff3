"""Hints, reviews and replay links over HTTP."""

import re
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.hints import advise
from game.rules import solo
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from game.rules.position import Position
from game.rules.scoring import Score
from game.web.saved.games.replay_link import BadLinkError, Recording, read_link, write_link
from tests.boards import NEARLY_LOST, NEARLY_WON, board, freeze, game_at, played, seeds
from tests.coach.games import hint
from tests.web.client import HTMX, Player


def link_of(game):
    return write_link(Recording(game.mode, game.seed, game.history, game.position.endless))


def checksummed(body):
    return f"{body}~{crc32(body.encode()):08x}"


LINK = link_of(played(solo.new_game(WORKSHOP, 5, 64), 60))


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_hint_names_the_coachs_move_until_the_board_changes(player, headers):
    game = freeze(game_at(MAGIC, "2 . 2 8 / . 64"), 5)
    turn = player.sit_at(game)["turn"]
    answer = player.post("hint", headers)
    advice = hint(game.position.board, 5, 3)
    assert (answer.attribute("data-hint"), answer["turn"]) == (advice.direction, turn)
    assert advice.reason in answer.text
    assert player.move(advice.direction).attribute("data-hint") is None


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4 . 2 . / 4 . . . / 16 4 2 . / 64 32 64 16", "Up is as safe, but a bad habit."),
        ("2 . . . / 4 2 2 . / 8 16 32 64 / 1024 512 256 128", "Right is fine too."),
        (". . . . / . 2", "The other three are fine too."),
        (". . . . / 4 . . . / 8 16 2 . / 64 32 4 .", "just this once."),
    ],
)
def test_a_hint_rates_every_button_and_marks_its_tiles(cookie_player, text, said):
    game = game_at(CLASSIC, text)
    cookie_player.sit_at(game)
    answer, advice = cookie_player.post("hint"), advise(game.position)
    rated = re.findall(r'value="(\w+)" data-verdict="(\w+)"[^>]*>\s*.*<small[^>]*>\2<', answer.html)
    assert dict(rated) == advice.verdicts
    assert tuple(map(int, re.findall(r'<i class="c(\d+) ', answer.html))) == advice.cells
    assert said in answer.text
    assert "data-verdict" not in cookie_player.move(advice.direction).html


def test_a_finished_game_gets_no_hint(player):
    player.sit_at(game_at(CLASSIC, NEARLY_LOST))
    player.move("left")
    assert player.post("hint").status == 409


def test_a_replay_opens_elsewhere_and_ends_on_the_game_that_was_played(player):
    player.open()
    player.play(15)
    player.post("undo")
    player.move("up", "right")
    end = player.play(10_000)
    stranger = Player(secret_key="the key of another installation")
    review = stranger.get(end.replay_link)
    assert [review[name] for name in ("board", "score", "moves")] == [
        end[name] for name in ("board", "score", "moves")
    ]
    assert review.cookies == {}
    assert stranger.get(f"{end.replay_link}?step=7")["moves"] == "7"
    assert player.get(end.replay_link).cookies == {}


def test_a_replay_goes_on_past_the_crown(player):
    player.sit_at(game_at(WORKSHOP, NEARLY_WON))
    player.move("left")
    player.post("continue")
    end = player.play(10_000)
    assert player.get(end.replay_link)["board"] == end["board"]


def test_a_loss_without_a_mistake_is_called_luck(player):
    every_move_loses = "8 16 32 64 / 128 256 512 1024 / 8 16 32 64 / . 128 256 512"
    game = played(game_at(CLASSIC, every_move_loses), 1)
    assert "That was bad luck" in player.get(f"/replay/{link_of(game)}").text


def test_the_longest_link_leaves_room_for_a_host_name():
    far = Position(
        board("131072 2"),
        Score(3_932_100, 999_999, 262_136, 650_000, 10_000, 1_500),
        130_000,
        endless=True,
    )
    link = write_link(Recording(WORKSHOP, 2**64 - 1, History(far, REMEMBERED_MOVES, 0), True))
    assert read_link(link).history.start == far
    assert len(f"/replay/{link}") <= 600 - 80


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("", "cut off"),
        (LINK[:-5], "cut off"),
        (LINK.replace("workshop", "classic"), "altered"),
        (LINK + "A" * 600, "too long"),
        (checksummed("2~" + LINK[2:-9]), "newer version"),
        (checksummed(LINK[:-9].replace("workshop", "magic")), "no game in this"),
        (
            link_of(game_at(CLASSIC, "2")._replace(history=History(Position(board("2")), 1, 0))),
            "move 1",
        ),
        (f"{LINK}?step=61", "step"),
        (f"{LINK}?step=²", "step"),
    ],
    ids=range(9),
)
def test_a_bad_link_gets_a_clear_400(cookie_player, link, reason):
    answer = cookie_player.get(f"/replay/{link}")
    assert answer.status == 400
    assert reason in answer.text


@given(seeds, st.sampled_from([CLASSIC, WORKSHOP]), st.integers(0, 40))
def test_a_link_round_trips(seed, mode, moves):
    game = played(solo.new_game(mode, seed), moves)
    assert read_link(link_of(game)) == (mode, seed, game.history, False)


@given(st.integers(0, len(LINK) - 1), st.text(max_size=2))
def test_no_altered_link_is_accepted(at, text):
    altered = LINK[:at] + text + LINK[at + 1 :]
    if altered != LINK:
        with pytest.raises(BadLinkError):
            read_link(altered)


@given(st.integers(0, len(LINK) - 10), st.text("012bfuAz.~-", max_size=2))
def test_a_link_altered_with_care_is_a_replay_or_a_400(cookie_site, at, text):
    link = checksummed(LINK[:at] + text + LINK[at + 1 : -9])
    assert cookie_site.get(f"/replay/{link}").status in (200, 400)
