"""What sets the modes apart."""

from dataclasses import dataclass

from game.rules.new_tiles import HEAD_STARTS
from game.rules.scoring import Scoring, classic_scoring, workshop_scoring


@dataclass(frozen=True, slots=True, eq=False)
class Mode:
    name: str
    look: str = "christmas"
    scoring: Scoring = workshop_scoring
    head_starts: tuple[int, ...] = HEAD_STARTS
    undo_depth: int = 0  # Moves that can be taken back in a row.
    undos: int | None = 0  # Undos in a whole game; None for no limit.
    freezes: int = 0
    swaps: int = 0
    endless: bool = False
    in_ledger: bool = True
    reviewed: bool = False


CLASSIC = Mode(
    "classic",
    look="classic",
    scoring=classic_scoring,
    head_starts=(0,),
    undo_depth=1,
    undos=None,
    in_ledger=False,
    reviewed=True,
)
WORKSHOP = Mode("workshop", endless=True, reviewed=True)
MAGIC = Mode("magic", undo_depth=3, undos=3, freezes=2, swaps=2, endless=True)
SPRINT = Mode("sprint")

SOLO_MODES = {mode.name: mode for mode in (CLASSIC, WORKSHOP, MAGIC)}
MODES = {**SOLO_MODES, SPRINT.name: SPRINT}
