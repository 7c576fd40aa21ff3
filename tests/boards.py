"""Boards drawn as text, and generated ones."""

from contextlib import suppress
from itertools import cycle

import pytest
from hypothesis import strategies as st

from game.rules import solo, tokens
from game.rules.board import DIRECTIONS
from game.rules.modes import MAGIC
from game.rules.position import Position, Status
from game.rules.refusals import IllegalActionError

UP, DOWN, LEFT, RIGHT = DIRECTIONS

# Sliding left makes 2048.
NEARLY_WON = "1024 1024 . . / 4 8 . ."
# Sliding left fills the last cell, and whichever tile lands there no move is left.
NEARLY_LOST = "8 16 8 16 / 16 8 16 8 / 8 16 8 16 / . 32 64 128"


def board(text):
    """Rows divided by "/", with "." for an empty cell. Rows left out are empty."""
    values = [0 if word == "." else int(word) for word in text.replace("/", " ").split()]
    return (*values, *[0] * (16 - len(values)))


def game_at(mode, text, seed=1, **position):
    return solo.game_from(mode, seed, Position(board(text), **position))


def played(game, moves):
    """The game after that many counted moves, or fewer if it ends."""
    goal = game.position.moves + moves
    directions = cycle([LEFT, DOWN, RIGHT, DOWN, UP])
    while game.position.moves < goal and game.position.status is Status.PLAYING:
        game, _ = solo.move(game, next(directions))
    return game


def accepted(action, game, *chosen):
    """The game after the action, or None if the rules refuse it."""
    with suppress(IllegalActionError):
        return action(game, *chosen)


def refusal(action, *arguments):
    with pytest.raises(IllegalActionError) as raised:
        action(*arguments)
    return raised.value.reason


def boards_of(values):
    return st.tuples(*[st.sampled_from(values)] * 16).filter(any)


boards = boards_of([0, 0, 2, 2, 4, 8, 16, 512]) | boards_of([2, 4, 8, 16, 32, 64, 128, 256, 512])
directions = st.sampled_from(DIRECTIONS)
seeds = st.integers(0, 2**64 - 1)
cells = st.integers(0, 15)


# Sliding right leaves the frozen 8 in the way of the only merge.
THAWING = tokens.freeze(game_at(MAGIC, "8 16 32 64 / 8 32 64 16 / 16 64 128 32 / 32 256 512 ."), 0)
