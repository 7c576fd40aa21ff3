"""The sentences of hints and reviews, and the coach's reasons in the player's language."""

import re
from collections.abc import Sequence

from game.coach.habits import Habit
from game.coach.hints import Advice
from game.coach.moments import Kind, Moment
from game.coach.review import Findings
from game.coach.verdicts import Verdict
from game.rules.board import Direction
from game.rules.position import Position
from game.web.http.language import N_, _
from game.web.text.names import WAYS
from game.web.text.numbers import number, percent, plural

VERDICTS = {
    Verdict.BEST: N_("best"),
    Verdict.FINE: N_("fine"),
    Verdict.WORSE: N_("worse"),
    Verdict.BLOCKED: N_("blocked"),
}
KINDS = {
    Kind.LOST_CORNER: N_("Turning point"),
    Kind.TURNING_POINT: N_("Turning point"),
    Kind.LAST_MOVE: N_("The last move"),
    Kind.BLUNDER: N_("Blunder"),
    Kind.SLIP: N_("Slip"),
}
_TURNING_POINTS = {
    Kind.LOST_CORNER: N_("Move {move} was the turning point: your big tile left its corner."),
    Kind.TURNING_POINT: N_("Move {move} was the turning point: {best} was better than {played}."),
    Kind.LAST_MOVE: N_("Move {move} was a needless risk: {best} was safer than {played}."),
}
# For each habit: what went wrong, and the heading of its part of the guide.
HABITS = {
    Habit.CORNER: (
        N_("Playing with your highest tile out of a corner"),
        N_("Give your highest tile a corner"),
    ),
    Habit.THREE_DIRECTIONS: (
        N_("Pulling your big tiles off their wall"),
        N_("Use only three directions"),
    ),
    Habit.SNAKE: (N_("Leaving tiles out of order"), N_("Build a snake")),
    Habit.FULL_ROW: (
        N_("Sliding your highest tile along a loose row"),
        N_("Fill the row before you slide along it"),
    ),
    Habit.SWEEP: (N_("Leaving small tiles unmerged"), N_("Sweep small tiles together early")),
    Habit.SURVIVE: (
        N_("Passing up merges on a crowded board"),
        N_("When it gets crowded, survive"),
    ),
    Habit.NEW_TILE: (N_("Forgetting where the new tile can land"), N_("Think of the new tile")),
}

# Indexed by how many other moves are fine.
_ALSO_FINE = (
    "",
    N_("{way} is fine too."),
    N_("{way} and {other} are fine too."),
    N_("The other three are fine too."),
)
_AS_SAFE = (
    "",
    N_("{way} is as safe, but a bad habit."),
    N_("{way} and {other} are as safe, but bad habits."),
    N_("The others are as safe, but bad habits."),
)
_PLAYED = {
    Verdict.BEST: N_("You went {played}: the best move."),
    Verdict.FINE: N_("You went {played}, which is fine. The coach would go {best}."),
    Verdict.WORSE: N_("You went {played}. {best} was better."),
}
_TRIED = {
    Verdict.BEST: N_("Yes! {played} is best."),
    Verdict.FINE: N_("Good: {played} is fine. The coach would play {best}."),
    Verdict.WORSE: N_("There is a better move than {played}."),
    Verdict.BLOCKED: N_("Nothing can move {played}. Try again."),
}
_ASKED = {
    Verdict.BEST: N_("{played} is best."),
    Verdict.FINE: _TRIED[Verdict.FINE],
    Verdict.WORSE: N_("{best} is better than {played}."),
    Verdict.BLOCKED: N_("Nothing can move {played}. Try {best}."),
}
_IN_HINDSIGHT = N_("You went {played}. It looked fine, but in hindsight {best} was better.")
_EXCEPTION = N_("Usually you stay by your corner, but not here.")


def try_this(advice: Advice) -> str:
    way = _(WAYS[advice.direction])
    if advice.rival:
        return _capitalised(_("Try {way}, not {other}.", way=way, other=_(WAYS[advice.rival])))
    sentence = N_("Try {way}, just this once.") if advice.exception else N_("Try {way}.")
    return _capitalised(_(sentence, way=way))


def this_once(way: Direction) -> str:
    return _capitalised(_("This once, {way} is better.", way=_(WAYS[way])))


def also_fine(advice: Advice) -> str:
    taught = [way for way in advice.also_fine if way not in advice.straying]
    sentences, ways = (_ALSO_FINE, taught) if taught else (_AS_SAFE, advice.also_fine)
    words = dict(zip(("way", "other"), (_(WAYS[way]) for way in ways), strict=False))
    return _capitalised(_(sentences[len(ways)], **words))


def of_played(advice: Advice, played: Direction, mistake: Moment | None) -> str:
    if mistake and mistake.in_hindsight:
        return _about(_IN_HINDSIGHT, advice, played)
    return _about(_PLAYED[advice.verdicts[played]], advice, played)


def of_turning_point(moment: Moment, move: int) -> str:
    ways = {"played": _(WAYS[moment.played]), "best": _(WAYS[moment.advice.direction])}
    return _(_TURNING_POINTS[moment.kind], move=number(move), **ways)


def of_tried(advice: Advice, tried: Direction) -> str:
    return _about(_TRIED[advice.verdicts[tried]], advice, tried)


def of_asked(advice: Advice, asked: Direction) -> str:
    return _about(_ASKED[advice.verdicts[asked]], advice, asked)


def grounds(advice: Advice) -> str:
    return _(advice.why.kind, **advice.why.numbers)


def reason(advice: Advice, named: Direction | None = None) -> str:
    """Return the reason, to follow a sentence about the move `named`.

    It is left out where it might fit that move too, and names its rival where that isn't clear.
    """
    is_compared = named and advice.verdicts[named] in (Verdict.FINE, Verdict.WORSE)
    if is_compared and named not in advice.why.false_of:
        return ""
    rival = of_asked(advice, advice.rival) if advice.rival and not is_compared else ""
    return f"{rival} {grounds(advice)} {_(_EXCEPTION) if advice.exception else ''}".strip()


def habit_count(moves: int) -> str:
    return plural(moves, "{count} costly move", "{count} costly moves")


def mistake_counts(findings: Findings) -> tuple[str, str]:
    return (
        plural(findings.slips, "{count} slip", "{count} slips"),
        plural(findings.blunders, "{count} blunder", "{count} blunders"),
    )


def summary(title: str, end: Position) -> str:
    return plural(
        end.moves,
        "{title}: {score} points in {count} move, highest tile {tile}.",
        "{title}: {score} points in {count} moves, highest tile {tile}.",
        title=title,
        score=number(end.score.total),
        tile=end.highest,
    )


def last_moves(moves: int) -> str:
    return plural(moves, "Last {count} move:", "Last {count} moves:")


def trend(health: Sequence[float]) -> str:
    return plural(
        len(health) - 1,
        "Health goes from {first} to {last} over {count} move.",
        "Health goes from {first} to {last} over {count} moves.",
        first=percent(health[0]),
        last=percent(health[-1]),
    )


def _about(sentence: str, advice: Advice, way: Direction) -> str:
    return _capitalised(_(sentence, played=_(WAYS[way]), best=_(WAYS[advice.direction])))


def _capitalised(text: str) -> str:
    """Capitalise each sentence, since any may begin with a direction's name."""
    return re.sub(r"(^|[.!?] )\W*\w", lambda start: start[0].upper(), text)
