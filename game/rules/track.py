"""Where each racer stands: their place, and how far along the track they are."""

from collections.abc import Sequence

from game.rules.position import Position

# These tiles are marked along the track, evenly spaced. The last is the finish.
MARKS = (32, 64, 128, 256, 512, 1024, 2048)
MARK_TO_MARK = 14
# A racer has usually scored about this many times a tile's value by the time that they make it.
USUAL_SCORE = 12


def places_of(positions: Sequence[Position]) -> list[int]:
    """Return each racer's place, by highest tile and then score.

    Equal racers share a place, and the next is skipped. A racer who has made no move comes last.
    """
    marks = [(at.moves > 0, at.highest, at.score.total) for at in positions]
    return [1 + sum(each > mark for each in marks) for mark in marks]


def distance(position: Position) -> int:
    """Return how far a racer has come, from 0 to 98, in the same order as the places.

    The highest tile says which mark they have passed, and the score takes them towards the next.
    """
    highest = position.highest
    passed = sum(mark <= highest for mark in MARKS)
    if not passed:
        return 3 * (highest.bit_length() - 2)  # From 0 for a 2, to 9 for a 16.
    if passed == len(MARKS):
        return passed * MARK_TO_MARK
    share = position.score.total / (USUAL_SCORE * MARKS[passed])
    return passed * MARK_TO_MARK + min(int(share**2 * MARK_TO_MARK), MARK_TO_MARK - 2)
