"""What the end of a game says, and what can be shared of it."""

import html
import re
from urllib.parse import unquote

import pytest

from game.rules.modes import CLASSIC, FREE, LEARN, MAGIC, WORKSHOP
from game.rules.scoring import Score
from game.web.saved.records.transfer import write_transfer
from tests import saved
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at, nearly_lost
from tests.browser.screens import replay_path, uneven_game
from tests.web.client import HTMX, Player

SPENT = {"spent": {"swap": 2}, "undos_used": 3}


def verdict_in(answer):
    return " ".join(re.search(r'(?s)id="verdict"[^>]*>(.*?)</span>', answer.html)[1].split())


def previews_in(answer):
    found = re.findall(r'property="og:(\w+)"\s+content="([^"]*)"', answer.html)
    return {name: html.unescape(text) for name, text in found}


@pytest.mark.parametrize("mode", [CLASSIC, WORKSHOP], ids=lambda mode: mode.name)
def test_a_loss_says_what_its_review_says(cookie_player, mode):
    page = cookie_player.sit_at(uneven_game(mode))
    assert "was the turning point" in verdict_in(page)
    assert verdict_in(page) == verdict_in(cookie_player.get(page.replay_link, headers=HTMX))


def test_the_move_that_loses_leaves_the_review_for_later(cookie_player):
    cookie_player.sit_at(game_at(CLASSIC, NEARLY_LOST))
    lost = cookie_player.move("left")
    assert (verdict_in(lost), lost.attribute("hx-get")) == ("", lost.replay_link)


@pytest.mark.parametrize(
    ("last_row", "said"),
    [
        (". 32 64 128", "Your 128 got in the way."),
        (". 128 64 32", "Your 128 had its corner."),
        (". 128 64 128", "Your 128s never met."),
    ],
)
def test_a_loss_without_a_review_speaks_of_its_last_board(cookie_player, last_row, said):
    text = NEARLY_LOST.replace(". 32 64 128", last_row)
    cookie_player.sit_at(game_at(MAGIC, text)._replace(**SPENT))
    assert said in cookie_player.move("left").text


def test_a_deadlock_names_the_tokens_that_could_rescue_it(cookie_player):
    cookie_player.sit_at(game_at(MAGIC, NEARLY_LOST))
    assert "No moves left, but you can try Broom or Swap." in cookie_player.move("left").text
    cookie_player.sit_at(game_at(MAGIC, NEARLY_LOST)._replace(undos_used=3))
    assert "No moves left, but you can try Swap." in cookie_player.move("left").text


def test_a_loss_on_another_size_has_a_sentence_too(cookie_player):
    cookie_player.sit_at(game_at(FREE, nearly_lost(5), size=5))
    assert "Next time" in cookie_player.move("left").text


def test_an_ending_doesnt_praise_the_head_start(cookie_player):
    cookie_player.sit_at(game_at(WORKSHOP, NEARLY_LOST)._replace(head_start=128))
    lost = cookie_player.move("left")
    assert "Best treasure: Decorated Christmas Tree" in lost.text
    assert lost.attribute("data-prize") == "64"


@pytest.mark.parametrize(
    ("mode", "main", "line"),
    [
        (CLASSIC, "share", "I made 2048, with 2,048 points."),
        (LEARN, "share", "I made 2048, with 2,048 points."),
        (WORKSHOP, "continue", "I made the Christmas Crown"),
        (MAGIC, "continue", "I made the Christmas Crown"),
    ],
)
def test_a_win_can_be_shared_and_says_how_to_go_on(cookie_player, mode, main, line):
    cookie_player.sit_at(game_at(mode, NEARLY_WON))
    won = cookie_player.move("left")
    assert re.findall(r'id="([\w-]+)" class="[^"]*primary', won.html) == [main]
    assert ("In Free play there is no limit" in won.text) == (main == "share")
    message = unquote(re.search(r'href="mailto:\?body=([^"]*)"', won.html)[1])
    assert message.startswith(line)
    assert message.endswith(f" http://localhost{won.replay_link if mode.reviewed else '/magic'}")


def test_a_refusal_at_the_crown_points_to_endless_holiday(cookie_player):
    cookie_player.sit_at(game_at(MAGIC, NEARLY_WON))
    cookie_player.move("left")
    for action in ("undo", "hint"):
        assert "Choose Endless Holiday to play on" in cookie_player.post(action).text


@pytest.mark.parametrize(("tokens", "marked"), [({}, True), (SPENT, False)])
def test_the_menu_marks_a_deadlock_that_a_token_could_rescue(cookie_player, tokens, marked):
    cookie_player.sit_at(game_at(MAGIC, NEARLY_LOST)._replace(**tokens))
    cookie_player.move("left")
    assert ("Magic In progress" in cookie_player.open("classic").text) == marked


def test_a_best_made_with_hints_says_so_until_one_without_beats_it():
    def lose(player, score, hints):
        player.sit_at(
            game_at(CLASSIC, NEARLY_LOST, score, score=Score(score))._replace(hints=hints)
        )
        player.move("left")
        return player.get("/ledger").text

    def bring(player, other):
        player.client.post("/transfer", data={"link": write_transfer(other.records, saved.SIGNER)})
        return player.get("/ledger").text

    phone, tablet = Player(), Player()
    assert "Classic 500 with hints" in lose(phone, 500, hints=2)
    assert "Classic 500 with hints" in lose(phone, 400, hints=0)
    assert "Classic 500 with hints" in bring(tablet, phone)
    assert "with hints" not in lose(tablet, 600, hints=0)
    assert "with hints" not in bring(phone, tablet)


def test_a_link_has_a_picture_a_title_and_a_line():
    player = Player(base_path="/games")
    code = player.client.post("/games/sprint/rooms", data={"name": '"><b>'}).location
    player.forget()
    for path, look, title, line in (
        ("/games/", "classic", "Classic · 2048", "Join equal tiles"),
        ("/games" + replay_path(uneven_game(WORKSHOP)), "christmas", "Review", "in 221 moves"),
        (code, "christmas", "Race room", "Come and race"),
    ):
        page = player.get(path, follow_redirects=True)
        previews = previews_in(page)
        assert (title in previews["title"], line in previews["description"]) == (True, True)
        assert re.fullmatch(rf"http://localhost/games/\S+/preview-{look}.png", previews["image"])
        assert player.client.get(previews["image"]).data.startswith(b"\x89PNG")
        assert '"><b>' not in page.html.partition("</head>")[0]
