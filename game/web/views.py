"""Everything that a game's fragment shows, worked out here so that templates hold no rules."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.coach.hints import Hint, hint
from game.rules import tokens
from game.rules.board import CELLS, NO_TILE, Direction, open_slides
from game.rules.position import Move, Position, Status
from game.rules.race import PLAYERS, Phase, Race
from game.rules.refusals import IllegalActionError, Reason
from game.rules.results import best_name
from game.rules.solo import Game
from game.web import prompts, words
from game.web.actions import Attempt
from game.web.orders import Action
from game.web.player import Player
from game.web.prompts import Prompt
from game.web.saved.games import Play
from game.web.saved.replay_link import Recording, write_link

_CELL_DIGITS = bytes.maketrans(bytes([*range(CELLS), NO_TILE]), b"0123456789abcdef-")


class BoardView(NamedTuple):
    position: Position
    status: Status
    # For each direction that is open, where every cell's tile would slide: a hex digit, or "-".
    slides: dict[Direction, str]
    move: Move | None = None
    blocked: Direction | None = None

    @property
    def values(self) -> str:
        return " ".join(map(str, self.position.board))

    @property
    def slid(self) -> str:
        return _cell_digits(self.move.slide.targets) if self.move else ""


@dataclass(slots=True)
class GameView:
    game: Game
    board: BoardView
    prompt: Prompt
    notice: str
    said: str
    best: int
    milestone: int
    hint: Hint | None
    choices: list[int]
    replay: str

    template: ClassVar[str] = "parts/game.html"

    def can_use(self, token: str) -> bool:
        check = tokens.check_can_freeze if token == Action.FREEZE else tokens.check_can_swap
        try:
            check(self.game)
        except IllegalActionError:
            return False
        return True


@dataclass(slots=True)
class RaceView:
    race: Race
    boards: list[BoardView]
    prompt: Prompt
    notice: str
    said: str
    starts_in: int
    time_left: int
    turned: bool

    template: ClassVar[str] = "parts/race.html"


def game_view(
    play: Play, prompt: Prompt, attempts: tuple[Attempt, ...], player: Player
) -> GameView | RaceView:
    if prompt.notice == prompts.CONFIRM and not play.worth_keeping:
        prompt = prompts.NO_PROMPT
    if isinstance(play, Race):
        return _race_view(play, prompt, attempts, player)
    best = player.records.bests[best_name(play.mode, play.position.endless)]
    return _solo_view(play, prompt, attempts, best)


def _solo_view(game: Game, prompt: Prompt, attempts: tuple[Attempt, ...], best: int) -> GameView:
    position = game.position
    board = _board_view(position, position.status, attempts)
    playing = board.status is Status.PLAYING
    prompt, choices = _choices(game, prompt) if prompt.choose else (prompt, [])
    milestone = max([move.earned.milestones for _, _, move in attempts if move], default=0)
    advice = None
    if game.hinted and playing:
        advice = hint(position.board, position.frozen, position.frozen_moves)
    replay = ""
    if game.history and not playing:
        replay = write_link(Recording(game.mode, game.seed, game.history, position.endless))
    notice = prompts.NOTICES.get(prompt.notice, "")
    said = _said(board)
    if milestone:
        said += f" New treasure: {words.treasure(milestone)}."
    if prompt.notice == prompts.OFFER:
        said += " Keep my games on this device? The choice is after the game’s buttons."
    return GameView(game, board, prompt, notice, said, best, milestone, advice, choices, replay)


def _race_view(
    race: Race, prompt: Prompt, attempts: tuple[Attempt, ...], player: Player
) -> RaceView:
    if race.phase is not Phase.RUNNING:
        attempts = tuple(attempt for attempt in attempts if attempt.move)
    boards = [
        _board_view(
            race.positions[racer],
            race.status(racer),
            tuple(attempt for attempt in attempts if attempt.player == racer),
            # The countdown's boards carry their slides, so the first move needs no round trip.
            about_to_play=race.phase is Phase.COUNTDOWN,
        )
        for racer in PLAYERS
    ]
    said = " ".join(
        f"Player {racer + 1}: {text}" for racer in PLAYERS if (text := _said(boards[racer]))
    )
    notice = prompts.NOTICES.get(prompt.notice, "")
    times = race.starts_in(player.now), race.time_left(player.now)
    turned = player.records.preferences["turned"] == "yes"
    return RaceView(race, boards, prompt, notice, said, *times, turned)


def _board_view(
    position: Position, status: Status, attempts: tuple[Attempt, ...], about_to_play: bool = False
) -> BoardView:
    slides = {}
    blocked = None
    if status is Status.PLAYING or about_to_play:
        for direction, slid in open_slides(position.board, position.frozen).items():
            slides[direction] = _cell_digits(slid.targets)
        if attempts and not attempts[-1].move:
            blocked = attempts[-1].direction
    moves = [attempt.move for attempt in attempts if attempt.move]
    return BoardView(position, status, slides, moves[-1] if moves else None, blocked)


def _choices(game: Game, prompt: Prompt) -> tuple[Prompt, list[int]]:
    """The tiles that the chosen token can be used on or, if there are none, why."""
    freezing = prompt.choose is Action.FREEZE
    try:
        cells = tokens.freezable(game) if freezing else tokens.swappable(game, prompt.cell)
    except IllegalActionError as refusal:
        return Prompt(refusal.reason), []
    if not cells:
        return Prompt(Reason.WOULD_THAW if freezing else Reason.SAME_VALUE), []
    return prompt._replace(cell=None) if freezing else prompt, cells


def _said(board: BoardView) -> str:
    said = words.describe(board.move) if board.move else ""
    if board.move and board.status is Status.STUCK:
        return f"{said} Deadlock."
    return f"{said} Can’t move {board.blocked}.".lstrip() if board.blocked else said


def _cell_digits(cells: tuple[int, ...]) -> str:
    return bytes(cells).translate(_CELL_DIGITS).decode()
