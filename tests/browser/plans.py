"""Inputs to give a browser, and where the rules say that they lead."""

import random
import time

from game.rules import solo
from game.rules.board import DIRECTIONS
from game.rules.position import Status


def after(game, *inputs):
    for each in inputs:
        if each != "undo":
            game, _ = solo.move(game, each)
        elif game.earlier:
            game = solo.undo(game)
    return game


def living_plan(game, length, undos=0):
    """Random inputs, blocked moves among them, that leave the game still going."""
    for seed in range(1000):
        dice = random.Random(seed)
        plan = dice.choices(DIRECTIONS, weights=(1, 8, 8, 4), k=length)
        for index in dice.sample(range(length - 20), undos):
            plan[index] = "undo"
        states = [game]
        for each in plan:
            states.append(after(states[-1], each))
        if all(state.position.status is Status.PLAYING for state in states):
            return plan
    raise AssertionError("no plan survives")


def to_the_end(game):
    """Moves that all count and end the game, and that end."""
    plan = []
    for direction in DIRECTIONS * 500:
        game, move = solo.move(game, direction)
        plan += [direction] if move else []
    assert game.position.status is not Status.PLAYING
    return plan, game


def paced(items, per_second):
    """The items at a player's pace. This sets the input rate; nothing waits on it."""
    began = time.monotonic()
    for index, item in enumerate(items):
        time.sleep(max(0, began + index / per_second - time.monotonic()))
        yield item
