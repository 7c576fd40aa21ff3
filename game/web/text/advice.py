"""The sentences of hints and reviews, around the coach's own reasons."""

from collections.abc import Sequence

from game.coach.habits import Habit
from game.coach.hints import Advice
from game.coach.moments import Kind, Moment
from game.coach.verdicts import Verdict
from game.rules.board import Direction
from game.rules.position import Position
from game.web.text.names import DIRECTIONS
from game.web.text.numbers import percent, plural

VERDICTS = {
    Verdict.BEST: "best",
    Verdict.FINE: "fine",
    Verdict.WORSE: "worse",
    Verdict.BLOCKED: "blocked",
}
KINDS = {
    Kind.LOST_CORNER: "Turning point",
    Kind.TURNING_POINT: "Turning point",
    Kind.LAST_MOVE: "The last move",
    Kind.BLUNDER: "Blunder",
    Kind.SLIP: "Slip",
}
HOW_IT_WAS_LOST = {
    Kind.LOST_CORNER: "Turning point: move {move} lost the corner, and the game never recovered.",
    Kind.TURNING_POINT: "Turning point: the game never recovered from move {move}.",
    Kind.LAST_MOVE: "Turning point: the last move, {move}, could have been safer.",
}
# What went wrong, and the heading of the guide's part on it.
HABITS = {
    Habit.CORNER: (
        "Playing with your highest tile out of a corner",
        "Give your highest tile a corner",
    ),
    Habit.THREE_DIRECTIONS: ("Pulling your big tiles off their wall", "Live on three directions"),
    Habit.SNAKE: ("Leaving tiles out of order", "Build a snake"),
    Habit.FULL_ROW: (
        "Sliding your highest tile along a loose row",
        "Fill the row before you slide along it",
    ),
    Habit.SWEEP: ("Leaving small tiles unmerged", "Sweep small tiles together early"),
    Habit.SURVIVE: ("Passing up merges on a crowded board", "When it gets crowded, survive"),
    Habit.NEW_TILE: ("Forgetting where the new tile can land", "Think of the new tile"),
}

# By how many there are.
_ALSO_FINE = ("", "{0} is fine too.", "{0} and {1} are fine too.", "The other three are fine too.")
_AS_SAFE = (
    "",
    "{0} is as safe, but against the guide.",
    "{0} and {1} are as safe, but against the guide.",
    "The others are as safe, but against the guide.",
)
_PLAYED = {
    Verdict.BEST: "{Played} was played: the best move.",
    Verdict.FINE: "{Played} was played, and is fine. The coach would play {best}.",
    Verdict.WORSE: "{Played} was played; {best} was better.",
}
_TRIED = {
    Verdict.BEST: "Yes! {Played} is best.",
    Verdict.FINE: "Good: {played} is fine. The coach would play {best}.",
    Verdict.WORSE: "There is a better move than {played}.",
    Verdict.BLOCKED: "Nothing can move {played}. Try again.",
}
_IN_HINDSIGHT = "{Played} was played. A hint allows it, but in hindsight {best} was better."
_LUCKY = "Health still rose to {risen}, because the new tile was lucky. Usually it is {usual}."
_SHORT_SIGHTED = "Health still rose to {risen}. It is a quick glance, and the coach looks further."
_EXCEPTION = "An exception: usually you stay by your corner."


def try_this(advice: Advice) -> str:
    sentence = "Try {way}, as an exception." if advice.exception else "Try {way}."
    return sentence.format(way=advice.direction)


def also_fine(advice: Advice) -> str:
    taught = [way for way in advice.also_fine if way not in advice.straying]
    sentences, ways = (_ALSO_FINE, taught) if taught else (_AS_SAFE, advice.also_fine)
    return sentences[len(ways)].format(*ways).capitalize()


def of_played(advice: Advice, played: Direction, moment: Moment | None) -> str:
    if moment and moment.in_hindsight:
        return _about(_IN_HINDSIGHT, advice, played)
    return _about(_PLAYED[advice.verdicts[played]], advice, played)


def of_tried(advice: Advice, tried: Direction) -> str:
    return _about(_TRIED[advice.verdicts[tried]], advice, tried)


def reason(advice: Advice) -> str:
    return f"{advice.reason} {_EXCEPTION}" if advice.exception else advice.reason


def rise(before: float, risen: float, usual: float) -> str:
    """Why health went up after a costly move. It was luck if most of the rise was."""
    sentence = _LUCKY if usual <= (before + risen) / 2 else _SHORT_SIGHTED
    return sentence.format(risen=percent(risen), usual=percent(usual))


def habit_count(moves: int) -> str:
    return plural(moves, "{count} costly move", "{count} costly moves")


def summary(title: str, end: Position) -> str:
    return plural(
        end.moves,
        "{title}: {score:,} points in {count} move, highest tile {tile}.",
        "{title}: {score:,} points in {count} moves, highest tile {tile}.",
        title=title,
        score=end.score.total,
        tile=end.highest,
    )


def so_far(position: Position) -> str:
    one, many = "{score:,} points in {count} move", "{score:,} points in {count} moves"
    return plural(position.moves, one, many, score=position.score.total)


def held(moves: int) -> str:
    return plural(
        moves, "The replay holds the last move.", "The replay holds the last {count} moves."
    )


def trend(health: Sequence[float]) -> str:
    return plural(
        len(health) - 1,
        "Health goes from {first} to {last} over {count} move.",
        "Health goes from {first} to {last} over {count} moves.",
        first=percent(health[0]),
        last=percent(health[-1]),
    )


def _about(sentence: str, advice: Advice, way: Direction) -> str:
    return sentence.format(Played=DIRECTIONS[way], played=way, best=advice.direction)
