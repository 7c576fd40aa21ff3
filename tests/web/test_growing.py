"""A new mode or preference is a line in a table, and costs nobody what they have saved."""

import pytest

from game.rules import solo
from game.rules.modes import CLASSIC, MODES, SOLO_MODES, WORKSHOP, Mode
from game.rules.scoring import classic_scoring
from game.rules.tokens import FREEZE, SWAP
from game.web.saved.records.preferences import PREFERENCES
from tests import saved
from tests.boards import NEARLY_LOST, game_at
from tests.released.test_formats import each_version, hold_games, shown
from tests.web.client import Player, as_named_today, preferences_today

# It shares its initial with Magic, and comes first in the tables.
MINI = Mode(
    "mini",
    look="classic",
    scoring=classic_scoring,
    head_starts=(0, 16),
    undo_depth=5,
    undos=5,
    reviewed=True,
    goal=32,
)


@pytest.fixture
def add():
    """Puts entries at the front of the product's tables for one test."""
    tables = (MODES, SOLO_MODES, PREFERENCES)
    originals = [dict(table) for table in tables]

    def adding(*modes, **preferences):
        by_name = {mode.name: mode for mode in modes}
        for table, original, new in zip(
            tables, originals, (by_name, by_name, preferences), strict=True
        ):
            table.clear()
            table.update(new | original)

    yield adding
    adding()


@each_version
def test_a_fifth_mode_and_a_new_preference_leave_the_records_intact(add, stored):
    add(MINI, scent=("off", "on"))
    player = hold_games(Player(), stored).hold({saved.RECORDS: stored["records cookie"]})

    assert 'href="/mini"' in player.get("/rules").html
    assert player.open("mini").attribute("data-scent") == "off"
    assert player.post("new-game", head_start=16).tiles[12] == 16
    assert '<i class="v32">32</i></span>' in player.play(2).html
    assert "Undo ×4" in player.post("undo").text
    assert player.post("hint").attribute("data-hint")
    player.hold(saved.game_cookies(solo.new_game(MINI, seed=1))).open("mini")
    won = player.play(500)
    assert (won["status"], max(won.tiles), won["best"]) == ("won", 32, won["score"])
    assert "You win! You made 32!" in won.text
    assert shown(player.get(won.replay_link))[0][:4] == shown(won)[0][:4]
    assert player.prefer(scent="on").status == 204

    ledger = player.get("/ledger")
    assert all(
        as_named_today(line).removeprefix("Best scores ") in ledger.text
        for line in stored["ledger"]
    )
    assert f"Mini {won['score']}" in ledger.text
    assert "Mini: won" in ledger.text
    assert all(shown(player.open(mode)) == game[0] for mode, game in stored["games"].items())
    preferences = preferences_today(stored) | {"scent": "on"}
    assert {name: ledger.attribute(f"data-{name}") for name in preferences} == preferences


def test_a_release_without_them_keeps_what_a_later_one_saved(add):
    add(MINI, scent=("off", "on"))
    later = Player()
    later.sit_at(game_at(MINI, "16 16"))
    won = later.move("left")
    later.prefer(scent="on")

    add()
    earlier = Player().hold({**later.cookies, **saved.game_cookies(game_at(WORKSHOP, NEARLY_LOST))})
    assert "couldn’t be read" not in earlier.open("workshop").text
    earlier.move("left")
    earlier.prefer(theme="dark", keep="yes")
    assert earlier.get("/ledger").text.count("Rating") == 1

    add(MINI, scent=("off", "on"))
    page = later.hold(earlier.cookies).open("mini")
    assert (page["turn"], page["best"], page.attribute("data-scent")) == (won["turn"], "32", "on")
    assert [line.mode.name for line in later.records.ledger] == ["workshop", "mini"]


def test_unknown_entries_and_fields_are_kept(player):
    line = "magic.790aa54e.1c94a90.p2.s77-6e1-95"
    unknown = {"total.classic": "5.2", "pref.theme": "sepia", "ledger": line}
    player.hold({saved.RECORDS: saved.SIGNER.dumps("records", {"v": "2", **unknown})})
    game = game_at(WORKSHOP, NEARLY_LOST)
    assert player.sit_at(game).attribute("data-theme") == "system"
    player.move("left")
    entries = saved.opened(saved.RECORDS, player.cookies[saved.RECORDS])
    assert (entries["total.classic"], entries["pref.theme"]) == ("5.2", "sepia")
    assert entries["ledger"].split("~")[1:] == [line]


def test_an_unknown_entry_of_a_game_lasts_as_long_as_that_game(cookie_player):
    name, entries = saved.cookie_name("classic"), saved.entries_of(game_at(CLASSIC, ". 2"))
    cookie_player.store_games({"classic": {**entries["classic"], "mood": "merry"}})
    cookie_player.open()
    assert "mood=merry" in cookie_player.move("left").cookies[name]
    assert "mood" not in cookie_player.post("new-game").cookies[name]


@pytest.mark.parametrize(
    ("mode", "buttons"),
    [
        (Mode("odd", undos=5, undo_depth=5), ["undo"]),
        (Mode("odd", tokens={SWAP: 1}, look="classic"), ["swap"]),
        (Mode("odd", tokens={FREEZE: 1}, undos=None, undo_depth=2), ["undo", "freeze"]),
        (Mode("odd", head_starts=(64,)), []),
    ],
)
def test_a_mode_shows_the_buttons_of_what_it_has(add, mode, buttons):
    add(mode)
    player = Player()
    page = player.open("odd")
    assert [each for each in ("undo", "freeze", "swap") if f'id="{each}"' in page.html] == buttons
    assert ("tokens.css" in page.html) == bool(mode.tokens)
    assert player.post("new-game").status == 200


@pytest.mark.parametrize("mode", [Mode("Two words"), Mode("odd", look="easter")])
def test_a_mode_that_the_pages_cannot_serve_stops_the_start(add, mode):
    add(mode)
    with pytest.raises(ValueError, match=mode.name):
        Player()
