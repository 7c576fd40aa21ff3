"""Records survive a change of key, and a move to another installation."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.modes import CLASSIC, FREE, MAGIC, SOLO_MODES, WORKSHOP
from game.rules.results import best_name
from game.rules.totals import Totals
from game.web.saved.entries import deflate, write_entries
from game.web.saved.games.replay_link import checksum
from game.web.saved.notation import write_totals
from game.web.saved.records.format import write_records
from game.web.saved.records.untrusted import MOST_DEVICES, read_untrusted
from game.web.saved.signing import Signer
from tests import saved
from tests.boards import NEARLY_WON
from tests.largest import largest_cookies
from tests.released.test_formats import FIXTURES
from tests.servers import ROOT
from tests.web.client import HTMX, Answer, Player
from tests.web.test_cookies import mutations
from tests.web.test_devices import OF_DEVICES, household, link_of
from tests.web.test_keep import STORED
from tests.web.test_totals import accept, finish

ASKED = 'data-notice="unverified-records"'
NEW_KEY = "the key of a new volume"
VERSION_1_1 = json.loads((ROOT / "tests/released/formats/progress-1.json").read_text())
LARGEST = largest_cookies(in_rooms=True)[saved.RECORDS]


def restarted(player, key=NEW_KEY, **settings):
    """The same browser, at a server with that key."""
    return Player(secret_key=key, **settings).hold(player.cookies)


def play(player, mode, seed):
    """A whole game, dealt by this server. Returns its score."""
    player.open(mode.name)
    player.post("new-game", seed=seed, confirm="yes")
    while player.seen["status"] == "playing":
        player.post("move", directions="ldru" * 60)
    return int(player.seen["score"])


def answer(player, confirm):
    response = player.client.post("/ledger/recover", data={"confirm": confirm})
    assert response.status_code == 303
    return player.get(response.location, follow_redirects=True)


@pytest.fixture
def veteran(cookie_player):
    finish(cookie_player, CLASSIC, 50_000, 1)
    finish(cookie_player, MAGIC, 700, 2)
    cookie_player.prefer(theme="dark", speed="fast")
    return cookie_player


def test_no_request_writes_over_them_and_every_page_and_fragment_asks(veteran):
    player, before = restarted(veteran), veteran.cookies[saved.RECORDS]
    play(player, CLASSIC, 5)
    player.prefer(theme="light", keep="no")
    player.open("free")
    pages = [
        player.post("new-game", size="5"),
        player.post("undo"),
        accept(player, link_of(veteran)),
    ]
    room = player.client.post("/sprint/rooms", data={"name": "Al"}).location
    paths = ("/?from=home-screen", "/sprint", "/rules", "/settings", "/nowhere", "/transfer", room)
    pages += [player.get(path, headers=headers) for path in paths for headers in ({}, HTMX)]
    assert [page.html.count(ASKED) for page in pages] == [1] * len(pages)
    assert player.cookies[saved.RECORDS] == before


def test_yes_adds_them_to_all_that_was_played_meanwhile(veteran):
    player = restarted(veteran)
    scores = [play(player, CLASSIC, seed) for seed in (5, 6)]
    player.prefer(theme="light")
    assert (player.open()["best"], player.seen.attribute("data-speed")) == (
        str(max(scores)),
        "normal",
    )
    assert "Classic 50,000 Magic 700 Finished games: 2" in player.get("/ledger/recover").text
    page = answer(player, "yes")
    assert ("Your records are back" in page.text, ASKED in page.html) == (True, False)
    assert (page.attribute("data-theme"), page.attribute("data-speed")) == ("light", "fast")
    assert (
        f"Classic Games 3 Wins 0 Average score {round((50_000 + sum(scores)) / 3):,}" in page.text
    )
    assert (player.open()["best"], player.open("magic")["best"]) == ("50000", "700")
    assert [name for name in player.cookies if saved.RECORDS in name] == [saved.RECORDS]


def test_no_starts_afresh_with_what_was_played_meanwhile(veteran):
    player = restarted(veteran)
    score = play(player, CLASSIC, 5)
    page = answer(player, "no")
    assert (ASKED in page.html, "Magic Games" in page.text) == (False, False)
    assert (player.open()["best"], "Classic Games 1 " in page.text) == (str(score), True)


def test_anything_but_yes_or_no_settles_nothing(veteran):
    player = restarted(veteran)
    assert "No deletes them for good" in answer(player, "").text
    assert player.client.post("/ledger/recover", data={"confirm": "maybe"}).status_code == 400
    assert ASKED in player.open().html
    assert "Classic Games 1 " in answer(veteran, "no").text


def test_with_the_old_key_back_they_are_there_and_the_rest_can_be_added(veteran):
    mistaken = restarted(veteran)
    play(mistaken, CLASSIC, 5)
    player = restarted(mistaken, saved.KEY)
    assert (player.open()["best"], player.seen.attribute("data-theme")) == ("50000", "dark")
    assert "Classic Games 2 " in answer(player, "yes").text


def test_a_host_who_accepts_both_keys_settles_it_for_everyone(veteran):
    mistaken = restarted(veteran)
    play(mistaken, CLASSIC, 5)
    player = restarted(mistaken, old_secret_keys=(saved.KEY,))
    player.open()
    page = restarted(player).get("/ledger")
    assert ("Classic Games 2 " in page.text, ASKED in page.html) == (True, False)


def test_one_answer_covers_key_after_key(veteran):
    player = veteran
    for seed in (5, 6, 7, 8):
        player = restarted(player, f"{NEW_KEY} {seed}")
        play(player, CLASSIC, seed)
        play(player, CLASSIC, 10 + seed)
    assert "Classic Games 9 " in answer(player, "yes").text


def test_a_game_that_goes_on_between_two_installations_counts_once(cookie_player):
    finish(cookie_player, WORKSHOP, 20_000, 1, NEARLY_WON)
    answer(other := restarted(cookie_player), "yes")
    player = restarted(other, saved.KEY)
    player.open("workshop")
    player.post("continue")
    play(player, WORKSHOP, 5)
    assert "Workshop Games 2 Wins 1 " in answer(player, "yes").text


def test_keep_stays_off_meanwhile(veteran):
    veteran.prefer(keep="no")
    player = restarted(veteran)
    assert "Max-Age" not in player.open().cookies[saved.cookie_name("classic")]


@pytest.mark.server
def test_games_in_redis_outlive_the_key_and_count_once(redis_url):
    veteran = Player(redis_url=redis_url)
    finish(veteran, FREE, 30_000, 1, NEARLY_WON)
    play(veteran, CLASSIC, 2)
    player = restarted(veteran, redis_url=redis_url)
    play(player, CLASSIC, 3)
    player.open("free")
    score = int(player.play(5)["score"])
    page = answer(player, "yes")
    assert "Classic Games 2 " in page.text
    assert f"Free play 4×4 {score:,}" in page.text
    assert "Free play 4×4 Games 1 " in page.text


@pytest.mark.parametrize(
    "cookie",
    [
        *(stored["records cookie"] for stored in FIXTURES),
        VERSION_1_1["cookies"][saved.RECORDS],
        OF_DEVICES["cookies"][saved.RECORDS],
        STORED["deflated records"],
        LARGEST,
        saved.cookie_of(household(7)),
    ],
    ids=range(7),
)
def test_records_of_every_release_and_size_come_back_whole(cookie):
    pages = []
    for player in (Player(), Player(secret_key=NEW_KEY)):
        answer(player.hold({saved.RECORDS: cookie}), "yes")
        pages.append([sorted(player.get(path).html.split()) for path in ("/ledger", "/settings")])
        pages[-1].append(player.open("free")["size"])
    assert pages[0] == pages[1]


@pytest.mark.parametrize(
    "link", [each["transfer link"] for each in (VERSION_1_1, OF_DEVICES, STORED)], ids=range(3)
)
def test_a_link_from_another_installation_is_asked_about_and_brings_as_much(link):
    own, other = Player(), Player(secret_key=NEW_KEY)
    questions = [
        each.get(f"/transfer/?link={link}", follow_redirects=True) for each in (own, other)
    ]
    assert [(ASKED in page.html, page.cookies) for page in questions] == [(False, {}), (True, {})]
    assert accept(own, link).text == accept(other, link).text
    assert "Nothing new in this link" in other.get(f"/transfer/{link}").text


def forged_link(entries):
    body = f"1~{deflate(write_entries(entries))}.forged"
    return f"{body}~{checksum(body)}"


@given(
    mutations(saved.opened(saved.RECORDS, LARGEST))
    | mutations(saved.opened(saved.RECORDS, STORED["deflated records"]))
    | mutations(saved.opened(saved.RECORDS, FIXTURES[0]["records cookie"]))
)
def test_forged_records_never_give_a_500_or_damage(cookie_site, entries):
    cookie_site.forget()
    cookie_site.hold({saved.RECORDS: Signer([NEW_KEY]).dumps("records", entries)})
    pages = [cookie_site.get("/ledger/recover"), answer(cookie_site, "yes"), cookie_site.open()]
    assert [(page.status, "couldn’t be read" in page.text) for page in pages] == [(200, False)] * 3


@pytest.mark.parametrize(
    "entry",
    [
        ("since", "f" * 16),
        ("best.classic", "f" * 16),
        ("totals.ab", "1~classic.ffffffffffffffff.71"),
        ("totals.ab", "1~classic.1.7ffffffffff"),
        ('totals.a";b', "1~classic.1.71"),
        ("totals.ab", "1~unknown.1.71"),
        ("totals.ab", "1~stops.unknown-1"),
        ("ledger", "sprint.790aa54e.1.p1.r2.s70-1-1.n01"),
        ("ledger", "sprint.790aa54e.1.p1.r2.s70-1-1.n20" + "QUFB" * 6),
        ("name", "4oCuQQ"),
        ("pref.theme", "<b>"),
        ("device", "a~b"),
        ("unknown", "x"),
    ],
    ids=str,
)
def test_what_no_game_could_have_written_is_left_out(entry):
    records = read_untrusted(dict([("v", "2"), ("best.magic", "5"), entry]))
    assert write_records(records) == {"v": "2", "best.magic": "5", "day": "0"}


@pytest.mark.parametrize(
    "entries",
    [
        {"v": "2", "name": "A" * 10**6},
        {"v": "2"} | {f"totals.{each:x}": "1~classic.1.71" for each in range(MOST_DEVICES + 1)},
        {"v": "3"},
    ],
    ids=["inflates to a megabyte", "too many devices", "unknown version"],
)
def test_a_link_past_the_limits_is_refused(veteran, entries):
    refused = accept(veteran, forged_link(entries))
    assert (refused.status, refused.cookies, "altered" in refused.text) == (400, {}, True)


@given(st.integers(0, 9))
def test_forged_links_cannot_outgrow_the_cookie(cookie_site, seed):
    dice, player = random.Random(seed), cookie_site
    player.forget()
    player.hold({saved.RECORDS: LARGEST})
    for mode in SOLO_MODES.values():
        for size in mode.sizes:
            most = {1 << power: min(16**6, 16**9 >> power) for power in range(1, 36)}
            by_tile = {tile: dice.randrange(games // 2, games) for tile, games in most.items()}
            sums = write_totals(Totals(by_tile, dice.getrandbits(44)))
            totals = f"1~{best_name(mode, False, size)}.{sums}"
            link = forged_link({"v": "2", f"totals.{dice.getrandbits(24):x}": totals})
            sent = Answer(player.client.post("/transfer", data={"link": link})).cookies
            assert len("".join(sent.values())) <= 3_000
    assert player.records.totals(CLASSIC).games >= saved.records_in(LARGEST).totals(CLASSIC).games
