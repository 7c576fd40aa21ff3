"""Reading records whose signature fails. Anyone could have written them.

Only known entries are taken, and only within limits that no real play reaches.
"""

import re
from collections.abc import Callable, Container, Mapping
from typing import TypeVar

from game.coach.habits import Habit
from game.rules.devices import MOST_NAMES, DeviceTotals, devices_merged
from game.rules.learn import NO_HABIT, RECENT_LESSONS
from game.rules.modes import FREE, MODES, SOLO_MODES
from game.rules.position import LARGEST_FIGURE
from game.rules.racer_names import LONGEST_NAME, clean_name
from game.rules.results import LEDGER_LINES, SHARED, Result, bests_of, totals_name
from game.rules.room import MOST_RACERS, TREASURES
from game.rules.totals import Totals
from game.web.saved.entries import Entries
from game.web.saved.notation import require
from game.web.saved.records.format import RecordsReader
from game.web.saved.records.model import Records
from game.web.saved.records.preferences import PREFERENCES
from game.web.saved.signing import entries_in

LONGEST_COOKIE = 4096  # Browsers store no more.
MOST_DEVICES = 100
# These limits leave enough digits in the saved form to add the player's own totals.
LARGEST_COUNT = 16**6
LARGEST_SCORE = 16**11
LARGEST_SUM_OF_TILES = 16**9
LAST_MINUTE = 16**7

_BESTS = bests_of(SOLO_MODES.values())
_TOTALS = {totals_name(mode, size) for mode in SOLO_MODES.values() for size in mode.sizes}
_ID = re.compile("[0-9a-f]{1,8}")

Value = TypeVar("Value")


def read_untrusted_cookie(value: str) -> Records:
    """Read records without checking the signature. Raises ValueError if there are none to read."""
    require(len(value) <= LONGEST_COOKIE)
    records = read_untrusted(entries_in(value))
    require(records != Records())
    return records


def read_untrusted(entries: Entries) -> Records:
    """Raises ValueError if the entries aren't records. A part that is impossible is left out."""
    given = RecordsReader(entries).read()
    require(len(given.devices) <= MOST_DEVICES)
    return Records(
        bests=_only(given.bests, _BESTS, lambda score: score < LARGEST_SCORE),
        hinted_bests=given.hinted_bests.intersection(_BESTS, given.bests),
        devices=devices_merged((), list(filter(_is_possible_device, given.devices))),
        counting_since=given.counting_since if given.counting_since < LAST_MINUTE else 0,
        ledger=tuple(filter(_is_possible_line, given.ledger[:LEDGER_LINES])),
        chosen={
            name: value
            for name, value in given.chosen.items()
            if value in PREFERENCES.get(name, ())
        },
        device=_id(given.device),
        is_home_screen=given.is_home_screen,
        racer_name=given.racer_name if _is_a_name(given.racer_name) else "",
        sizes=_only(given.sizes, [FREE.name], lambda size: size in FREE.sizes),
        latest_game=_id(given.latest_game),
        new_best_game=_id(given.new_best_game),
        invited_after=_id(given.invited_after),
        seen=_only(given.seen, [*MODES, "room"], _id),
        counted=_only(
            given.counted, _TOTALS, lambda last: _id(last.game) and last.added.games == 1
        ),
        counted_stops=given.counted_stops if _are_possible_stops(given.counted_stops) else (),
        recounted=_only(given.recounted, _TOTALS, _id),
    )


def _only(
    values: Mapping[str, Value], names: Container[str], is_possible: Callable[[Value], object]
) -> dict[str, Value]:
    return {name: value for name, value in values.items() if name in names and is_possible(value)}


def _id(text: str) -> str:
    return text if _ID.fullmatch(text) else ""


def _is_possible_device(device: DeviceTotals) -> bool:
    stops, lessons = device.progress
    return (
        len(device.names) <= MOST_NAMES
        and all(map(_id, device.names))
        and device.version < LARGEST_SCORE
        and 0 < len(device.totals) == len(_only(device.totals, _TOTALS, _are_possible_totals))
        and _are_possible_stops(tuple(stops.items()))
        and len(lessons) <= RECENT_LESSONS
        and all(max(lesson) < LARGEST_COUNT for lesson in lessons)
    )


def _are_possible_totals(totals: Totals) -> bool:
    return totals.score < LARGEST_SCORE and all(
        games < LARGEST_COUNT and tile * games < LARGEST_SUM_OF_TILES
        for tile, games in totals.by_tile.items()
    )


def _are_possible_stops(stops: tuple[tuple[str, int], ...]) -> bool:
    return len(stops) == len(_only(dict(stops), [*Habit, NO_HABIT], lambda n: n < LARGEST_COUNT))


def _is_possible_line(line: Result) -> bool:
    figures = [line.tokens, line.hints, *(figure for each in line.standings for figure in each)]
    winner = line.winner or SHARED
    return (
        line.mode.in_ledger
        and not (line.stops or line.unwatched)
        and max(figures) <= LARGEST_FIGURE
        and line.place <= line.racers <= MOST_RACERS
        and (winner == SHARED or (winner.treasure in TREASURES and _is_a_name(winner.name)))
    )


def _is_a_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and text == clean_name(text)
