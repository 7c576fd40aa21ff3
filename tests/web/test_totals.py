"""Totals, and taking the records to another device."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import results
from game.rules.modes import CLASSIC, MAGIC, SOLO_MODES, WORKSHOP
from game.rules.scoring import Score
from game.rules.totals import Totals
from game.web.saved.games.replay_link import BadLinkError, checksum
from game.web.saved.notation import read_totals, write_totals
from game.web.saved.records.format import RecordsReader
from game.web.saved.records.transfer import (
    LONGEST,
    is_signed_here,
    link_in,
    read_transfer,
    with_transfer,
    write_transfer,
)
from tests import saved
from tests.boards import NEARLY_LOST, NEARLY_WON, game_at
from tests.largest import largest_cookies
from tests.servers import ROOT
from tests.web.client import CHRISTMAS_EVE, DAY, Answer, Player, as_named_today

STORED = json.loads((ROOT / "tests/released/formats/progress-1.json").read_text())


def finish(player, mode, score, seed, text=NEARLY_LOST):
    player.sit_at(game_at(mode, text, seed, score=Score(score)))
    return player.move("left", anyway="yes")


def records_of(*games, **preferences):
    """Each game is a mode, a seed and a score. Later seeds finished later."""
    lines = [
        results.game_result(
            game_at(mode, "64", seed, score=Score(score)), CHRISTMAS_EVE + seed * DAY
        )
        for mode, seed, score in games
    ]
    return saved.records_in(saved.records_cookie(*lines, **preferences))


def carry(source, target):
    """The target's records, once it has taken in the source's link."""
    return with_transfer(target, read_transfer(write_transfer(source, saved.SIGNER), saved.SIGNER))


def accept(player, link):
    return Answer(player.client.post("/transfer", data={"link": link}, follow_redirects=True))


@pytest.mark.parametrize("mode", SOLO_MODES.values(), ids=SOLO_MODES)
def test_every_solo_mode_has_totals(cookie_player, mode):
    assert "Finish a game to start" in cookie_player.get("/ledger").text
    ends = [finish(cookie_player, mode, 100 * seed, seed) for seed in (1, 2)]
    ends.append(finish(cookie_player, mode, 300, 3, NEARLY_WON))
    average = round(sum(int(end["score"]) for end in ends) / 3)
    ledger = cookie_player.get("/ledger").text
    wins = "" if mode.open_ended else "Wins 1 "
    assert f"Games 3 {wins}Average score {average:,} Games by highest tile 2048 1 128 2" in ledger
    assert "Counting since 24 Dec 2026" in ledger


def test_a_game_counts_once_however_often_it_ends(player):
    finish(player, CLASSIC, 500, 1)
    finish(player, CLASSIC, 100, 2)
    player.post("undo")
    player.clock.now += DAY
    player.move("down")
    end = player.play(10_000)
    player.open()
    totals = player.records.totals(CLASSIC)
    assert (totals.games, totals.score) == (2, 500 + int(end["score"]))


def test_a_crown_and_its_endless_run_are_one_win(cookie_player):
    finish(cookie_player, WORKSHOP, 0, 1, NEARLY_WON)
    cookie_player.post("continue")
    end = cookie_player.play(10_000)
    assert cookie_player.records.totals(WORKSHOP) == ({2048: 1}, int(end["score"]))


def test_a_game_that_ended_before_there_were_totals_is_not_said_to_be_in_them(cookie_player):
    finish(cookie_player, CLASSIC, 500, 1)
    entries = saved.opened(saved.RECORDS, cookie_player.cookies[saved.RECORDS])
    old = {name: text for name, text in entries.items() if name.startswith(("v", "best", "seen"))}
    page = cookie_player.hold({saved.RECORDS: saved.SIGNER.dumps("records", old)}).open()
    assert "Recorded" not in page.text
    assert cookie_player.records.totals(CLASSIC).games == 0


def test_damaged_totals_cost_only_themselves(cookie_player):
    entries = {"v": "2", "tally.classic": "5.x", "tally.magic": "a.72", "best.classic": "7"}
    ledger = cookie_player.hold({saved.RECORDS: saved.SIGNER.dumps("records", entries)}).get(
        "/ledger"
    )
    assert "couldn’t be read" in ledger.text
    assert "Classic 7" in ledger.text
    assert "Magic Games 2 Wins 0 Average score 5" in ledger.text


tiles = st.integers(1, 30).map(lambda power: 1 << power)


@given(
    st.builds(
        Totals, st.dictionaries(tiles, st.integers(1, 10**9), min_size=1), st.integers(0, 10**15)
    )
)
def test_totals_round_trip(totals):
    assert read_totals(write_totals(totals)) == totals


@given(st.text("01az.-", max_size=8))
def test_other_text_is_totals_with_games_or_refused(text):
    assert (
        RecordsReader({"v": "2", "tally.classic": text}).read().totals(CLASSIC).games > 0
    ) == bool(re.fullmatch(r"[01a]+(\.[1az][1a][01a]*)+", text))


def test_the_link_asks_then_carries_everything_once(player):
    finish(player, WORKSHOP, 900, 1)
    finish(player, CLASSIC, 500, 2)
    player.prefer(theme="dark", keep="no")
    path = player.get("/transfer").attribute("data-address").removeprefix("http://localhost")
    assert "Nothing new" in player.get(path).text

    player.forget()
    finish(player, CLASSIC, 700, 3)
    asked = player.get(f"{path}.")
    assert ("Add these records" in asked.text, asked.cookies) == (True, {})
    ledger = accept(player, path.removeprefix("/transfer/"))
    assert "are here now" in ledger.text
    assert "Classic 700 Workshop 900" in ledger.text
    assert "Classic Games 2 Wins 0 Average score 600" in ledger.text
    assert "Workshop: deadlock" in ledger.text
    assert (ledger.attribute("data-theme"), ledger.attribute("data-keep")) == ("dark", "yes")

    player.get("/rules")
    before = player.cookies
    assert "Nothing new" in player.get(path).text
    accept(player, path.removeprefix("/transfer/"))
    assert player.cookies == before


def test_no_game_counts_twice_on_the_way_back_or_through_a_later_link():
    first, second = records_of((CLASSIC, 1, 10), (CLASSIC, 2, 20)), records_of((CLASSIC, 3, 40))
    second = carry(first, second)
    first = carry(second, first)
    assert first.totals(CLASSIC) == second.totals(CLASSIC) == ({64: 3}, 70)
    later = results.game_result(game_at(CLASSIC, "64", 4, score=Score(80)), CHRISTMAS_EVE)
    first = first.with_result(later)
    second = carry(first, second)
    assert second.totals(CLASSIC) == ({64: 4}, 150)
    assert carry(second, first) == first


games = st.lists(
    st.tuples(st.sampled_from([CLASSIC, MAGIC]), st.integers(0, 99), st.integers(1, 999)),
    max_size=14,
    unique_by=lambda game: game[1],
)


@given(games, st.integers(0, 14))
def test_two_browsers_records_merge_into_what_one_would_hold(played, split):
    played = sorted(played, key=lambda game: game[1])
    ours, whole = records_of(*played[:split:2]), records_of(*played)
    ours = carry(records_of(*(game for game in played if game not in played[:split:2])), ours)
    for mode in (CLASSIC, MAGIC):
        assert (ours.best(mode.name), ours.totals(mode)) == (
            whole.best(mode.name),
            whole.totals(mode),
        )
    assert (ours.ledger, ours.counting_since) == (whole.ledger, whole.counting_since)


LINK = write_transfer(records_of((MAGIC, 1, 500), theme="dark"), saved.SIGNER)
_NEWER = saved.SIGNER.sign("transfer", "2~anything")


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("1~", "cut off"),
        (LINK[:-12], "cut off"),
        (LINK[:9] + "é" + LINK[10:], "altered"),
        (LINK + "A" * LONGEST, "too long"),
        (f"1~rubbish.x~{checksum('1~rubbish.x')}", "altered"),
        (f"{_NEWER}~{checksum(_NEWER)}", "newer version"),
    ],
    ids=range(6),
)
def test_a_bad_link_gets_a_clear_400_and_costs_nothing(cookie_player, link, reason):
    finish(cookie_player, CLASSIC, 500, 1)
    for answer in (cookie_player.get(f"/transfer/{link}"), accept(cookie_player, link)):
        assert (answer.status, answer.cookies) == (400, {})
        assert reason in answer.text


@given(st.integers(0, len(LINK) - 10), st.text(max_size=2))
def test_a_link_that_was_altered_with_care_is_refused_or_known_as_unverified(at, text):
    body = LINK[:at] + text + LINK[at + 1 : -9]
    link = f"{body}~{checksum(body)}"
    with suppress(BadLinkError):
        read_transfer(link, saved.SIGNER)
    assert is_signed_here(link, saved.SIGNER) == (link == LINK)


def paste(player, text):
    return player.get("/transfer/", query_string={"link": text}, follow_redirects=True)


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"  https://games.example:2048/2048/transfer/{LINK}\r\n",
        f"Here are my 2 records: <HTTP://GAME.TEST/transfer/{LINK}>. See you",
        f"\ufeff{LINK[:40]}\n {LINK[40:70]}\u200b{LINK[70:]}\u00a0",
        LINK.replace("~", "%7E"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in LINK),
    ],
    ids=range(6),
)
def test_a_pasted_link_is_read_however_a_message_has_dressed_it(cookie_player, text):
    assert f'name="link" value="{LINK}"' in paste(cookie_player, text).html


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"http://game.test/transfer/{LINK[:-30]}", "cut off"),
        (LINK.upper(), "altered"),
        ("http://game.test/replay/1~classic~b~0~<b>", "isn’t a transfer link"),
    ],
    ids=range(3),
)
def test_other_pasted_text_gets_the_cause_and_the_field_again(cookie_player, text, reason):
    answer = paste(cookie_player, text)
    assert (answer.status, answer.cookies) == (400, {})
    assert reason in answer.text
    assert 'id="pasted"' in answer.html


@given(st.text(), st.text())
def test_a_link_is_found_in_any_text_around_it(before, after):
    assert link_in(f"{before}/transfer/{LINK} {after}") == LINK


def test_the_largest_records_fit_a_link_and_its_qr_code(cookie_player):
    page = cookie_player.hold(largest_cookies()).get("/transfer")
    assert len(page.attribute("data-address")) < LONGEST * 0.8
    assert "QR code" in page.html


def test_a_link_survives_a_new_key():
    player = Player(secret_key="a new key for tests", old_secret_keys=(saved.KEY,))
    assert "Magic 500" in accept(player, LINK).text


def test_what_was_stored_opens(cookie_player):
    page = cookie_player.hold(STORED["cookies"]).open("practice")
    assert [page[name] for name in ("board", "score", "moves")] == STORED["practice"]
    assert cookie_player.post("new-game", confirm="yes")["board"] == STORED["origin"]
    totals = as_named_today(STORED["totals"])
    assert totals in cookie_player.get("/ledger").text
    cookie_player.forget()
    assert totals in accept(cookie_player, STORED["transfer link"]).text
