"""A room as entries, and its code. Each reader raises ValueError on text that makes none."""

import re
import secrets
from collections.abc import Mapping
from typing import NamedTuple

from game.rules.modes import SPRINT
from game.rules.race import Phase, Race
from game.rules.room import ELVES, MOST_RACERS, TREASURES, Room, Seat
from game.web.saved.entries import Entries, read_entries, write_entries
from game.web.saved.notation import (
    read_number,
    read_position,
    read_result,
    require,
    write_numbers,
    write_position,
    write_result,
)

VERSION = "1"
# No vowels, so no words, and nothing that looks like a 0 or a 1. Nine of them make 10¹³ codes.
CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 9

_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")


class SavedRoom(NamedTuple):
    room: Room
    used_at: int
    version: int = 0  # Rises with every change, so that a page can ask what is new.
    requests: Mapping[int, str] = {}  # By seat key: the fingerprint of its last command.


def fresh_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """In any case, and with any spaces or punctuation."""
    code = re.sub(r"[\W_]", "", typed).upper()
    require(_CODE.fullmatch(code))
    return code


def write_room(saved: SavedRoom) -> str:
    room, race = saved.room, saved.room.race
    numbers = {"used": saved.used_at, "version": saved.version, "keys": room.keys_given}
    numbers |= {"seed": race.seed, "starts": race.starts_at, "phase": race.phase.value}
    texts = {"v": VERSION, "seats": ".".join(f"{seat.key:x}" for seat in room.seats)}
    for seat, position, start in zip(room.seats, race.positions, race.head_starts, strict=True):
        key = f"{seat.key:x}"
        numbers |= {f"{key}.treasure": seat.treasure, f"{key}.level": seat.level}
        numbers |= {f"{key}.revision": seat.revision, f"{key}.start": start}
        numbers[f"{key}.away"] = not seat.is_back
        texts[f"{key}.now"] = write_position(position)
        texts[f"{key}.request"] = saved.requests.get(seat.key, "")
        texts[f"{key}.result"] = write_result(seat.result) if seat.result else ""
    texts |= write_numbers(numbers)
    return write_entries({name: text for name, text in texts.items() if text})


def read_room(text: str) -> SavedRoom:
    entries = read_entries(text)
    keys = entries["seats"].split(".") if "seats" in entries else []
    require(entries.get("v") == VERSION and len(set(keys)) == len(keys) <= MOST_RACERS)
    race = Race(
        seed=_number(entries, "seed"),
        starts_at=_number(entries, "starts"),
        positions=tuple(read_position(entries.get(f"{key}.now", ""), SPRINT) for key in keys),
        head_starts=tuple(_number(entries, f"{key}.start") for key in keys),
        phase=Phase(_number(entries, "phase")),
    )
    require(keys or race.phase is Phase.LOBBY)
    require(set(race.head_starts) <= set(SPRINT.head_starts))
    room = Room(race, tuple(_read_seat(entries, key) for key in keys), _number(entries, "keys"))
    requests = {read_number(key): entries.get(f"{key}.request", "") for key in keys}
    return SavedRoom(room, _number(entries, "used"), _number(entries, "version"), requests)


def _read_seat(entries: Entries, key: str) -> Seat:
    result = entries.get(f"{key}.result")
    seat = Seat(
        key=read_number(key),
        treasure=_number(entries, f"{key}.treasure"),
        level=_number(entries, f"{key}.level"),
        revision=_number(entries, f"{key}.revision"),
        is_back=not _number(entries, f"{key}.away"),
        result=read_result(result) if result else None,
    )
    require(seat.treasure in TREASURES and seat.level in (0, *ELVES))
    return seat


def _number(entries: Entries, name: str) -> int:
    return read_number(entries[name]) if name in entries else 0
