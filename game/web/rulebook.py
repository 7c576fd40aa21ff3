"""The rulebook. Its numbers and the results in its diagrams come from the engine."""

from flask import Blueprint, Response

from game.rules import board, history, new_tiles, race, results, scoring, solo, tokens
from game.rules.board import CELLS, Board, Direction, slide
from game.rules.modes import WORKSHOP
from game.rules.position import Position, play
from game.rules.scoring import Score
from game.web.player import Player
from game.web.rendering import render_page
from game.web.saved.signing import KEPT_DAYS

blueprint = Blueprint("rulebook", __name__)


@blueprint.get("/rules")
def page() -> Response:
    player = Player()
    player.visit()
    engine = {
        module.__name__.rpartition(".")[2]: module
        for module in (board, history, new_tiles, race, results, scoring, solo, tokens)
    }
    helpers = {"cells": _cells, "slid": _slid, "earned": _earned, "kept_days": KEPT_DAYS}
    return render_page("rules.html", player, None, 200, **engine, **helpers)


def _cells(text: str) -> Board:
    return tuple(0 if word == "." else int(word) for word in text.replace("/", " ").split())


def _padded(cells: Board) -> Board:
    return (*cells, *[0] * (CELLS - len(cells)))


def _slid(cells: Board, direction: str = "left", frozen: int | None = None) -> Board:
    return slide(_padded(cells), Direction(direction), frozen).board[: len(cells)]


def _earned(cells: Board) -> Score:
    move = play(Position(_padded(cells)), Direction.LEFT, 0, WORKSHOP.scoring)
    return move.earned if move else Score()
