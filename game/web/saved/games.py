"""The games in the session: one part for each mode, read only when that mode is played."""

import re
from collections.abc import MutableMapping
from typing import Any, NamedTuple

from game.rules.modes import SPRINT, Mode
from game.rules.new_tiles import HEAD_STARTS
from game.rules.race import Phase, Race
from game.rules.results import Result
from game.rules.solo import Game
from game.web.saved import text
from game.web.saved.text import NUMBER, SEED, require

VERSION = "1"

_GAME_NUMBERS = re.compile(rf"{SEED}(?:\.{NUMBER}){{6}}\.[01]")
_RACE_NUMBERS = re.compile(rf"{SEED}\.[0-9a-f]{{1,11}}\.{NUMBER}(?:\.[0-3]){{3}}")
_FINGERPRINT = re.compile("[0-9a-f]{0,8}")

Play = Game | Race


class Slot(NamedTuple):
    play: Play
    last_request: str = ""  # Its fingerprint, by which a repeat is known.
    owed: Result | None = None  # That request's result, in case its answer never arrived.


class DamagedError(Exception):
    """Something was saved, and it can't be read."""


def load(session: MutableMapping[str, Any], mode: Mode) -> Slot | None:
    if session and session.get("v") != VERSION:
        raise DamagedError
    part = session.get(mode.name)
    try:
        return None if part is None else read_slot(part, mode)
    except ValueError:
        raise DamagedError from None


def save(session: MutableMapping[str, Any], mode: Mode, slot: Slot) -> None:
    if session.get("v") != VERSION:
        session.clear()
        session["v"] = VERSION
    session[mode.name] = write_slot(slot)


def write_slot(slot: Slot) -> str:
    play = _write_race(slot.play) if isinstance(slot.play, Race) else _write_game(slot.play)
    return f"{slot.last_request}:{text.write_result(slot.owed) if slot.owed else ''}:{play}"


def read_slot(part: str, mode: Mode) -> Slot:
    last_request, owed, play = part.split(":", 2)
    require(_FINGERPRINT.fullmatch(last_request))
    return Slot(
        _read_race(play) if mode is SPRINT else _read_game(play, mode),
        last_request,
        text.read_result(owed) if owed else None,
    )


def _write_game(game: Game) -> str:
    used = (game.undos_used, game.freezes_used, game.swaps_used, game.hints, game.hinted)
    numbers = text.write_numbers((game.seed, game.revision, game.head_start, *used))
    positions = "~".join(map(text.write_position, (game.position, *game.earlier)))
    return f"{numbers}:{positions}:{text.write_history(game.history) if game.history else ''}"


def _read_game(part: str, mode: Mode) -> Game:
    numbers, positions, remembered = part.split(":")
    require(_GAME_NUMBERS.fullmatch(numbers))
    seed, revision, head_start, undos, freezes, swaps, hints, hinted = text.read_numbers(numbers)
    position, *earlier = [text.read_position(each, mode) for each in positions.split("~")]
    history = text.read_history(remembered, mode) if remembered else None
    require(head_start in mode.head_starts and len(earlier) <= mode.undo_depth)
    require(undos <= (mode.undos or 0) and freezes <= mode.freezes and swaps <= mode.swaps)
    require(history is None or (mode.reviewed and history.length >= len(earlier)))
    used = (undos, freezes, swaps, hints, bool(hinted))
    return Game(mode, seed, position, history, tuple(earlier), revision, head_start, *used)


def _write_race(race: Race) -> str:
    head_starts = map(HEAD_STARTS.index, race.head_starts)
    numbers = (race.seed, race.starts_at, race.revision, race.phase, *head_starts)
    return f"{text.write_numbers(numbers)}:{'~'.join(map(text.write_position, race.positions))}"


def _read_race(part: str) -> Race:
    numbers, both = part.split(":")
    require(_RACE_NUMBERS.fullmatch(numbers))
    seed, starts_at, revision, phase, *chosen = text.read_numbers(numbers)
    first, second = (text.read_position(each, SPRINT) for each in both.split("~"))
    head_starts = tuple(HEAD_STARTS[index] for index in chosen)
    return Race(seed, starts_at, (first, second), head_starts, Phase(phase), revision)
