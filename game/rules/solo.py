"""A one-player game: moves, undo, tokens, Endless and hints used."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from game.rules.board import SIZE, Direction
from game.rules.history import History, forget_last, remember
from game.rules.modes import Mode
from game.rules.new_tiles import SEED_BITS, game_name, starting_board
from game.rules.position import Move, Position, Status, play, play_on, thaw_if_stuck
from game.rules.refusals import IllegalActionError, Reason
from game.rules.tokens import Token

MOVES_WORTH_CONFIRMING = 10
# How many hints and stops are remembered for each position that undo can reach.
HELP_PER_POSITION = 2
_HINT = "h"


class Taught(NamedTuple):
    """What Learn's coach has taught in one game."""

    habits: int = 0  # A bit for each.
    latest: int = 0  # The bit of the latest lesson.
    began: int = 0  # The move at which that lesson began.
    last_adrift: int = 0  # The last move after which no big highest tile was in a corner.


class Game(NamedTuple):
    mode: Mode
    seed: int
    position: Position
    history: History | None = None
    earlier: tuple[Position, ...] = ()  # What undo can bring back, the latest last.
    revision: int = 0
    head_start: int = 0
    undos_used: int = 0
    spent: Mapping[str, int] = {}  # How many of each token were used, by its name.
    hints: int = 0
    hinted: bool = False  # A hint was given for this very position.
    origin: Position | None = None  # Where a practice game began.
    # The latest hints and stops, so that they aren't counted again after an undo.
    helped: tuple[str, ...] = ()
    stops: tuple[tuple[str, int], ...] = ()  # In Learn: each habit that was broken, and how often.
    unwatched: int = 0  # In Learn, the moves that arrived too late for the coach.
    taught: Taught = Taught()
    deal: int = 0  # A random number if the seed was chosen, to tell games with one seed apart.

    @property
    def name(self) -> str:
        """The name that identifies this game in the records."""
        return game_name(self.deal << SEED_BITS | self.seed)

    @property
    def turn(self) -> str:
        return f"{game_name(self.seed)}-{self.revision}"

    @property
    def undos_left(self) -> int | None:
        return None if self.mode.undos is None else self.mode.undos - self.undos_used

    def left(self, token: Token) -> int:
        return self.mode.tokens.get(token, 0) - self.spent.get(token.name, 0)

    @property
    def tokens_used(self) -> int:
        return self.undos_used + sum(self.spent.values())

    @property
    def can_continue(self) -> bool:
        return self.mode.endless and self.position.won

    @property
    def rescuers(self) -> list[str]:
        """The names of the actions that could reopen this game if it is lost."""
        broom = ["undo"] if self.undos_left and self.earlier else []
        return broom + [each.name for each in self.mode.tokens if each.rescues and self.left(each)]

    @property
    def can_be_rescued(self) -> bool:
        """Whether a token could still reopen this lost game."""
        return bool(self.rescuers) and self.position.status is Status.LOST

    @property
    def needs_confirming(self) -> bool:
        """Whether a new game needs confirming before it replaces this one."""
        playing = self.position.status is Status.PLAYING
        moves = self.position.moves - (self.origin.moves if self.origin else 0)
        return self.can_continue or (playing and moves >= MOVES_WORTH_CONFIRMING)

    @property
    def worth_asking(self) -> bool:
        """Whether the page asks first: if `needs_confirming`, or if a token could rescue it."""
        return self.needs_confirming or self.can_be_rescued

    @property
    def offers_head_start(self) -> bool:
        return not self.position.moves and len(self.mode.head_starts) > 1

    @property
    def offers_sizes(self) -> bool:
        return not self.position.moves and self.mode.has_sizes

    @property
    def is_coached(self) -> bool:
        """Whether the board is 4×4, the only size that the coach knows."""
        return self.position.size == SIZE

    @property
    def highest_made(self) -> int:
        """The highest tile, not counting a head start that hasn't been merged."""
        second, highest = sorted(self.position.board)[-2:]
        return second if highest == self.head_start else highest

    @property
    def help_here(self) -> list[str]:
        """The letters of the hints and stops given in this position, the latest last."""
        return [each[-1] for each in self.helped if each[:-1] == _name_of(self.position)]

    def with_help(self, kind: str) -> "Game":
        """Note help in this position: `kind` is "h" for a hint, or a stop's direction's initial."""
        mark = _name_of(self.position) + kind
        others = (each for each in self.helped if each != mark)
        most = HELP_PER_POSITION * (self.mode.undo_depth + 1)
        return self._replace(helped=(*others, mark)[-most:])

    def revised(
        self, position: Position, earlier: tuple[Position, ...] = (), history: History | None = None
    ) -> "Game":
        return self._replace(
            position=position,
            earlier=earlier,
            history=history or self.history,
            revision=self.revision + 1,
            hinted=False,
        )


def new_game(mode: Mode, seed: int, head_start: int = 0, size: int | None = None) -> Game:
    size = mode.sizes[0] if size is None else size
    if head_start not in mode.head_starts or size not in mode.sizes:
        raise IllegalActionError(Reason.NOT_IN_THIS_MODE)
    game = game_from(mode, seed, Position(starting_board(seed, head_start, size)))
    return game._replace(head_start=head_start)


def game_from(mode: Mode, seed: int, position: Position) -> Game:
    position = position._replace(goal=mode.goal, endless=position.endless or mode.open_ended)
    history = History(position) if mode.reviewed and position.size == SIZE else None
    return Game(mode, seed, position, history, origin=position if mode.practises else None)


def start_over(game: Game, seed: int, head_start: int = 0, size: int | None = None) -> Game:
    """The next game, of the same size unless one is given. Practice goes back to its origin."""
    new = new_game(game.mode, seed, head_start, game.position.size if size is None else size)
    return game_from(game.mode, seed, game.origin) if game.origin else new


def move(game: Game, direction: Direction) -> tuple[Game, Move | None]:
    """Return the game after the move, and the move: None if nothing changed."""
    mode = game.mode
    played = play(game.position, direction, game.seed, mode.scoring)
    if played is None:
        return game, None
    depth = mode.undo_depth if game.undos_left is None else min(mode.undo_depth, game.undos_left)
    if played.position.won:
        depth = 0
    earlier = (*game.earlier, game.position)[-depth:] if depth else ()
    history = game.history and remember(game.history, direction, game.seed, mode)
    return game.revised(played.position, earlier, history), played


def undo(game: Game) -> Game:
    if not game.mode.undo_depth:
        raise IllegalActionError(Reason.NOT_IN_THIS_MODE)
    if game.undos_left == 0:
        raise IllegalActionError(Reason.NONE_LEFT)
    if not game.earlier:
        raise IllegalActionError(Reason.GAME_OVER if game.position.won else Reason.NOTHING_TO_UNDO)
    history = game.history and forget_last(game.history)
    undone = game.revised(game.earlier[-1], game.earlier[:-1], history)
    return undone if game.undos_left is None else undone._replace(undos_used=game.undos_used + 1)


def use_token(game: Game, token: Token, *cells: int) -> Game:
    """Spend a token on the chosen cells. Undo can't reach back past it."""
    position = game.position
    if token not in game.mode.tokens:
        raise IllegalActionError(Reason.NOT_IN_THIS_MODE)
    if not game.left(token):
        raise IllegalActionError(Reason.NONE_LEFT)
    if position.won or (position.status is Status.LOST and not token.rescues):
        raise IllegalActionError(Reason.GAME_OVER)
    if not all(position.board[cell] for cell in cells):
        raise IllegalActionError(Reason.EMPTY_CELL)
    spent = {**game.spent, token.name: game.spent.get(token.name, 0) + 1}
    return game.revised(thaw_if_stuck(token.effect(position, *cells)))._replace(spent=spent)


def token_refusal(game: Game, token: Token, *chosen: int) -> Reason | None:
    """Return why the token would be refused after choosing these cells, or None if it may work."""
    if len(chosen) == token.tiles:
        try:
            use_token(game, token, *chosen)
        except IllegalActionError as error:
            return error.reason
        return None
    reasons = []
    for cell in (cell for cell, tile in enumerate(game.position.board) if tile):
        if not (reason := token_refusal(game, token, *chosen, cell)):
            return None
        reasons.append(reason)
    return max(reasons, key=reasons.count)


def enter_endless(game: Game) -> Game:
    if not game.mode.endless:
        raise IllegalActionError(Reason.NOT_IN_THIS_MODE)
    if game.position.endless:
        raise IllegalActionError(Reason.ALREADY_ENDLESS)
    if not game.position.won:
        raise IllegalActionError(Reason.NO_CROWN_YET)
    return game.revised(play_on(game.position, game.seed))


def take_hint(game: Game) -> Game:
    """Count a hint. Asking again about the same position is the same hint."""
    if not game.is_coached:
        raise IllegalActionError(Reason.NOT_ON_THIS_BOARD)
    if game.position.status is not Status.PLAYING:
        raise IllegalActionError(Reason.GAME_OVER)
    if game.hinted:
        return game
    hints = game.hints + (_HINT not in game.help_here)
    return game.with_help(_HINT)._replace(hints=hints, hinted=True)


def _name_of(position: Position) -> str:
    """Return a short hash of a position. It is saved, so it must never change."""
    text = " ".join(map(str, (position.moves, position.frozen, *position.board)))
    return f"{crc32(text.encode()):08x}"[:5]
