"""Reading and writing a room as entries. The reader raises ValueError on bad text."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.commentary import Call, Event
from game.rules.modes import SPRINT
from game.rules.race import Phase, Race
from game.rules.room import ELVES, MOST_RACERS, TREASURES, Finisher, Room, Seat
from game.web.saved.entries import Entries, read_entries, write_entries
from game.web.saved.notation import (
    or_none,
    read_name,
    read_number,
    read_position,
    read_result,
    require,
    write_name,
    write_numbers,
    write_position,
    write_result,
)
from game.web.saved.old.upgrades import upgraded_room
from game.web.saved.rooms.store import ROOM_MS

VERSION = "1"
_LISTS = ("seats", "waiting", "freed")


class SavedRoom(NamedTuple):
    room: Room
    used_at: int
    version: int = 0  # Rises with every change, so that a poll can ask if there is an update.
    requests: Mapping[int, str] = {}  # By seat key: the fingerprint of its last command.
    heard: Mapping[int, int] = {}  # By key: roughly when its browser last made a request.
    polled_at: int = 0  # Roughly when any open page last polled.
    is_joined: bool = False  # Someone other than its maker has joined it.


def write_room(saved: SavedRoom) -> str:
    room, race = saved.room, saved.room.race
    numbers = {"used": saved.used_at, "version": saved.version, "keys": room.keys_given}
    numbers |= {"seed": race.seed, "starts": race.starts_at, "phase": race.phase.value}
    numbers |= {"polled": saved.polled_at, "joined": saved.is_joined, "closing": room.is_closing}
    numbers |= {"waited": room.waited_ms, "asked": room.waited_at}
    numbers |= {"host.away": room.is_host_away, "host.heard": saved.heard.get(room.host, 0)}
    numbers |= {"locked": room.is_locked}
    texts = {"v": VERSION, "last": room.last_game, "host": f"{room.host:x}"}
    texts |= {"call": _write_call(room.call), "podium": "~".join(map(_write_finisher, room.podium))}
    for name, seats in zip(_LISTS, (room.seats, room.waiting, room.freed), strict=True):
        texts[name] = ".".join(f"{seat.key:x}" for seat in seats)
    for seat in (*room.everyone, *room.freed):
        key = f"{seat.key:x}"
        numbers |= {
            f"{key}.treasure": seat.treasure,
            f"{key}.level": seat.level,
            f"{key}.revision": seat.revision,
            f"{key}.away": not seat.is_back,
            f"{key}.wins": seat.wins,
            f"{key}.awaited": seat.is_awaited,
            f"{key}.gone": seat.is_gone,
            f"{key}.left": seat.has_left,
            f"{key}.heard": saved.heard.get(seat.key, 0),
        }
        texts[f"{key}.name"] = write_name(seat.name)
        texts[f"{key}.request"] = saved.requests.get(seat.key, "")
        texts[f"{key}.result"] = write_result(seat.result) if seat.result else ""
    for seat, position, start in zip(room.seats, race.positions, race.head_starts, strict=True):
        texts[f"{seat.key:x}.now"], numbers[f"{seat.key:x}.start"] = write_position(position), start
    texts |= write_numbers(numbers)
    return write_entries({name: text for name, text in texts.items() if text})


def read_room(text: str) -> SavedRoom:
    entries = read_entries(text)
    keys, waiting, freed = (entries[name].split(".") if name in entries else [] for name in _LISTS)
    everyone = keys + waiting
    require(entries.get("v") == VERSION and len(set(everyone)) == len(everyone) <= MOST_RACERS)
    race = Race(
        seed=_number(entries, "seed"),
        starts_at=_number(entries, "starts"),
        positions=tuple(read_position(entries.get(f"{key}.now", ""), SPRINT) for key in keys),
        head_starts=tuple(_number(entries, f"{key}.start") for key in keys),
        phase=Phase(_number(entries, "phase")),
    )
    require(keys or race.phase is Phase.LOBBY)
    require(set(race.head_starts) <= set(SPRINT.head_starts))
    room = Room(
        race,
        seats=tuple(_read_seat(entries, key) for key in keys),
        keys_given=_number(entries, "keys"),
        waiting=tuple(_read_seat(entries, key) for key in waiting),
        freed=tuple(_read_seat(entries, key) for key in freed),
        is_closing="closing" in entries,
        last_game=entries.get("last", ""),
        waited_ms=_number(entries, "waited"),
        waited_at=_number(entries, "asked"),
        host=_number(entries, "host"),
        is_host_away="host.away" in entries,
        is_locked="locked" in entries,
        call=_read_call(entries["call"]) if "call" in entries else Call(),
        podium=tuple(map(_read_finisher, filter(None, entries.get("podium", "").split("~")))),
    )
    require(room.call.racer < max(len(keys), 1))
    room = room if "host" in entries else upgraded_room(room)
    heard = {read_number(key): _number(entries, f"{key}.heard") for key in everyone}
    return SavedRoom(
        room,
        used_at=_number(entries, "used"),
        version=_number(entries, "version"),
        requests={read_number(key): entries.get(f"{key}.request", "") for key in everyone},
        heard={room.host: _number(entries, "host.heard"), **heard},
        polled_at=_number(entries, "polled"),
        is_joined="joined" in entries or room.people > 1,
    )


def read_open_room(text: str, now: int) -> SavedRoom | None:
    """Return the room, or None if it has closed or the text isn't a room."""
    saved = or_none(read_room, text)
    return saved if saved and now < saved.used_at + ROOM_MS else None


def _read_seat(entries: Entries, key: str) -> Seat:
    result = entries.get(f"{key}.result")
    seat = Seat(
        key=read_number(key),
        treasure=_number(entries, f"{key}.treasure"),
        level=_number(entries, f"{key}.level"),
        revision=_number(entries, f"{key}.revision"),
        is_back=not _number(entries, f"{key}.away"),
        result=read_result(result) if result else None,
        name=read_name(entries.get(f"{key}.name", "")),
        wins=_number(entries, f"{key}.wins"),
        is_awaited=f"{key}.awaited" in entries,
        is_gone=f"{key}.gone" in entries,
        has_left=f"{key}.left" in entries,
    )
    require(seat.treasure in TREASURES and seat.level in (0, *ELVES))
    return seat


def _write_call(call: Call) -> str:
    return ".".join(f"{number:x}" for number in call if number is not None)


def _read_call(text: str) -> Call:
    event, racer, at, *leader = map(read_number, text.split("."))
    return Call(Event(event), racer, at, *leader[:1])


def _write_finisher(each: Finisher) -> str:
    numbers = (each.key, each.treasure, each.level, each.place, each.tile, each.score)
    return ".".join([*(f"{number:x}" for number in numbers), write_name(each.name)])


def _read_finisher(text: str) -> Finisher:
    *numbers, name = text.split(".")
    key, treasure, level, place, tile, score = map(read_number, numbers)
    require(treasure in TREASURES and level in (0, *ELVES))
    return Finisher(key, treasure, level, read_name(name), place, tile, score)


def _number(entries: Entries, name: str) -> int:
    return read_number(entries[name]) if name in entries else 0
