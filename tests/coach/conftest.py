import pytest

from game.rules import solo
from game.rules.modes import WORKSHOP
from tests.coach.games import by_hints, play


@pytest.fixture(scope="session")
def coached_game():
    """A Workshop game that followed every hint to its end."""
    return play(solo.new_game(WORKSHOP, seed=7), by_hints)
