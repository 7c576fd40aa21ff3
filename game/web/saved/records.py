"""The records cookie: bests, ledger and preferences. A part is read only when it is needed."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar
from zlib import crc32

from game.rules.modes import MODES
from game.rules.results import BESTS, LEDGER_LINES, Result, bests_with, ledger_with
from game.web.saved import text
from game.web.saved.text import NUMBER, require

VERSION = "1"

# Each preference's values, the default first.
PREFERENCES = {
    "theme": ("system", "light", "dark"),
    "motion": ("system", "reduced", "full"),
    "letters": ("yes", "no"),
    "keep": ("no", "yes"),
    "turned": ("no", "yes"),
    "offered": ("no", "yes"),
}

_PREFERENCE_DIGITS = re.compile("".join(f"[0-{len(each) - 1}]" for each in PREFERENCES.values()))
_BESTS = re.compile(r"\.".join([NUMBER] * len(BESTS)))
_SEEN = re.compile(r"\.".join([NUMBER] * len(MODES)))

Part = TypeVar("Part")


class Records:
    def __init__(self, parts: Mapping[str, str] | None = None) -> None:
        """`parts` are those of a cookie whose signature held, or None if there was no cookie."""
        self.unreadable = parts is not None and parts.get("v") != VERSION
        self.stored = parts is not None and not self.unreadable
        self.changed = False
        self.damaged_part = False
        self._parts = dict(parts) if parts and self.stored else {}

    @property
    def preferences(self) -> dict[str, str]:
        digits = self._read("prefs", _matching(_PREFERENCE_DIGITS), "0" * len(PREFERENCES))
        pairs = zip(PREFERENCES.items(), digits, strict=True)
        return {name: values[int(digit)] for (name, values), digit in pairs}

    @property
    def bests(self) -> dict[str, int]:
        return self._numbers("bests", _BESTS, BESTS)

    @property
    def ledger(self) -> tuple[Result, ...]:
        return self._read("ledger", _read_ledger, ())

    def prefer(self, choices: Mapping[str, str]) -> None:
        chosen = {**self.preferences, **choices}
        if chosen == self.preferences:
            return
        digits = (str(values.index(chosen[name])) for name, values in PREFERENCES.items())
        self._write("prefs", "".join(digits))

    def take(self, result: Result) -> None:
        """Enter a result, once: a finished game offers its result again whenever it is seen."""
        seen = self._numbers("seen", _SEEN, MODES)
        mark = crc32(text.write_result(result).encode())
        if seen[result.mode.name] == mark:
            return
        self._write("seen", text.write_numbers({**seen, result.mode.name: mark}.values()))
        self._write("bests", text.write_numbers(bests_with(self.bests, result).values()))
        self._write("ledger", "~".join(map(text.write_result, ledger_with(self.ledger, result))))

    def renew(self, day: int) -> None:
        """Check every part, and have a stored cookie sent again if it wasn't sent today."""
        _ = self.preferences, self.bests, self.ledger
        if self.stored and (self.damaged_part or self._parts.get("day") != str(day)):
            self.changed = True

    def parts(self, day: int) -> dict[str, str]:
        known = [name for name in ("prefs", "bests", "seen", "ledger") if self._parts.get(name)]
        return {"v": VERSION, "day": str(day), **{name: self._parts[name] for name in known}}

    def _numbers(
        self, name: str, shape: re.Pattern[str], keys: Mapping[str, object]
    ) -> dict[str, int]:
        part = self._read(name, _matching(shape), "")
        numbers = text.read_numbers(part) if part else [0] * len(keys)
        return dict(zip(keys, numbers, strict=True))

    def _read(self, name: str, reader: Callable[[str], Part], default: Part) -> Part:
        try:
            return reader(self._parts[name]) if self._parts.get(name) else default
        except ValueError:
            del self._parts[name]
            self.damaged_part = True
            return default

    def _write(self, name: str, part: str) -> None:
        if self._parts.get(name, "") != part:
            self._parts[name] = part
            self.changed = True


def _matching(shape: re.Pattern[str]) -> Callable[[str], str]:
    def reader(part: str) -> str:
        require(shape.fullmatch(part))
        return part

    return reader


def _read_ledger(part: str) -> tuple[Result, ...]:
    ledger = tuple(map(text.read_result, part.split("~")))
    require(len(ledger) <= LEDGER_LINES and all(line.mode.in_ledger for line in ledger))
    return ledger
