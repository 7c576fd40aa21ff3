"""A visitor's bests, ledger and preferences. An entry that this release doesn't know is kept."""

from collections.abc import Mapping
from contextlib import suppress
from zlib import crc32

from game.rules.results import LEDGER_LINES, Result, best_name, bests_with, ledger_with
from game.web.saved import format1
from game.web.saved.entries import VERSION, Entries
from game.web.saved.notation import (
    is_of_an_unknown_mode,
    read_number,
    read_result,
    write_result,
)
from game.web.saved.preferences import PREFERENCES


class Records:
    def __init__(self, entries: Entries | None = None) -> None:
        """`entries` are those of the records cookie, or None if there was no cookie."""
        if entries and entries.get("v") == "1":
            entries = format1.records(entries)
        self.unreadable = entries is not None and entries.get("v") != VERSION
        self.stored = entries is not None and not self.unreadable
        self.damaged = self.unreadable
        self.changed = False
        self._entries = dict(entries) if entries and self.stored else {"v": VERSION}

    def preference(self, name: str) -> str:
        chosen, values = self._entries.get(f"pref.{name}", ""), PREFERENCES[name]
        return chosen if chosen in values else values[0]

    @property
    def preferences(self) -> dict[str, str]:
        return {name: self.preference(name) for name in PREFERENCES}

    def best(self, name: str) -> int:
        return _number(self._entries.get(f"best.{name}", "0")) or 0

    @property
    def ledger(self) -> tuple[Result, ...]:
        return tuple(result for result in map(_result, self._lines) if result)

    def prefer(self, choices: Mapping[str, str]) -> None:
        for name, value in choices.items():
            if value != self.preference(name):
                self._write(f"pref.{name}", value)

    def enter(self, result: Result) -> None:
        """Enter a result, once: a finished game offers its result again whenever it is seen."""
        line, seen = write_result(result), f"seen.{'room' if result.place else result.mode.name}"
        mark = f"{crc32(line.encode()):x}"
        if self._entries.get(seen, "") in (mark, format1.mark(result)):
            return
        self._write(seen, mark)
        name = best_name(result.mode, result.endless)
        self._write(f"best.{name}", _hex(bests_with({name: self.best(name)}, result)[name]))
        staying = ledger_with(self.ledger, result)
        if result in staying:
            # The older lines keep their own text, with anything in it that is unknown here.
            older = [each for each in self._lines if _result(each) in (None, *staying[1:])]
            self._write("ledger", "~".join([line, *older][:LEDGER_LINES]))

    def renew(self, day: int) -> None:
        """Drop what is damaged, and have a stored cookie sent again if it wasn't sent today."""
        bests = [name for name in self._entries if name.startswith("best.")]
        mended = {name: "" for name in bests if _number(self._entries[name]) is None}
        sound = [line for line in self._lines if _result(line) or is_of_an_unknown_mode(line)]
        if sound != self._lines:
            mended["ledger"] = "~".join(sound)
        for name, text in mended.items():
            self._write(name, text)
            self.damaged = True
        if self.stored and self._entries.get("day") != str(day):
            self.changed = True

    def entries(self, day: int) -> Entries:
        return {name: text for name, text in {**self._entries, "day": str(day)}.items() if text}

    @property
    def _lines(self) -> list[str]:
        return [line for line in self._entries.get("ledger", "").split("~") if line]

    def _write(self, name: str, text: str) -> None:
        if self._entries.get(name, "") != text:
            self._entries[name] = text
            self.changed = True


def _hex(number: int) -> str:
    return f"{number:x}" if number else ""


def _number(text: str) -> int | None:
    with suppress(ValueError):
        return read_number(text)
    return None


def _result(line: str) -> Result | None:
    with suppress(ValueError):
        return read_result(line)
    return None
