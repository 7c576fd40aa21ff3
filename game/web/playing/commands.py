"""A command: what one game POST asks for."""

import re
from collections.abc import Mapping
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

from flask import abort
from werkzeug.datastructures import MultiDict

from game.rules.board import CELLS, DIRECTIONS, Direction
from game.rules.modes import Mode
from game.rules.new_tiles import HEAD_STARTS, SEED_BITS
from game.web.http.forms import Fields, by_text, each_of, is_yes, one, one_of
from game.web.http.language import _

MOST_DIRECTIONS = 32
MOST_INITIALS = 250

CELLS_BY_TEXT = by_text(range(CELLS))

AnyAction = TypeVar("AnyAction", bound=StrEnum)


class Action(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    NEW_GAME = "new-game"
    CONTINUE = "continue"
    FREEZE = "freeze"
    SWAP = "swap"
    HINT = "hint"
    SHOW = "show"
    LEAVE = "leave"


class PageClock(StrEnum):
    """What a page that keeps a race's clock says of it."""

    RUNNING = "running"  # When these moves were made. More may follow.
    ENDED = "ended"  # It has no more to send.


_CELLS_NEEDED = {Action.FREEZE: 1, Action.SWAP: 2}
_BY_INITIAL = {direction[0]: direction for direction in DIRECTIONS}


class Press(NamedTuple):
    """A direction that was asked for. It becomes a move only if it changes the board."""

    board: int  # 0, or in a race the racer's number from 0.
    direction: Direction


class Command(NamedTuple):
    action: Action
    turn: str
    tab: str
    presses: tuple[Press, ...] = ()
    cells: tuple[int, ...] = ()
    head_starts: tuple[int, ...] = ()  # One for each board.
    confirm: str = ""  # "yes", or "ask" to be asked whenever a player would be.
    seed: int | None = None  # Of a new game that the page has dealt already.
    size: int | None = None  # Of a new game's board. None for the same again.
    anyway: bool = False  # In Learn: play it, whatever the coach thinks.
    warned: tuple[str, ...] = DIRECTIONS  # The stops that the sender may know of.
    clock: PageClock | None = None

    @property
    def fingerprint(self) -> str:
        """Saved with the game, to know a repeat. It must stay the same across releases."""
        presses = " ".join(f"{board}{direction}" for board, direction in self.presses)
        text = f"{self.action} {self.turn} {self.tab} {presses} {self.cells} {self.head_starts}"
        if self.seed is not None:
            text += f" {self.seed}"
        if self.size is not None:
            text += f" size {self.size}"
        return blake2b(text.encode(errors="replace"), digest_size=4).hexdigest()


class CommandForm(NamedTuple):
    """The fields of a mode's commands."""

    mode: Mode
    presses: Mapping[str, Press]  # By the `direction` that asks for each.
    head_start_fields: tuple[str, ...]

    def read(self, action: Action, fields: Fields) -> Command:
        command = Command(action, one(fields, "turn"), one(fields, "tab"))
        if action is Action.MOVE:
            command = command._replace(presses=self.read_presses(fields), clock=read_clock(fields))
            return _with_consent(command, fields) if self.mode.watched else command
        if action is Action.NEW_GAME:
            return command._replace(
                head_starts=self.read_head_starts(fields),
                confirm=one(fields, "confirm"),
                seed=_read_seed(one(fields, "seed")),
                size=self.read_size(fields),
            )
        if action is Action.LEAVE:
            return command._replace(confirm=one(fields, "confirm"))
        if action in _CELLS_NEEDED:
            if len(fields.getlist("cell")) != _CELLS_NEEDED[action]:
                abort(400, _("Send cell once for a freeze, and twice for a swap."))
            return command._replace(cells=each_of(fields, "cell", CELLS_BY_TEXT))
        return command

    def read_head_starts(self, fields: Fields) -> tuple[int, ...]:
        # Another mode's head start is well formed, so it is left for the rules to refuse.
        tiles, default = by_text((*HEAD_STARTS, *self.mode.head_starts)), self.mode.head_starts[0]
        return tuple(one_of(fields, name, tiles, default) for name in self.head_start_fields)

    def read_size(self, fields: Fields) -> int | None:
        """A mode with one size takes no notice of the field."""
        if not self.mode.has_sizes:
            return None
        return one_of(fields, "size", by_text(sorted(self.mode.sizes)), None)

    def write_opening(self, command: Command) -> dict[str, int]:
        """The fields that ask for that new game again."""
        chosen = zip(self.head_start_fields, command.head_starts, strict=False)
        fields = {name: tile for name, tile in chosen if tile != self.mode.head_starts[0]}
        return {**fields, "size": command.size} if command.size else fields

    def read_presses(self, fields: Fields) -> tuple[Press, ...]:
        if "direction" in fields or "directions" not in fields:
            if not 1 <= len(fields.getlist("direction")) <= MOST_DIRECTIONS:
                abort(400, _("Send direction 1 to {most} times.", most=MOST_DIRECTIONS))
            return each_of(fields, "direction", self.presses)
        initials = one(fields, "directions")
        if not 1 <= len(initials) <= MOST_INITIALS:
            abort(400, _("directions takes 1 to {most} letters.", most=MOST_INITIALS))
        try:
            return tuple(self.presses[_BY_INITIAL[initial]] for initial in initials)
        except KeyError:
            abort(400, _("directions takes the letters u, d, l and r, and only in a solo game."))


def read_button(form: Fields, actions: type[AnyAction]) -> tuple[AnyAction, Fields]:
    """The page's one form. A button's `do` is an action and its fields: `swap?cell=1&cell=2`."""
    name, query = one(form, "do").partition("?")[::2]
    if name and name not in tuple(actions):
        abort(400, _("do must begin with one of: {values}.", values=", ".join(actions)))
    fields = MultiDict([*form.items(multi=True), *parse_qsl(query)])
    fields.setdefault("confirm", "ask")
    return actions(name or ("move" if "direction" in form else "show")), fields


def read_clock(fields: Fields) -> PageClock | None:
    return one_of(fields, "clock", by_text(PageClock), None)


def _with_consent(move: Command, fields: Fields) -> Command:
    anyway = is_yes(fields, "anyway")
    if len(move.presses) > 1 and not anyway:
        abort(400, _("The coach watches one move at a time. Several need anyway=yes."))
    warned = tuple(one(fields, "warned").split()) if "warned" in fields else move.warned
    return move._replace(anyway=anyway, warned=warned)


def _read_seed(text: str) -> int | None:
    if text and not (re.fullmatch("[0-9]{1,20}", text) and int(text) < 1 << SEED_BITS):
        abort(400, _("seed must be a whole number below 2^{bits}.", bits=SEED_BITS))
    return int(text) if text else None
