"""Totals are kept apart for each device, so that they merge exactly: in any order, and again."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from game.rules.learn import Progress, Stops, lesson_of
from game.rules.results import Result
from game.rules.totals import Totals, merged, one_game

MOST_NAMES = 6


class DeviceTotals(NamedTuple):
    """The games that one device has finished, or several devices that were joined."""

    names: tuple[str, ...]
    version: int = 0  # It rises with each game. 0 if it can't be told which of two is the later.
    totals: Mapping[str, Totals] = {}  # By mode and size.
    progress: Progress = Progress()

    def counting(self, name: str, result: Result) -> "DeviceTotals":
        """With one more game in the totals of that name."""
        (standing,), progress = result.standings, self.progress
        totals = self.totals.get(name, Totals()).plus(one_game(standing.tile, standing.score))
        if result.mode.watched:
            lesson = lesson_of(standing.moves, result.unwatched, result.stops)
            progress = progress.plus(Progress(dict(result.stops), (lesson,)))
        # The time too, which shows the devices that are no longer in use.
        version = max(self.version + 1, result.minute)
        return DeviceTotals(self.names, version, {**self.totals, name: totals}, progress)

    def without(self, name: str, game: Totals, stops: Stops | None) -> "DeviceTotals":
        """With the last game taken out again. Only one of Learn has `stops`."""
        progress = self.progress if stops is None else self.progress.without_last(stops)
        totals = {**self.totals, name: self.totals[name].minus(game)}
        return DeviceTotals(self.names, self.version and self.version + 1, totals, progress)

    def overlaps(self, other: "DeviceTotals") -> bool:
        return not set(self.names).isdisjoint(other.names)

    def is_a_version_of(self, other: "DeviceTotals") -> bool:
        is_one_device = len(self.names) == 1 and self.names == other.names
        return self == other or (is_one_device and min(self.version, other.version) > 0)


def joined(ours: DeviceTotals, theirs: DeviceTotals) -> DeviceTotals:
    """The sum of the two or, if they may hold the same games, an estimate."""
    overlap, none = ours.overlaps(theirs), Totals()
    totals = {
        name: merged(ours.totals.get(name, none), theirs.totals.get(name, none), overlap=overlap)
        for name in {**ours.totals, **theirs.totals}
    }
    names = tuple(dict.fromkeys(ours.names + theirs.names))[:MOST_NAMES]
    return DeviceTotals(names, 0, totals, ours.progress.merged(theirs.progress, overlap=overlap))


def devices_merged(
    ours: Sequence[DeviceTotals], theirs: Sequence[DeviceTotals]
) -> list[DeviceTotals]:
    """The later version of each. Ours keep their order, and new ones follow."""
    devices = list(ours)
    for device in theirs:
        known = [each for each in devices if each.overlaps(device)]
        if not known:
            devices.append(device)
        elif known[0].is_a_version_of(device):
            devices = _replaced(devices, known, max(known[0], device, key=_version))
        else:
            devices = _replaced(devices, known, joined(reduce(joined, known), device))
    return devices


def merge_exactly(ours: Sequence[DeviceTotals], theirs: Sequence[DeviceTotals]) -> bool:
    return all(one.is_a_version_of(two) for one in ours for two in theirs if one.overlaps(two))


def with_one_fewer(devices: Sequence[DeviceTotals]) -> list[DeviceTotals]:
    """The two that were played on longest ago are joined: they are the least likely to change."""
    older, newer = sorted(devices, key=_version)[:2]
    return _replaced(devices, [older, newer], joined(newer, older))


def progress_of(devices: Sequence[DeviceTotals]) -> Progress:
    """The recent lessons are those of the devices that were played on last."""
    oldest_first = (each.progress for each in sorted(devices, key=_version))
    return reduce(Progress.plus, oldest_first, Progress())


def _replaced(
    devices: Sequence[DeviceTotals], old: Sequence[DeviceTotals], new: DeviceTotals
) -> list[DeviceTotals]:
    rest = [each for each in devices if each not in old]
    rest.insert(min(map(devices.index, old)), new)
    return rest


def _version(device: DeviceTotals) -> int:
    return device.version
