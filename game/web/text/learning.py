"""The sentences of Learn."""

from collections.abc import Mapping

from game.coach.habits import Habit
from game.rules.learn import Trend
from game.web.http.language import N_, _, pair
from game.web.text.advice import HABITS
from game.web.text.numbers import plural

TRENDS = {
    None: N_("After two games, this shows whether stops are becoming rarer."),
    Trend.RARER: N_("Stops are becoming rarer."),
    Trend.STEADY: N_("Stops are about as frequent as before."),
    Trend.COMMONER: N_("Stops have been more frequent lately."),
}
DROPPED = pair("{count} later press wasn’t played.", "{count} later presses weren’t played.")
OFFLINE = N_("Offline: the coach can’t watch")
UNWATCHED = pair("No coach: {count} move not saved yet", "No coach: {count} moves not saved yet")


def stepped_in(stops: int) -> str:
    if not stops:
        return _("The coach stopped no move.")
    return plural(stops, "The coach stopped {count} move.", "The coach stopped {count} moves.")


def by_habit(stops: Mapping[str, int]) -> list[tuple[Habit, str, int]]:
    """Each habit that was broken, what went wrong, and how often. The commonest first."""
    broken = [(habit, _(HABITS[habit][0]), stops[habit]) for habit in Habit if habit in stops]
    return sorted(broken, key=lambda each: -each[2])
