"""A visitor's bests, totals, ledger and preferences. An entry that is unknown here is kept."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar
from zlib import crc32

from game.rules.board import SIZE
from game.rules.learn import Progress, lesson_of
from game.rules.modes import CLASSIC, FREE, LEARN, SOLO_MODES, Mode
from game.rules.results import LEDGER_LINES, Result, best_name, bests_with, ledger_with
from game.rules.totals import Totals, one_game
from game.web.saved import format1
from game.web.saved.entries import VERSION, Entries, write_entries
from game.web.saved.notation import (
    is_of_an_unknown_mode,
    read_lessons,
    read_name,
    read_number,
    read_result,
    read_stops,
    read_totals,
    write_lessons,
    write_name,
    write_result,
    write_stops,
    write_totals,
)
from game.web.saved.preferences import PREFERENCES

Value = TypeVar("Value")

# What 2048 scores if it is made of 4s alone.
_LEAST_WINNING_SCORE = 18_432
# Past this many characters in all, winners' names would take the cookie over its limit.
_LONGEST_WITH_NAMES = 1_900
_OLDEST_NAME = re.compile(r"(.*\.n\w\d)[\w-]+")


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
        return _read(read_number, self.entry(f"best.{name}")) or 0

    def totals(self, mode: Mode, size: int = SIZE) -> Totals:
        return _read(read_totals, self.entry(f"tally.{_tally_name(mode, size)}")) or Totals()

    @property
    def progress(self) -> Progress:
        stops, recent = self.entry("stops"), self.entry("lessons")
        return Progress(dict(_read(read_stops, stops) or ()), _read(read_lessons, recent) or ())

    @property
    def name(self) -> str:
        """The one last given in a race room."""
        return _read(read_name, self.entry("name")) or ""

    def remember_name(self, name: str) -> None:
        self.write("name", write_name(name))

    def offers_learn_after(self, game: str) -> bool:
        return self.entry("invited") == game

    def last_size(self, mode: Mode) -> int:
        size = _read(read_number, self.entry(f"size.{mode.name}"))
        return size if size and size in mode.sizes else mode.sizes[0]

    @property
    def counting_since(self) -> int | None:
        """The minute of the first game in the totals."""
        return _read(read_number, self.entry("since"))

    def has_counted(self, mode: Mode, game: str, size: int = SIZE) -> bool:
        """Whether that is the last game in those totals, the one that can still change."""
        return self.entry(f"counted.{_tally_name(mode, size)}").startswith(f"{game}.")

    def raised_a_best(self, game: str) -> bool:
        """Whether that game was the last to."""
        return self.entry("raised") == game

    @property
    def has_finished_a_game(self) -> bool:
        """Totals are younger than bests, and Free play has a best before any game has ended."""
        finished = (name for name in self._entries if name.startswith(("best.", "tally.")))
        return any(not name.startswith(f"best.{FREE.name}-") for name in finished)

    @property
    def ledger(self) -> tuple[Result, ...]:
        return tuple(result for result in map(_result, self._lines) if result)

    def prefer(self, choices: Mapping[str, str]) -> None:
        for name, value in choices.items():
            if value != self.preference(name):
                self.write(f"pref.{name}", value)

    def note_size(self, mode: Mode, size: int) -> None:
        if size != self.last_size(mode) and not self.unreadable:
            self.write(f"size.{mode.name}", f"{size:x}")

    def set_totals(self, mode: Mode, size: int, totals: Totals) -> None:
        self.write(f"tally.{_tally_name(mode, size)}", write_totals(totals))

    def set_progress(self, progress: Progress) -> None:
        self.write("stops", write_stops(progress.stops.items()))
        self.write("lessons", write_lessons(progress.recent))

    def has_just_entered(self, result: Result) -> bool:
        seen = self.entry(_seen(result))
        return seen == _mark(result) or seen == format1.mark(result)

    def enter(self, result: Result) -> None:
        """Enter a result, once: a finished game offers its result again whenever it is seen."""
        if self.has_just_entered(result):
            return
        line = write_result(result)
        self.write(_seen(result), _mark(result))
        name = best_name(result.mode, result.endless, result.size)
        if (best := bests_with({name: self.best(name)}, result)[name]) > self.best(name):
            self.write(f"best.{name}", f"{best:x}")
            self.write("raised", result.game)
        if result.mode.name in SOLO_MODES and not result.unfinished:
            self._count(result)
        staying = ledger_with(self.ledger, result)
        if result in staying:
            # The older lines keep their own text, with anything in it that is unknown here.
            older = [each for each in self._lines if _result(each) in (None, *staying[1:])]
            self.write("ledger", "~".join([line, *older][:LEDGER_LINES]))

    def renew(self, day: int) -> None:
        """Drop what is damaged, and have a stored cookie sent again if it wasn't sent today."""
        mended = {
            name: ""
            for start, reader in (("best.", read_number), ("tally.", read_totals))
            for name, text in self._entries.items()
            if text and name.startswith(start) and _read(reader, text) is None
        }
        sound = [line for line in self._lines if _result(line) or is_of_an_unknown_mode(line)]
        if sound != self._lines:
            mended["ledger"] = "~".join(sound)
        for name, text in mended.items():
            self.write(name, text)
            self.damaged = True
        if self.stored and self._entries.get("day") != str(day):
            self.changed = True

    def entries(self, day: int) -> Entries:
        entries = {name: text for name, text in {**self._entries, "day": str(day)}.items() if text}
        for _ in self._lines:
            if len(write_entries(entries)) <= _LONGEST_WITH_NAMES:
                break
            entries["ledger"] = _OLDEST_NAME.sub(r"\1", entries["ledger"], count=1)
        return entries

    def entry(self, name: str) -> str:
        return self._entries.get(name, "")

    def _count(self, result: Result) -> None:
        """A game that is finished again takes the place of its earlier finish."""
        mode, size, (standing,) = result.mode, result.size, result.standings
        totals, game = self.totals(mode, size), one_game(standing.tile, standing.score)
        counted = f"counted.{_tally_name(mode, size)}"
        if is_again := self.has_counted(mode, result.game, size):
            earlier = self.entry(counted).partition(".")[2]
            totals = totals.minus(_read(read_totals, earlier) or Totals())
        self.set_totals(mode, size, totals.plus(game))
        self.write(counted, f"{result.game}.{write_totals(game)}")
        if self.counting_since is None:
            self.write("since", f"{result.minute:x}")
            self.write("sources", result.game)
        if mode.watched:
            self._count_stops(result, is_again)
        elif mode is CLASSIC and not self.entry("invited") and self._could_use_learn():
            self.write("invited", result.game)

    def _count_stops(self, result: Result, is_again: bool) -> None:
        progress = self.progress
        if is_again:
            progress = progress.without_last(_read(read_stops, self.entry("counted.stops")) or ())
        lesson = lesson_of(result.standings[0].moves, result.unwatched, result.stops)
        self.set_progress(progress.plus(Progress(dict(result.stops), (lesson,))))
        self.write("counted.stops", write_stops(result.stops))

    def _could_use_learn(self) -> bool:
        """They have neither won nor tried it. A best may be older than the totals."""
        won = any(self.totals(mode).wins(mode.goal) for mode in SOLO_MODES.values())
        won = won or self.best(CLASSIC.name) >= _LEAST_WINNING_SCORE
        return not (won or self.totals(LEARN).games)

    @property
    def _lines(self) -> list[str]:
        return [line for line in self._entries.get("ledger", "").split("~") if line]

    def write(self, name: str, text: str) -> None:
        if self._entries.get(name, "") != text:
            self._entries[name] = text
            self.changed = True


def _tally_name(mode: Mode, size: int) -> str:
    """Endless runs are in their mode's totals."""
    return best_name(mode, False, size)


def _seen(result: Result) -> str:
    return f"seen.{'room' if result.place else result.mode.name}"


def _mark(result: Result) -> str:
    return f"{crc32(write_result(result).encode()):x}"


def _result(line: str) -> Result | None:
    return _read(read_result, line)


def _read(reader: Callable[[str], Value], text: str) -> Value | None:
    with suppress(ValueError):
        return reader(text)
    return None
