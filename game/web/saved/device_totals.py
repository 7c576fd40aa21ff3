"""Each device's totals as one entry of the records: `totals.NAMES=VERSION~PART.TEXT~PART.TEXT`."""

from collections.abc import Mapping, Sequence

from game.rules.devices import DeviceTotals, devices_merged
from game.rules.learn import Progress
from game.web.saved.entries import Entries
from game.web.saved.notation import (
    or_none,
    read_lessons,
    read_number,
    read_stops,
    read_totals,
    write_lessons,
    write_stops,
    write_totals,
)

_START = "totals."
_OF_LEARN = ("stops", "lessons")
# Version 1.1 kept one sum, with the names of the browsers in it.
_OF_THE_SUM = ("tally.", *_OF_LEARN)
_NAMES_IN_THE_SUM = "sources"


def read_devices(entries: Entries) -> list[DeviceTotals]:
    """What is damaged is left out."""
    devices = []
    for name, text in entries.items():
        if name.startswith(_START):
            version, *parts = text.split("~")
            named = dict(part.partition(".")[::2] for part in parts)
            devices.append(_device(name.removeprefix(_START), version, named))
    old = {
        name.removeprefix("tally."): text
        for name, text in entries.items()
        if name.startswith(_OF_THE_SUM)
    }
    earlier = [_device(entries.get(_NAMES_IN_THE_SUM) or "0", "0", old)] if old else []
    return devices_merged(devices, earlier)


def with_devices(entries: Entries, devices: Sequence[DeviceTotals]) -> dict[str, str]:
    """The entries, with these in the place of all the totals that they had."""
    replaced = (_START, *_OF_THE_SUM, _NAMES_IN_THE_SUM)
    others = {name: text for name, text in entries.items() if not name.startswith(replaced)}
    return others | {_START + ".".join(each.names): _write(each) for each in devices}


def has_damaged_totals(entries: Entries) -> bool:
    sound = with_devices({}, read_devices(entries))
    return any(
        text != sound.get(name) if name.startswith(_START) else not or_none(read_totals, text)
        for name, text in entries.items()
        if name.startswith((_START, "tally."))
    )


def _device(names: str, version: str, parts: Mapping[str, str]) -> DeviceTotals:
    stops, lessons = (parts.get(name, "") for name in _OF_LEARN)
    return DeviceTotals(
        tuple(names.split(".")),
        or_none(read_number, version) or 0,
        {name: sums for name, text in parts.items() if (sums := or_none(read_totals, text))},
        Progress(dict(or_none(read_stops, stops) or ()), or_none(read_lessons, lessons) or ()),
    )


def _write(device: DeviceTotals) -> str:
    parts = {name: write_totals(totals) for name, totals in device.totals.items()}
    parts["stops"] = write_stops(device.progress.stops.items())
    parts["lessons"] = write_lessons(device.progress.recent)
    named = (f"{name}.{text}" for name, text in parts.items() if text)
    return "~".join([f"{device.version:x}", *named])
