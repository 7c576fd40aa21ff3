"""What a player's records are, and how a result changes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from secrets import token_hex
from typing import NamedTuple

from game.rules.board import SIZE
from game.rules.devices import DeviceTotals
from game.rules.modes import CLASSIC, LEARN, SOLO_MODES, Mode
from game.rules.results import Result, best_name, ledger_with, totals_name
from game.rules.totals import Totals, one_game
from game.web.saved.notation import result_checksum
from game.web.saved.old import format_1
from game.web.saved.records.preferences import PREFERENCES

_LEAST_WINNING_SCORE = 18_432  # What 2048 scores if it is made of 4s alone.


class Counted(NamedTuple):
    """The last game in a mode's totals, which an undo can still change, and what it added."""

    game: str = ""
    added: Totals = Totals()


@dataclass(frozen=True)
class Records:
    # A transfer link carries these.
    bests: Mapping[str, int] = field(default_factory=dict)  # By `best_name`.
    hinted_bests: frozenset[str] = frozenset()  # The bests that were made with hints.
    devices: tuple[DeviceTotals, ...] = ()  # This device's totals come first.
    counting_since: int = 0  # The minute of the first game in the totals.
    ledger: tuple[Result, ...] = ()  # Newest first.
    chosen: Mapping[str, str] = field(default_factory=dict)  # The preferences that were set.

    # These stay on one device. A game is known by its name, `Game.name`.
    device: str = ""  # A random name, given when it first counts a game.
    is_home_screen: bool = False
    racer_name: str = ""  # The name last given in a room.
    sizes: Mapping[str, int] = field(default_factory=dict)  # The board size last chosen, by mode.
    latest_game: str = ""
    new_best_game: str = ""  # The last game that raised a best.
    invited_after: str = ""  # Learn is offered on the first board after this game.
    seen: Mapping[str, str] = field(default_factory=dict)  # Checksums of the last results, by mode.
    counted: Mapping[str, Counted] = field(default_factory=dict)  # By `totals_name`.
    counted_stops: tuple[tuple[str, int], ...] = ()  # The stops of Learn's last counted game.
    # Games that unverified records counted too.
    recounted: Mapping[str, str] = field(default_factory=dict)

    # What another version of the game saved. It is written back unchanged.
    unknown_entries: Mapping[str, str] = field(default_factory=dict)
    unknown_lines: tuple[str, ...] = ()

    def best(self, name: str) -> int:
        return self.bests.get(name, 0)

    def totals(self, mode: Mode, size: int = SIZE) -> Totals:
        name = totals_name(mode, size)
        parts = (each.totals[name] for each in self.devices if name in each.totals)
        return reduce(Totals.plus, parts, Totals())

    def preference(self, name: str) -> str:
        values = PREFERENCES[name]
        return self.chosen[name] if self.chosen.get(name) in values else values[0]

    def last_size(self, mode: Mode) -> int:
        return self.sizes[mode.name] if self.sizes.get(mode.name) in mode.sizes else mode.sizes[0]

    def last_counted(self, mode: Mode, size: int = SIZE) -> Counted:
        return self.counted.get(totals_name(mode, size), Counted())

    def has_just_entered(self, result: Result) -> bool:
        seen = self.seen.get(_seen_name(result), "")
        return seen == result_checksum(result) or seen == format_1.result_checksum(result)

    def with_preferences(self, choices: Mapping[str, str]) -> "Records":
        # Keep is saved even at its default, because the host can change that default.
        changed = {
            name: value
            for name, value in choices.items()
            if value != self.preference(name) or name == "keep"
        }
        return replace(self, chosen={**self.chosen, **changed})

    def with_result(self, result: Result) -> "Records":
        """Enter a result once: a finished game offers its result again whenever it is opened."""
        if self.has_just_entered(result):
            return self
        records = self
        name, score = best_name(result.mode, result.endless, result.size), result.standings[0].score
        if result.counts_for_a_best and score > self.best(name):
            hinted = self.hinted_bests | {name} if result.hints else self.hinted_bests - {name}
            bests = {**self.bests, name: score}
            records = replace(self, bests=bests, hinted_bests=hinted, new_best_game=result.game)
        if result.unfinished:
            return records
        if result.mode.name in SOLO_MODES:
            records = records.without_game(result.game, result.mode, result.size)._counting(result)
        return replace(
            records,
            seen={**self.seen, _seen_name(result): result_checksum(result)},
            latest_game=result.game,
            ledger=ledger_with(self.ledger, result),
        )

    def without_game(self, game: str, mode: Mode, size: int) -> "Records":
        """Take a game out of the totals, if it is the last one that they counted."""
        name, last, devices = (
            totals_name(mode, size),
            self.last_counted(mode, size),
            [*self.devices],
        )
        at = next((at for at, each in enumerate(devices) if name in each.totals), None)
        if not game or game != last.game or at is None:
            return self
        stops = self.counted_stops if mode.watched else None
        devices[at] = devices[at].without(name, last.added, stops)
        return replace(self, devices=tuple(devices))

    def _counting(self, result: Result) -> "Records":
        (standing,), name = result.standings, totals_name(result.mode, result.size)
        # A device whose totals are now part of a sum starts again under a new name.
        own = next((each for each in self.devices if each.names == (self.device,)), None)
        own = own or DeviceTotals((token_hex(3),))
        counted = Counted(result.game, one_game(standing.tile, standing.score))
        records = replace(
            self,
            device=own.names[0],
            devices=(
                own.counting(name, result),
                *(each for each in self.devices if each is not own),
            ),
            counted={**self.counted, name: counted},
            counted_stops=result.stops if result.mode.watched else self.counted_stops,
            counting_since=self.counting_since or result.minute,
        )
        invites = result.mode is CLASSIC and not self.invited_after and records._could_use_learn()
        return replace(records, invited_after=result.game) if invites else records

    def _could_use_learn(self) -> bool:
        """Return whether the player has neither won nor tried Learn."""
        won = any(self.totals(mode).wins(mode.goal) for mode in SOLO_MODES.values())
        # A best may be older than the totals.
        won = won or self.best(CLASSIC.name) >= _LEAST_WINNING_SCORE
        return not (won or self.totals(LEARN).games)


def _seen_name(result: Result) -> str:
    return "room" if result.place else result.mode.name
