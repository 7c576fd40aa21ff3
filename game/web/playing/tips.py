"""A newcomer's tips. Each game's cookie notes those that its player has outgrown."""

from enum import StrEnum

from game.rules.modes import MAGIC, WORKSHOP
from game.rules.solo import Game
from game.web.saved.records.model import Records
from game.web.saved.visitor import Visitor

ENTRY = "tips"
LEARNT_JOINING_AT = 8  # A player who has made this tile knows how tiles join.


class Tip(StrEnum):
    """The values are saved, so they must never change."""

    MOVE = "m"
    JOIN = "j"
    HEAD_ELF = "e"
    TOKENS = "t"


def tips_due(game: Game, visitor: Visitor) -> set[Tip]:
    due = _tips_of(game) - _outgrown_in(game) - _outgrown_by(visitor.records)
    return due.difference(*visitor.entry_of_each_game(ENTRY))


def write_outgrown(game: Game, visitor: Visitor) -> str:
    """Return the entry for a game that is being saved. It leaves out what the records show."""
    earlier, outgrown = visitor.game(game.mode), _outgrown_in(game)
    if earlier:
        outgrown |= {tip for tip in Tip if tip in earlier.get(ENTRY, "")}
        outgrown.add(Tip.HEAD_ELF)  # Any press ends the welcome, even New game before a move.
    worth_saving = _tips_of(game) - _outgrown_by(visitor.records)
    return "".join(sorted(outgrown & worth_saving))


def _tips_of(game: Game) -> set[Tip]:
    mode = game.mode
    applies = {Tip.HEAD_ELF: mode.look == "christmas", Tip.TOKENS: bool(mode.tokens)}
    return {tip for tip in Tip if applies.get(tip, True) and not mode.practises}


def _outgrown_in(game: Game) -> set[Tip]:
    if not game.position.moves:
        return set()
    return set(Tip) if game.highest_made >= LEARNT_JOINING_AT else set(Tip) - {Tip.JOIN}


def _outgrown_by(records: Records) -> set[Tip]:
    if records.best(MAGIC.name):
        return set(Tip)
    if records.best(WORKSHOP.name):
        return set(Tip) - {Tip.TOKENS}
    return {Tip.MOVE, Tip.JOIN} if records.bests or records.devices else set()
