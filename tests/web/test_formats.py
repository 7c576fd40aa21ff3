"""What players have stored must open in every later release. Add fixtures; never edit one."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import race, results, solo, tokens
from game.rules.modes import SOLO_MODES, SPRINT
from game.rules.new_tiles import HEAD_STARTS
from game.rules.position import Position
from game.rules.scoring import Score
from game.web.saved import text
from game.web.saved.games import Slot, read_slot, write_slot
from game.web.saved.redis_store import KEY_PREFIX
from tests import saved
from tests.boards import accepted, boards, cells, directions, seeds
from tests.web.client import CHRISTMAS_EVE

FIXTURES = [
    json.loads(path.read_text())
    for path in sorted(Path(__file__).with_name("formats").glob("?.json"))
]
each_version = pytest.mark.parametrize(
    "stored", FIXTURES, ids=lambda stored: f"v{stored['version']}"
)


def shown(answer):
    return [
        [each[name] for name in ("board", "score", "moves", "status", "turn")]
        for each in answer.boards
    ]


@each_version
def test_stored_games_open_and_play_on(player, stored):
    if player.redis:
        player.redis.set(f"{KEY_PREFIX}stored", stored["redis session"])
    player.client.set_cookie(saved.GAMES, "stored" if player.redis else stored["games cookie"])
    for mode, (before, action, fields, after) in stored["games"].items():
        assert shown(player.open(mode)) == before
        answer = player.post(action, **fields)
        assert shown(answer) == after


@each_version
def test_stored_records_open(cookie_player, stored):
    cookie_player.client.set_cookie(saved.RECORDS, stored["records cookie"])
    page = cookie_player.get("/ledger")
    assert all(line in page.text for line in stored["ledger"])
    assert {name: page.attribute(f"data-{name}") for name in stored["preferences"]} == stored[
        "preferences"
    ]


@each_version
def test_stored_replay_links_open(cookie_player, stored):
    for link, end in stored["replay links"].items():
        assert shown(cookie_player.get(link)) == end


numbers = st.integers(0, 10**9)
scores = st.tuples(*[numbers] * 6).map(Score._make)
positions = st.tuples(boards, scores, numbers, st.integers(0, 8)).map(lambda each: Position(*each))


@given(
    st.sampled_from(list(SOLO_MODES.values())),
    seeds,
    positions,
    cells,
    st.lists(directions, max_size=9),
)
def test_a_game_round_trips(mode, seed, position, cell, ways):
    game = solo.game_from(mode, seed, position)._replace(head_start=mode.head_starts[-1])
    game = accepted(tokens.freeze, game, cell) or game
    for way in ways:
        game, _ = solo.move(accepted(solo.take_hint, game) or game, way)
        slot = Slot(game, "0badf00d", results.game_result(game, CHRISTMAS_EVE))
        assert read_slot(write_slot(slot), mode) == slot


@given(
    seeds,
    st.tuples(positions, positions),
    st.tuples(*[st.sampled_from(HEAD_STARTS)] * 2),
    st.sampled_from(race.Phase),
)
def test_a_race_round_trips(seed, both, head_starts, phase):
    current = race.Race(seed, CHRISTMAS_EVE, both, head_starts, phase, 7)
    slot = Slot(current, owed=results.race_result(current, CHRISTMAS_EVE))
    assert read_slot(write_slot(slot), SPRINT) == slot


@given(
    st.text() | st.text("0123f.~:w", max_size=60), st.sampled_from([*SOLO_MODES.values(), SPRINT])
)
def test_rubbish_is_refused_as_a_value_error(rubbish, mode):
    for reader in (read_slot, text.read_history, lambda part, _: text.read_result(part)):
        with pytest.raises(ValueError):  # noqa: PT011
            reader(rubbish, mode)
