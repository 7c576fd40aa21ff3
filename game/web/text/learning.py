"""The sentences of Learn."""

from collections.abc import Mapping

from game.coach.habits import Habit
from game.coach.lessons import Teaching
from game.rules.learn import Trend
from game.web.http.language import N_, _, pair
from game.web.text.advice import HABITS
from game.web.text.names import WAYS
from game.web.text.numbers import plural

TRENDS = {
    None: N_("Play two games to see whether you need the coach less."),
    Trend.RARER: N_("The coach stops you less and less."),
    Trend.STEADY: N_("The coach stops you about as often as before."),
    Trend.COMMONER: N_("The coach has stopped you more often lately."),
}
LESSONS = {
    Habit.FULL_ROW: N_("Fill your corner’s row. Then the big tile can’t slide out."),
    Habit.SNAKE: N_("Line up your big tiles from the corner, the biggest first."),
    Habit.SWEEP: N_("Join small tiles early, before they pile up."),
    Habit.SURVIVE: N_("When the board gets crowded, join anything to make room."),
    Habit.NEW_TILE: N_("Before you move, think where the new tile could land."),
}
DROPPED = pair("{count} press after it was skipped.", "{count} presses after it were skipped.")
OFFLINE = N_("Offline: the coach can’t watch")
UNWATCHED = pair("No coach: {count} move not saved yet", "No coach: {count} moves not saved yet")


def of_teaching(teaching: Teaching) -> str:
    if teaching.is_opening:
        return _("Join equal tiles in the bottom left corner: go left and down. Avoid up.")
    if teaching.habit:
        return _(LESSONS[teaching.habit])
    if teaching.avoid is None:
        return _(
            "Bring your {tile} into a corner: join the tiles in its way.", tile=teaching.highest
        )
    if teaching.praised_moves:
        return plural(
            teaching.praised_moves,
            "Well done! Your corner has held for {count} move.",
            "Well done! Your corner has held for {count} moves.",
        )
    way = _(WAYS[teaching.avoid])
    return _("Keep your {tile} in its corner. Avoid {way}.", tile=teaching.highest, way=way)


def stepped_in(stops: int) -> str:
    if not stops:
        return _("The coach never stopped you.")
    return plural(stops, "The coach stopped {count} move.", "The coach stopped {count} moves.")


def by_habit(stops: Mapping[str, int]) -> list[tuple[Habit, str, int]]:
    """Each habit that was broken, what went wrong, and how often. The commonest first."""
    broken = [(habit, _(HABITS[habit][0]), stops[habit]) for habit in Habit if habit in stops]
    return sorted(broken, key=lambda each: -each[2])
