"""Which modes the menu marks as in progress. This only reads, so it sets no cookie."""

from contextlib import suppress

from flask import session

from game.rules import race
from game.rules.modes import PRACTICE, SOLO_MODES, SPRINT
from game.rules.position import Status
from game.web.saved.entries import UNREADABLE, VERSION, Entries
from game.web.saved.games.format import practised_mode, read_game, read_race
from game.web.saved.visitor import current_visitor


def games_in_progress() -> list[str]:
    """Return the names of the modes with a game in progress. Unreadable games are skipped."""
    names = []
    for mode in (*SOLO_MODES.values(), practised_mode(_entries(PRACTICE))):
        with suppress(ValueError):
            game = read_game(_entries(mode.name), mode)
            is_playing = game.position.moves and game.position.status is Status.PLAYING
            if is_playing or game.can_continue or game.can_be_rescued:
                names.append(mode.name)
    with suppress(ValueError):
        saved = read_race(_entries(SPRINT.name), SPRINT)
        if race.at_time(saved, current_visitor().now).is_under_way:
            names.append(SPRINT.name)
    return names


def _entries(name: str) -> Entries:
    entries: Entries = session.get(name, UNREADABLE)
    return entries if entries.get("v") == VERSION else UNREADABLE
