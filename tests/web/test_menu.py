"""The menu, and the pages that it leads to."""

import re

import pytest

from game.rules import race, solo
from game.rules.modes import CLASSIC, FREE, MAGIC, MODES, WORKSHOP, practice_of
from game.web.http.language import LANGUAGES
from tests import saved
from tests.boards import LEFT, NEARLY_LOST, NEARLY_WON, game_at
from tests.web.client import Answer


def marked(answer):
    return re.findall(r"<b>([^<]*)</b>\s*<mark>In progress", answer.html)


def link(answer, path):
    return re.search(rf' (?:href|action)="({path}[^"#]*)', answer.html)[1].replace("&amp;", "&")


def test_the_menu_marks_the_other_games_in_progress_and_writes_none_of_them(player):
    crowned, _ = solo.move(game_at(WORKSHOP, NEARLY_WON), LEFT)
    lost, _ = solo.move(game_at(FREE, NEARLY_LOST), LEFT)
    practice = game_at(practice_of(WORKSHOP), "2 4", moves=9)
    racing = race.new_race(1, player.clock.now)
    own = game_at(CLASSIC, "2 4", moves=3)
    page = player.sit_at(crowned, lost, solo.new_game(MAGIC, 1), practice, racing, own)
    assert marked(page) == ["Practice", "Workshop", "Race"]
    assert marked(player.get("/classic/offline")) == []
    player.clock.now += 2 * race.RACE_MS
    later = player.open("magic")
    assert (marked(later), later.cookies) == (["Classic", "Practice", "Workshop"], {})


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_reading_pages_wear_the_look_of_the_mode_that_led_there(cookie_player, mode):
    page = cookie_player.open(mode.name)
    for path in ("/rules", "/ledger", "/transfer", "/settings", "/ledger"):
        page = cookie_player.get(link(page, path))
        assert page.attribute("data-look") == mode.look, path
        assert f'class="back" href="/{mode.name}"' in page.html
    asked = Answer(cookie_player.client.post(link(page, "/ledger/erase"), follow_redirects=True))
    assert asked.attribute("data-look") == mode.look


@pytest.mark.parametrize("query", ["", "?mode=nothing", "?mode=%3Cb%3E&mode=magic"])
def test_with_no_mode_they_wear_the_default_modes(cookie_player, query):
    assert cookie_player.get(f"/rules{query}").attribute("data-look") == "classic"


@pytest.mark.parametrize(
    ("mode", "first", "last"), [("classic", "free", "workshop"), ("magic", "workshop", "free")]
)
def test_the_rulebook_opens_with_its_contents_and_the_players_own_edition(
    cookie_player, mode, first, last
):
    page = cookie_player.get(f"/rules?mode={mode}").html.partition("<main")[2]
    chapters = re.findall(r'<h2 id="(\w+)"', page.partition("</main>")[0])
    assert re.findall(r'href="#(\w+)"', page.partition("<h2")[0]) == [*chapters, "contents"]
    assert chapters.index(first) < chapters.index("strategy") < chapters.index(last)


def test_records_show_no_empty_card(cookie_player):
    assert "Best scores" not in cookie_player.get("/ledger").text
    cookie_player.sit_at(game_at(CLASSIC, NEARLY_WON))
    cookie_player.move("left")
    page = cookie_player.get("/ledger")
    assert "Best scores Classic 2,048" in page.text
    assert page.text.count("2,048") == 1
    assert '<section id="games" hidden>' in page.html


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bars_of_the_totals_have_a_width_that_browsers_can_read(cookie_player, language):
    cookie_player.sit_at(game_at(CLASSIC, NEARLY_WON))
    cookie_player.move("left")
    assert (
        'width="100.0%"' in cookie_player.get("/ledger", headers={"Accept-Language": language}).html
    )


def test_a_game_of_an_unknown_version_is_not_marked(cookie_player):
    entries = saved.entries_of(game_at(MAGIC, "2 4", moves=3))["magic"]
    cookie_player.store_games({"magic": {**entries, "v": "9"}})
    assert marked(cookie_player.get("/settings?mode=magic")) == []
    assert cookie_player.get("/settings?mode=magic").attribute("data-look") == "christmas"
