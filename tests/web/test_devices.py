"""Records that go between a household's devices add up to the games that were played."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import results
from game.rules.devices import DeviceTotals, progress_of
from game.rules.learn import Lesson, Progress
from game.rules.modes import CLASSIC, FREE, LEARN, MAGIC, SOLO_MODES, WORKSHOP
from game.rules.scoring import Score
from game.rules.totals import Totals
from game.web.saved.records.format import RecordsReader, write_records
from game.web.saved.records.merging import recovered
from game.web.saved.records.model import Records
from game.web.saved.records.transfer import read_transfer, with_transfer, write_transfer
from tests import saved
from tests.boards import game_at
from tests.largest import largest_cookies, most_bytes_of_cookies
from tests.servers import ROOT
from tests.web.client import CHRISTMAS_EVE, Player, as_named_today
from tests.web.test_totals import STORED, accept, carry, finish, records_of

DEVICES = range(3)
OF_DEVICES = json.loads((ROOT / "tests/released/formats/devices-1.json").read_text())


def link_of(player):
    return player.get("/transfer").attribute("data-address").rpartition("/")[2]


def by_cookie(records):
    return saved.records_in(saved.cookie_of(records))


def result_of(mode, seed, tile=64, score=10, **game):
    played = game_at(mode, str(tile), seed, score=Score(score))._replace(**game)
    return results.game_result(played, CHRISTMAS_EVE)._replace(unfinished=False)


device = st.sampled_from(DEVICES)
mode = st.sampled_from([CLASSIC, MAGIC, FREE, LEARN])
end = st.tuples(st.sampled_from([64, 128]), st.integers(1, 999))
events = st.lists(
    st.tuples(st.sampled_from(["finish", "undo and finish"]), device, mode, end)
    | st.tuples(st.sampled_from(["transfer", "repeat"]), device, device, st.integers(0, 99)),
    max_size=30,
)


@settings(max_examples=150)
@given(events, st.permutations(DEVICES))
def test_after_a_full_exchange_each_device_has_exactly_the_games_played(events, order):
    """The clock stands still, so nothing can lean on which result is dated later."""
    records, links, last, played = [Records() for _ in DEVICES], [], {}, {}
    bests = Counter()

    def take(link, target):
        theirs = read_transfer(link, saved.SIGNER)
        records[target] = by_cookie(with_transfer(records[target], theirs))

    def transfer(source, target):
        links.append(write_transfer(records[source], saved.SIGNER))
        take(links[-1], target)

    for step, (event, at, what, how) in enumerate(events):
        if event == "transfer":
            transfer(at, what)
        elif event == "repeat" and links:
            take(links[how % len(links)], at)
        elif event != "repeat":
            seed = last[at, what] = last.get((at, what), step) if "undo" in event else step
            stops = (("snake", how[1]),) * what.watched
            played[seed] = result_of(what, seed, *how, undos_used=step, stops=stops)
            records[at] = records[at].with_result(played[seed])
            bests[what] = max(bests[what], how[1])
    for pair in ((0, 1), (1, 2), (2, 0), (0, 1)):
        transfer(*(order[each] for each in pair))

    lines = {result for result in played.values() if result.mode is MAGIC}
    lessons = [result for result in played.values() if result.mode is LEARN]
    for each in records:
        for kind in (CLASSIC, MAGIC, FREE, LEARN):
            ends = [result.standings[0] for result in played.values() if result.mode is kind]
            assert each.totals(kind) == (Counter(e.tile for e in ends), sum(e.score for e in ends))
            assert each.best(results.best_name(kind, False)) == bests[kind] * (not kind.watched)
        assert set(each.ledger) <= lines
        assert len(each.ledger) == min(len(lines), results.LEDGER_LINES)
        assert progress_of(each.devices).stops.get("snake", 0) == sum(
            e.stops[0][1] for e in lessons
        )
        assert len(progress_of(each.devices).recent) == min(len(lessons), 10)


def test_two_devices_that_both_played_on_add_up_and_an_undone_game_counts_once():
    phone, tablet = Player(), Player()
    finish(phone, CLASSIC, 100, 1)
    accept(tablet, link_of(phone))
    finish(phone, CLASSIC, 200, 2)
    finish(tablet, CLASSIC, 400, 3)
    assert "left out" not in phone.get(f"/transfer/{link_of(tablet)}").text
    assert "Classic Games 3" in accept(phone, link_of(tablet)).text
    accept(tablet, link_of(phone))
    phone.open()
    phone.post("undo")
    phone.move("down")
    end = phone.play(10_000)
    accept(tablet, link_of(phone))
    for totals in (phone.records.totals(CLASSIC), tablet.records.totals(CLASSIC)):
        assert (totals.games, totals.score) == (3, 500 + int(end["score"]))


def test_a_home_screen_that_began_with_the_browsers_cookies_is_a_device_of_its_own():
    browser = Player()
    finish(browser, CLASSIC, 100, 1)
    home = Player().hold(browser.cookies)
    for seed in (2, 3):
        home.get("/?from=home-screen")
        finish(home, CLASSIC, 200, seed)
    finish(browser, CLASSIC, 400, 4)
    accept(home, link_of(browser))
    accept(browser, link_of(home))
    assert browser.records.totals(CLASSIC) == home.records.totals(CLASSIC) == ({128: 4}, 900)
    assert len(home.records.devices) == 2


def test_a_device_restored_from_a_backup_loses_no_count_and_is_exact_from_then_on():
    backup = records_of((CLASSIC, 1, 10))
    first = backup.with_result(result_of(CLASSIC, 3)).with_result(result_of(CLASSIC, 4))
    second = backup.with_result(result_of(CLASSIC, 2, 512))
    assert carry(first, backup).totals(CLASSIC).by_tile == {64: 3}

    player = Player().hold({saved.RECORDS: saved.cookie_of(second)})
    assert "are left out" in player.get(f"/transfer/{write_transfer(first, saved.SIGNER)}").text
    second = carry(first, second).with_result(result_of(CLASSIC, 5, 128))
    assert second.totals(CLASSIC).by_tile == {64: 1, 128: 1, 512: 1}
    assert carry(second, first).totals(CLASSIC).by_tile == {64: 3, 128: 1}


def test_games_are_exact_beside_an_old_sum_that_both_devices_share():
    phone, tablet = Player().hold(STORED["cookies"]), Player()
    accept(tablet, STORED["transfer link"])
    finish(phone, CLASSIC, 100, 5)
    finish(tablet, CLASSIC, 200, 6)
    accept(phone, link_of(tablet))
    accept(tablet, link_of(phone))
    accept(phone, STORED["transfer link"])
    for each in (phone, tablet):
        assert each.records.totals(CLASSIC) == ({64: 1, 128: 2, 256: 1}, 0x1264 + 300)


def test_a_crown_in_an_old_sum_that_goes_on_is_still_one_game():
    records = saved.records_in(STORED["cookies"][saved.RECORDS])
    records = records.with_result(result_of(WORKSHOP, 0, 4096, 70_000)._replace(game="75293c04"))
    assert by_cookie(records).totals(WORKSHOP) == ({4096: 1}, 70_000)


def busy_device(number):
    """About a thousand games in each mode and on each size of board."""
    dice = random.Random(number)
    totals = {
        results.best_name(mode, False, size): Totals(
            {1 << power: dice.randrange(16, 380) for power in range(7, 12)}, dice.randrange(10**7)
        )
        for mode in SOLO_MODES.values()
        for size in mode.sizes
    }
    lessons = tuple(Lesson(dice.randrange(999), dice.randrange(50)) for _ in range(10))
    progress = Progress({"corner": dice.randrange(9_999), "snake": dice.randrange(9_999)}, lessons)
    return DeviceTotals((f"{dice.getrandbits(24):06x}",), 29_000_000 + number, totals, progress)


def household(count):
    """With every best, a full ledger and a game that can still change in each of the totals."""
    records, dice = Records(), random.Random(0)
    for kind in [*SOLO_MODES.values(), *[MAGIC] * 8]:
        for size in kind.sizes:
            result = result_of(kind, dice.getrandbits(64), 512, dice.randrange(9_999))
            records = records.with_result(result._replace(size=size))
    records = replace(records, devices=())
    for number in range(count):
        records = by_cookie(recovered(records, Records(devices=(busy_device(number),))))
    return records


def test_three_devices_that_have_played_everything_stay_apart():
    assert len(household(3).devices) == 3


def test_records_that_outgrow_the_cookie_add_up_the_oldest_devices_and_lose_or_double_no_game():
    records, devices = household(7), list(map(busy_device, range(7)))
    games = sum(each.totals["classic"].games for each in devices)
    assert 1 < len(records.devices) < 7
    assert devices[-1] in records.devices
    for each in devices:
        assert carry(Records(devices=(each,)), records).totals(CLASSIC).games == games


def test_a_link_from_one_device_too_many_is_refused_and_changes_nothing():
    player = Player().hold({saved.RECORDS: saved.cookie_of(household(3))})
    link = write_transfer(Records(devices=(busy_device(3), busy_device(4))), saved.SIGNER)
    for refused in (player.get(f"/transfer/{link}"), accept(player, link)):
        assert (refused.status, refused.cookies) == (400, {})
        assert "no room for another device’s totals. Nothing was changed" in refused.text


@pytest.mark.parametrize("count", [3, 40])
def test_any_number_of_devices_keeps_to_the_cookies_budget(count):
    cookie = saved.cookie_of(household(count))
    answer, held = most_bytes_of_cookies(largest_cookies() | {saved.RECORDS: cookie})
    assert answer <= 3_000
    assert held <= 6_500


@given(st.lists(st.integers(0, 99), unique=True, max_size=3))
def test_records_round_trip(numbers):
    records = replace(household(0), devices=tuple(map(busy_device, numbers)))
    reader = RecordsReader(write_records(records))
    assert (reader.read(), reader.found_damage) == (records, False)


@given(st.text("0a1~.-", max_size=12))
def test_a_damaged_part_costs_only_itself(text):
    entries = {"v": "2", "totals.ab": f"5~classic.{text}~magic.a.72", "totals.cd": "3~magic.5.71"}
    assert by_cookie(RecordsReader(entries).read()).totals(MAGIC) == ({128: 3}, 15)


def test_what_was_stored_opens():
    player = Player().hold(OF_DEVICES["cookies"])
    # Its one game of Learn is too short to give a rate of stops.
    totals = as_named_today(OF_DEVICES["totals"].partition(" The coach’s stops")[0])
    assert totals in player.get("/ledger").text
    assert len(progress_of(player.records.devices).recent) == 1
    player.forget()
    assert totals in accept(player, OF_DEVICES["transfer link"]).text
    player.open("workshop")
    player.client.post("/workshop/restore", data={"copy": OF_DEVICES["copy"]})
    assert player.open("workshop")["board"] == OF_DEVICES["board"]


def test_two_games_from_one_seed_are_two_games(cookie_player):
    names = set()
    for mode in ("workshop", "workshop", "magic"):
        cookie_player.open(mode)
        cookie_player.post("new-game", seed="7", confirm="yes")
        names.add(cookie_player.play(10_000).finished["name"])
    assert cookie_player.records.totals(WORKSHOP).games == 2
    assert {line.game for line in cookie_player.records.ledger} == names
    assert len(names) == 3
