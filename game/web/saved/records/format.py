"""Reading and writing records as entries. docs/saved-formats.md lists the entries."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from game.rules.devices import DeviceTotals, with_one_fewer
from game.rules.learn import Progress
from game.rules.results import LEDGER_LINES
from game.web.saved import notation
from game.web.saved.entries import VERSION, Entries, deflate, write_entries
from game.web.saved.notation import read_number, read_totals, write_numbers, write_totals
from game.web.saved.old.upgrades import upgraded_records
from game.web.saved.records.model import Counted, Records

LONGEST = 1_650  # When deflated. More would take the cookies past their size limits.

Value = TypeVar("Value")


class RecordsReader:
    """Reads one set of entries. A malformed part is left out, and sets `found_damage`."""

    def __init__(self, stored: Entries) -> None:
        self._unread, self.found_damage = upgraded_records(stored), False

    def read(self) -> Records:
        """Raises ValueError if the entries aren't records of a known version."""
        notation.require(self._take("v", str) == VERSION)
        self._unread.pop("day", "")  # The date belongs to the cookie, and isn't an unknown entry.
        lines = [line for line in self._unread.pop("ledger", "").split("~") if line]
        unknown_lines = tuple(filter(notation.is_of_an_unknown_mode, lines))
        results = (
            self._part(notation.read_result, each) for each in lines if each not in unknown_lines
        )
        return Records(
            bests=self._take_all("best.", read_number),
            hinted_bests=frozenset(filter(None, self._unread.pop("hinted", "").split("."))),
            devices=tuple(self._device(*each) for each in self._take_all("totals.", str).items()),
            counting_since=self._take("since", read_number) or 0,
            ledger=tuple(filter(None, results)),
            chosen=self._take_all("pref.", str),
            device=self._unread.pop("device", ""),
            is_home_screen=bool(self._take("home", str)),
            racer_name=self._take("name", notation.read_name) or "",
            sizes=self._take_all("size.", read_number),
            latest_game=self._unread.pop("latest", ""),
            new_best_game=self._unread.pop("raised", ""),
            invited_after=self._unread.pop("invited", ""),
            seen=self._take_all("seen.", str),
            counted_stops=self._take("counted.stops", notation.read_stops) or (),
            counted=self._take_all("counted.", _read_counted),
            recounted=self._take_all("recounted.", str),
            unknown_entries=self._unread,
            unknown_lines=unknown_lines,
        )

    def _device(self, names: str, text: str) -> DeviceTotals:
        version, *named = text.split("~")
        parts = dict(part.partition(".")[::2] for part in named)
        stops = self._part(notation.read_stops, parts.pop("stops", "")) or ()
        lessons = self._part(notation.read_lessons, parts.pop("lessons", "")) or ()
        return DeviceTotals(
            tuple(names.split(".")),
            self._part(read_number, version) or 0,
            {name: sums for name, text in parts.items() if (sums := self._part(read_totals, text))},
            Progress(dict(stops), lessons),
        )

    def _take(self, name: str, reader: Callable[[str], Value]) -> Value | None:
        return self._part(reader, self._unread.pop(name, ""))

    def _take_all(self, prefix: str, reader: Callable[[str], Value]) -> dict[str, Value]:
        names = [name for name in self._unread if name.startswith(prefix)]
        return {
            name.removeprefix(prefix): value
            for name in names
            if (value := self._take(name, reader))
        }

    def _part(self, reader: Callable[[str], Value], text: str) -> Value | None:
        try:
            return reader(text) if text else None
        except ValueError:
            self.found_damage = True
            return None


def write_records(records: Records, day: int = 0) -> Entries:
    """Write the records. To make them fit, winners lose their names, then devices are added up."""
    while not _fits(entries := _entries(records, day)):
        ledger = [*records.ledger]
        if named := [at for at, line in enumerate(ledger) if line != line.unnamed]:
            ledger[named[-1]] = ledger[named[-1]].unnamed
            records = replace(records, ledger=tuple(ledger))
        elif len(records.devices) > 1:
            records = replace(records, devices=with_one_fewer(records.devices))
        else:
            break
    return entries


def has_room_for_each_device(records: Records) -> bool:
    unnamed = tuple(line.unnamed for line in records.ledger)
    return _fits(_entries(replace(records, ledger=unnamed), day=0))


def _fits(entries: Entries) -> bool:
    text = write_entries(entries)
    return len(text) <= LONGEST or len(deflate(text)) <= LONGEST


def _entries(records: Records, day: int) -> Entries:
    lines = [*map(notation.write_result, records.ledger), *records.unknown_lines]
    counted = {
        name: f"{game}.{write_totals(added)}" for name, (game, added) in records.counted.items()
    }
    entries = {
        "v": VERSION,
        "day": str(day),
        **_prefixed("best.", write_numbers(records.bests)),
        "hinted": ".".join(sorted(records.hinted_bests)),
        **{f"totals.{'.'.join(each.names)}": _write_device(each) for each in records.devices},
        **write_numbers({"since": records.counting_since, "home": records.is_home_screen}),
        "ledger": "~".join(lines[:LEDGER_LINES]),
        **_prefixed("pref.", records.chosen),
        "device": records.device,
        "name": notation.write_name(records.racer_name),
        **_prefixed("size.", write_numbers(records.sizes)),
        "latest": records.latest_game,
        "raised": records.new_best_game,
        "invited": records.invited_after,
        **_prefixed("seen.", records.seen),
        **_prefixed("counted.", {**counted, "stops": notation.write_stops(records.counted_stops)}),
        **_prefixed("recounted.", records.recounted),
        **records.unknown_entries,
    }
    return {name: text for name, text in entries.items() if text}


def _prefixed(prefix: str, texts: Mapping[str, str]) -> Entries:
    return {prefix + name: text for name, text in texts.items()}


def _write_device(device: DeviceTotals) -> str:
    parts = {name: write_totals(totals) for name, totals in device.totals.items()}
    parts["stops"] = notation.write_stops(device.progress.stops.items())
    parts["lessons"] = notation.write_lessons(device.progress.recent)
    named = (f"{name}.{text}" for name, text in parts.items() if text)
    return "~".join([f"{device.version:x}", *named])


def _read_counted(text: str) -> Counted:
    game, _, added = text.partition(".")
    return Counted(game, read_totals(added))
