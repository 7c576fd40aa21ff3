"""From a form to a command: what one POST to a game, a race or a room asks for."""

import re
from collections.abc import Mapping
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple
from urllib.parse import parse_qsl

from flask import abort
from werkzeug.datastructures import MultiDict

from game.rules.board import CELLS, DIRECTIONS, Direction
from game.rules.modes import Mode
from game.rules.new_tiles import HEAD_STARTS, SEED_BITS
from game.rules.racer_names import LONGEST_NAME, clean_name
from game.rules.room import ELVES, TREASURES
from game.rules.tokens import TOKENS, Token
from game.web.http.forms import YES_OR_NO, Fields, by_text, each_of, is_yes, one, one_of, required
from game.web.http.language import _

MOST_DIRECTIONS = 32
MOST_INITIALS = 250
LONGEST_TYPED_NAME = 200  # Before its spaces and control characters are dropped.


class Action(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    NEW_GAME = "new-game"
    CONTINUE = "continue"
    HINT = "hint"
    SHOW = "show"
    LEAVE = "leave"


class RoomAction(StrEnum):
    JOIN = "join"
    NAME = "name"
    TREASURE = "treasure"
    LOCK = "lock"
    ELF = "elf"
    REMOVE = "remove"
    HEAD_START = "head-start"
    START = "start"
    SKIP = "skip"
    AGAIN = "again"


AnyAction = Action | RoomAction | Token

# The actions that each kind of game takes, by the last part of their addresses.
GAME_ACTIONS: Mapping[str, AnyAction] = {**by_text(Action), **TOKENS}
ROOM_ACTIONS: Mapping[str, AnyAction] = {
    **by_text(RoomAction),
    **by_text([Action.MOVE, Action.SHOW, Action.LEAVE]),
}


class PageClock(StrEnum):
    """What a racer's page says about its own race clock."""

    RUNNING = "running"  # These moves were made before 0:00, and more may follow.
    ENDED = "ended"  # The page has no more moves to send.


class Press(NamedTuple):
    """A direction that was asked for. It becomes a move only if it changes the board."""

    board: int  # 0, or in the race at one screen the racer's number from 0.
    direction: Direction


CELLS_BY_TEXT = by_text(range(CELLS))
OWN_BOARD_PRESSES = {direction.value: Press(0, direction) for direction in DIRECTIONS}
_BY_INITIAL = {direction[0]: direction for direction in DIRECTIONS}
_LEVELS = by_text(ELVES)
_TREASURES = by_text(sorted(TREASURES))


class Command(NamedTuple):
    action: AnyAction
    turn: str = ""  # The state of the game that the command is meant for.
    tab: str = ""  # A name for the sender.
    presses: tuple[Press, ...] = ()
    cells: tuple[int, ...] = ()  # The tiles chosen for a token.
    head_starts: tuple[int, ...] = ()  # One for each board.
    confirm: str = ""  # "yes", or "ask" to be asked whenever a player would be.
    seed: int | None = None  # For a new game that the page has dealt already.
    size: int | None = None  # For a new game's board. None for the same size again.
    # In Learn:
    anyway: bool = False  # Play the move, whatever the coach thinks.
    warned: tuple[str, ...] = DIRECTIONS  # The directions whose stop the sender has seen.
    # In races and rooms:
    clock: PageClock | None = None
    seat: str = ""  # The key of the seat that it is for, if that isn't the sender's.
    level: int = 0  # An elf's level.
    name: str | None = None
    for_the_next: bool = False  # Join the next race, if one is under way.
    treasure: int = 0
    locked: bool = False

    @property
    def fingerprint(self) -> str:
        """A hash that is saved with the game, to recognise a repeat. It must never change."""
        presses = " ".join(f"{board}{direction}" for board, direction in self.presses)
        text = f"{self.action} {self.turn} {self.tab} {presses} {self.cells} {self.head_starts}"
        if self.seed is not None:
            text += f" {self.seed}"
        if self.size is not None:
            text += f" size {self.size}"
        if self.seat or self.level:
            text += f" seat {self.seat} level {self.level}"
        # Repeating a join gets its seat, so that fingerprint must be too long to guess.
        length = 8 if self.action is RoomAction.JOIN else 4
        return blake2b(text.encode(errors="replace"), digest_size=length).hexdigest()


class CommandForm(NamedTuple):
    """Reads a mode's commands from a request's fields."""

    mode: Mode
    presses: Mapping[str, Press] = OWN_BOARD_PRESSES  # By the `direction` that asks for each.
    head_start_fields: tuple[str, ...] = ("head_start",)

    def read(self, action: AnyAction, fields: Fields) -> Command:
        turn, tab, seat, confirm = (
            one(fields, name) for name in ("turn", "tab", "seat", "confirm")
        )
        command = Command(action, turn, tab, seat=seat, confirm=confirm, clock=read_clock(fields))
        match action:
            case Action.MOVE:
                command = command._replace(presses=self._read_presses(fields))
                return _with_consent(command, fields) if self.mode.watched else command
            case Action.NEW_GAME:
                return command._replace(
                    head_starts=self.read_head_starts(fields),
                    seed=_read_seed(one(fields, "seed")),
                    size=self.read_size(fields),
                )
            case Token(tiles=tiles):
                if len(fields.getlist("cell")) != tiles:
                    abort(
                        400,
                        _("Send cell once for each tile. This token takes {count}.", count=tiles),
                    )
                return command._replace(cells=each_of(fields, "cell", CELLS_BY_TEXT))
            case RoomAction.TREASURE:
                return command._replace(treasure=required(fields, "treasure", _TREASURES))
            case RoomAction.LOCK:
                return command._replace(locked=required(fields, "locked", YES_OR_NO))
            case RoomAction():
                if action is RoomAction.ELF:
                    required(fields, "level", _LEVELS)
                is_named = action in (RoomAction.JOIN, RoomAction.NAME) and "name" in fields
                return command._replace(
                    head_starts=self.read_head_starts(fields),
                    level=one_of(fields, "level", _LEVELS, 0),
                    name=_read_name(one(fields, "name")) if is_named else None,
                    for_the_next=is_yes(fields, "next"),
                    confirm="ask" if is_yes(fields, "ask") else "yes",
                )
        return command

    def read_head_starts(self, fields: Fields) -> tuple[int, ...]:
        # Another mode's head start is well formed, so it is left for the rules to refuse.
        tiles, default = by_text((*HEAD_STARTS, *self.mode.head_starts)), self.mode.head_starts[0]
        return tuple(one_of(fields, name, tiles, default) for name in self.head_start_fields)

    def read_size(self, fields: Fields) -> int | None:
        """A mode with one size ignores the field."""
        if not self.mode.has_sizes:
            return None
        return one_of(fields, "size", by_text(sorted(self.mode.sizes)), None)

    def write_opening(self, command: Command) -> dict[str, int]:
        """Return the fields that would ask for the same new game again."""
        chosen = zip(self.head_start_fields, command.head_starts, strict=False)
        fields = {name: tile for name, tile in chosen if tile != self.mode.head_starts[0]}
        return {**fields, "size": command.size} if command.size else fields

    def _read_presses(self, fields: Fields) -> tuple[Press, ...]:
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


def read_button(form: Fields, actions: Mapping[str, AnyAction]) -> tuple[AnyAction, Fields]:
    """Read a form sent without scripts. A button's `do` is like `swap?cell=1&cell=2`."""
    name, query = one(form, "do").partition("?")[::2]
    if name and name not in actions:
        abort(400, _("do must begin with one of: {values}.", values=", ".join(actions)))
    fields = MultiDict([*form.items(multi=True), *parse_qsl(query)])
    fields.setdefault("confirm", "ask")
    return actions[name or ("move" if "direction" in form else "show")], fields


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


def _read_name(typed: str) -> str:
    if len(typed) > LONGEST_TYPED_NAME or len(name := clean_name(typed)) > LONGEST_NAME:
        abort(400, _("A name can have at most {most} characters.", most=LONGEST_NAME))
    return name
