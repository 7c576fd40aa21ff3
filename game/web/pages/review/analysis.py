"""The coach's view of any board. The address contains the board, and no game is changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from game.coach.hints import Advice, advise
from game.coach.verdicts import Verdict
from game.rules.board import CELLS, DIRECTIONS, GOAL, Board, Direction, slide, with_tile
from game.rules.position import Position, Status
from game.web.http.forms import by_text, from_htmx, one, one_of
from game.web.pages.review.leads import Lead, lead_of
from game.web.pages.review.typed_board import (
    BadBoardError,
    is_a_cell,
    read_board,
    read_cells,
    why_impossible,
    why_unplayable,
)
from game.web.pages.shared.board_view import BoardView
from game.web.pages.shared.layout import render_page
from game.web.pages.shared.pools import ONE_POSITION, runs_in
from game.web.saved.notation import write_position

NEW_TILES = (2, 4)

blueprint = Blueprint("analysis", __name__)


class Analysis(NamedTuple):
    board: BoardView
    advice: Advice
    tried: Direction | None
    doubt: str

    @property
    def leads(self) -> list[Lead]:
        """Where each possible move leads, the best first."""
        board, advice = self.board.position.board, self.advice
        ways = dict.fromkeys([advice.direction, *advice.dangers])
        return [lead_of(board, way, advice) for way in ways]

    @property
    def arrows(self) -> list[tuple[Direction, Verdict]]:
        ways = (self.tried, self.advice.direction)
        return [lead[:2] for lead in self.leads if lead.direction in ways]

    @property
    def next_move(self) -> Direction:
        """The move that was asked about if it is possible, or else the hint."""
        return (
            self.tried
            if self.tried and self.tried in self.advice.dangers
            else self.advice.direction
        )

    @property
    def next_board(self) -> str:
        return _as_text(slide(self.board.position.board, self.next_move).board)

    @property
    def position_text(self) -> str:
        """The position to practise from. It is endless, because it uses Free play's rules."""
        return write_position(self.board.position._replace(endless=True))


@blueprint.get("/analyse")
@runs_in(ONE_POSITION)
def page() -> ResponseReturnValue:
    text, cells = one(request.args, "board"), request.args.getlist("cell")
    is_editing = one(request.args, "edit") == "yes"
    if "board" not in request.args and (is_editing or not cells):
        return _set_up(cells)
    try:
        board = read_cells(cells) if cells else read_board(text if text.strip() else "0 " * CELLS)
    except BadBoardError as problem:
        return _set_up(cells, str(problem), text), 400
    if cells:
        return redirect(url_for(".page", board=_as_text(board)))
    if (new_tile := one_of(request.args, "new", by_text(NEW_TILES), None)) and 0 in board:
        return _placing(board, new_tile)
    if (problem_with_it := why_unplayable(board)) or is_editing:
        return _set_up([str(tile or "") for tile in board], problem_with_it)
    view = _analysis(board, one_of(request.args, "direction", by_text(DIRECTIONS), None))
    address = url_for(".page", board=view.board.values)
    if from_htmx():
        return render_template("review/analysis.html", view=view, address=address)
    here = _address_of(board=view.board.values)
    return render_page("review/analysis_page.html", view=view, address=address, here=here)


def _analysis(board: Board, tried: Direction | None) -> Analysis:
    position = Position(board, endless=max(board) >= GOAL)
    shown = BoardView(position, position.status, {}, None)
    return Analysis(shown, advise(position, tried), tried, why_impossible(board))


def _placing(board: Board, tile: int) -> str:
    """Show a board that has slid, with a link on each cell where the new tile may have fallen."""
    empty = (cell for cell, value in enumerate(board) if not value)
    next_boards = {cell: _as_text(with_tile(board, cell, tile)) for cell in empty}
    return render_page(
        "review/new_tile.html",
        view=BoardView(Position(board, endless=True), Status.PLAYING, {}, None),
        tile=tile,
        new_tiles=NEW_TILES,
        next_boards=next_boards,
        here=_address_of(board=_as_text(board), new=tile),
    )


def _set_up(cells: Sequence[str], problem: str = "", pasted: str = "") -> str:
    typed = [(cell, is_a_cell(cell)) for cell in (*cells, *[""] * CELLS)[:CELLS]]
    here = _address_of(edit="yes", cell=[cell for cell, _ in typed])
    return render_page("review/set_up.html", problem=problem, pasted=pasted, cells=typed, here=here)


def _address_of(**fields: Any) -> str:
    return url_for(".page", **fields).removeprefix(request.script_root)


def _as_text(board: Board) -> str:
    return " ".join(map(str, board))
