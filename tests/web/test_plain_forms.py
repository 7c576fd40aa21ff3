"""The page's own form, the settings page, and what an address may be believed about."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import solo
from game.rules.modes import CLASSIC, MAGIC
from game.web.playing.commands import GAME_ACTIONS
from game.web.text.notices import SENTENCES
from tests.boards import NEARLY_LOST, NEARLY_WON, THAWING, freeze, game_at
from tests.web.client import HTMX, Answer

RESCUABLE = solo.move(game_at(MAGIC, NEARLY_LOST), "left")[0]


def press(player, page, follow=True, **fields):
    """A button of that page, as a browser without scripts sends it."""
    hidden = dict(re.findall(r'name="(turn|tab)" value="([^"]+)"', page.html))
    address = re.search(r'id="move-form" method="post" action="([^"]+)"', page.html)[1]
    return Answer(player.client.post(address, data=hidden | fields, follow_redirects=follow))


def test_brisk_moves_from_one_page_all_count_until_another_page_is_shown(player):
    page = player.sit_at(game_at(CLASSIC, ". 2 4"))
    for direction in ("left", "down", "up"):
        press(player, page, follow=False, direction=direction)
    assert press(player, page, direction="right")["moves"] == "4"
    gone_back = press(player, page, direction="down")
    assert (gone_back["moves"], gone_back.attribute("data-notice")) == ("4", "stale")


def test_brisk_moves_go_on_after_another_button_but_never_in_somebody_elses_game(player):
    page = player.sit_at(game_at(CLASSIC, ". 2 4"))
    for button in ({"do": "hint"}, {"direction": "left"}, {"do": "undo"}, {"direction": "down"}):
        press(player, page, follow=False, **button)
    assert player.post("show", turn="")["moves"] == "2"
    player.post("new-game")
    assert press(player, page, direction="down").attribute("data-notice") == "stale"


def test_another_tab_and_a_token_get_no_such_lenience(player):
    page, other = player.sit_at(game_at(MAGIC, ". 2 4")), player.open("magic")
    press(player, page, follow=False, direction="left")
    for _ in range(2):
        assert "stale" in press(player, other, follow=False, direction="down").response.location
    page = press(player, player.open("magic"), direction="down")
    press(player, page, follow=False, do="undo")
    assert "Broom 2 left" in press(player, page, do="undo").text


@given(st.sampled_from(["", *GAME_ACTIONS]), st.text("?&=%cel019 ☃") | st.text())
def test_any_button_is_a_redirect_or_a_400(cookie_site, action, rest):
    answer = cookie_site.client.post("/magic/press", data={"do": action + rest, "tab": rest})
    assert answer.status_code in (303, 400)


@pytest.mark.parametrize("notice", list(SENTENCES))
@pytest.mark.parametrize("has_game", [True, False])
def test_a_notice_left_in_an_address_is_not_shown(cookie_player, notice, has_game):
    dealt = cookie_player.open() if has_game else None
    page = cookie_player.get(f"/classic?notice={notice}&at=1", follow_redirects=True)
    assert page.attribute("data-notice") is None
    assert page["turn"] == (dealt or cookie_player.open())["turn"]


def test_a_notice_is_shown_once(player):
    player.open()
    refused = player.post("undo", headers={})
    assert refused.attribute("data-notice") == "nothing-to-undo"
    assert player.get(refused.response.request.url).attribute("data-notice") is None


def test_only_an_erase_says_erased(cookie_player):
    erased = cookie_player.client.post("/ledger/erase", data={"confirm": "yes"}).location
    assert "are erased" in cookie_player.get(erased).text
    assert "erased" not in cookie_player.get(erased).html
    assert not cookie_player.cookies


@pytest.mark.parametrize("name", ["classic", "sprint", "rules", "ledger"])
def test_a_slip_in_an_address_leads_to_the_page(cookie_player, name):
    for typed in (f"/{name}/", f"/{name}//", f"/{name.title()}"):
        assert cookie_player.get(typed).response.location == f"/{name}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/analyse/", "/analyse"),
        ("/Analyse/?board=2+4", "/analyse?board=2+4"),
        ("/Transfer", "/transfer"),
        ("/transfer/", "/transfer"),
        ("/Room", "/room"),
        ("/ROOM/bcd 234", "/room/bcd%20234"),
        ("/Replay/1~aB", "/replay/1~aB"),
        ("/Nowhere/", None),
        ("/Classic/move", None),
    ],
)
def test_so_does_one_in_any_other_pages(cookie_player, typed, meant):
    assert cookie_player.get(typed).response.location == meant


@pytest.mark.parametrize("tail", [".", ")", "/", "%20", ").", "?step=1."])
def test_a_replay_link_opens_with_punctuation_after_it(cookie_player, tail):
    cookie_player.sit_at(game_at(CLASSIC, NEARLY_WON))
    link = cookie_player.move("left").replay_link
    page = cookie_player.get(link + tail)
    assert (page["status"], page.attribute("data-address")) == ("won", link)


def test_an_old_settings_page_changes_only_what_was_changed_on_it(player):
    player.open()
    shown = re.search(r'name="shown" value="([^"]+)"', player.get("/settings").html)[1]
    player.prefer(keep="no")
    form = {"shown": shown.replace("&amp;", "&"), "theme": "dark", "keep": "yes", "letters": "no"}
    player.client.post("/settings", data=form)
    assert [player.records.preference(name) for name in list(form)[1:]] == ["dark", "no", "no"]


def test_a_player_is_asked_about_a_deadlock_that_could_be_rescued_and_a_script_is_not(player):
    page = player.sit_at(RESCUABLE)
    asked = press(player, page, do="new-game")
    assert (asked["turn"], "A token could still rescue" in asked.text) == (page["turn"], True)
    assert player.post("new-game", confirm="ask").status == 409
    assert player.post("new-game")["moves"] == "0"


@pytest.mark.parametrize(("action", "fields"), [("hint", {}), ("show", {"choose": "freeze"})])
def test_a_deadlock_that_could_be_rescued_is_not_called_over(cookie_player, action, fields):
    cookie_player.sit_at(RESCUABLE)
    answer = cookie_player.post(action, **fields)
    assert answer.attribute("data-notice") == "game-over"
    assert "Only a Broom or a Swap" in answer.text
    assert "is over" not in answer.text


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_an_early_thaw_is_told_and_one_on_time_is_not(cookie_player, headers):
    cookie_player.sit_at(THAWING)
    assert "thawed early" in cookie_player.move("right", headers=headers).text
    cookie_player.sit_at(freeze(game_at(MAGIC, "2 4"), 0))
    told = [cookie_player.move(way, headers=headers).text for way in ("down", "up", "down")]
    assert "frozen" not in told[-1]
    assert not any("thawed" in text for text in told)


def test_the_head_starts_stay_until_the_first_move(cookie_player):
    cookie_player.sit_at(game_at(MAGIC, ". 2"))
    hinted = cookie_player.post("hint").text
    assert "head start" in hinted
    assert "Try " in hinted
    assert "head start" not in cookie_player.move("left").text
    assert "head start" in cookie_player.post("undo").text
