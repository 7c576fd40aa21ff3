"""Reviewed games, kept small so that many can be kept and any step of them is quick to show."""

from array import array
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from threading import Lock
from typing import NamedTuple

from game.coach.moments import Moment
from game.coach.review import Findings, analyse
from game.rules.history import excerpt, replay
from game.rules.position import Move, Position
from game.web.pages.chart import Chart, chart_of
from game.web.saved.notation import read_position, write_position
from game.web.saved.replay_link import Recording, read_link

MOST_KEPT = 64
MOVES_A_BOOKMARK = 20
PUNCTUATION = ".,;:!?)]>'\"/ "  # What clings to a link that was pasted into a message.


class Step(NamedTuple):
    position: Position
    made: Move | None  # The move that led here.
    following: Move | None


class Study(NamedTuple):
    recording: Recording
    bookmarks: Sequence[str]  # Positions in their saved notation, which takes a fifth of the room.
    findings: Findings
    moments: Mapping[int, Moment]  # By step, in game order.
    chart: Chart

    @property
    def last(self) -> int:
        return self.recording.history.length

    def at(self, step: int) -> Step:
        """Played again from the last bookmark before it."""
        mode, seed, history, endless = self.recording
        bookmark = max(step - 1, 0) // MOVES_A_BOOKMARK
        first = bookmark * MOVES_A_BOOKMARK
        start = read_position(self.bookmarks[bookmark], mode)
        stretch = excerpt(history, start, first, min(step + 1, self.last))
        positions, moves = replay(stretch, seed, mode, endless=endless)
        made, following = moves[: step - first], moves[step - first :]
        return Step(positions[len(made)], made[-1] if made else None, next(iter(following), None))


_kept: OrderedDict[str, Study] = OrderedDict()
_keeping = Lock()


def is_ready(record: str) -> bool:
    return record.rstrip(PUNCTUATION) in _kept


def study_of(record: str) -> Study:
    """Raises BadLinkError or IllegalMoveError."""
    study = _kept.get(record) or _study(read_link(record))
    with _keeping:
        _kept[record] = study
        _kept.move_to_end(record)
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return study


def _study(recording: Recording) -> Study:
    mode, seed, history, endless = recording
    played = replay(history, seed, mode, endless=endless)
    health, findings = analyse(played)
    moments = {each.step: each for each in sorted(findings.moments)}
    bookmarks = tuple(map(write_position, played.positions[::MOVES_A_BOOKMARK]))
    return Study(recording, bookmarks, findings, moments, chart_of(array("d", health)))
