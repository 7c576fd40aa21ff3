"""The danger of each legal move: at a glance, or looking some moves ahead."""

from game.coach.danger import LOST, WON, danger_of, load_weights
from game.coach.rows import Rows, rank_of, rows_of, slides, thawed
from game.rules.board import GOAL, Board, Direction
from game.rules.new_tiles import ONE_FOUR_IN

Dangers = dict[Direction, float]

# Moves that differ by less danger than this are about equal on any board.
ABOUT_EQUAL = 0.01
# The network's error is largest where a game hangs in the balance, by about this share.
UNCERTAINTY = 0.1
# A board with less danger than this is sound, and looking further would change nothing.
SOUND = 0.15
# The search goes a move deeper only while it has judged fewer boards than this. Each move
# multiplies their number by about six, and by less on a crowded board.
FEW_BOARDS = 150
MOST_MOVES_AHEAD = 5

_NEW_RANKS = ((1, 1 - 1 / ONE_FOUR_IN), (2, 1 / ONE_FOUR_IN))


def margin(least: float) -> float:
    """Return by how much a move's danger must exceed the least, for the coach to call it worse."""
    return ABOUT_EQUAL + UNCERTAINTY * max(least, 0) * (LOST - least)


def glance(board: Board, goal: int = GOAL) -> Dangers:
    judge = _Judge(board, goal)
    return {way: judge.danger(slid, 0, 0) for way, slid in slides(rows_of(board)).items()}


def search(
    board: Board, frozen: int | None = None, frozen_moves: int = 0, goal: int = GOAL
) -> Dangers:
    """Return each move's danger, averaged over every new tile and its best reply, best first."""
    judge, moves = _Judge(board, goal), slides(rows_of(board, frozen))
    dangers: Dangers = {}
    in_doubt = list(moves)
    for moves_ahead in range(1, MOST_MOVES_AHEAD + 1):
        dangers |= {way: judge.danger(moves[way], moves_ahead, frozen_moves) for way in in_doubt}
        least = min(dangers.values(), default=LOST)
        in_doubt = [way for way in moves if dangers[way] - least < 2 * margin(least)]
        if least < SOUND or len(in_doubt) < 2 or len(judge.judged) >= FEW_BOARDS:
            break
    return dict(sorted(dangers.items(), key=lambda move: move[1]))


class _Judge:
    """Judges the boards that follow from one board, each only once."""

    def __init__(self, board: Board, goal: int) -> None:
        self.weights = load_weights()
        is_in_reach = max(board) < goal <= sum(board) + 4 * MOST_MOVES_AHEAD
        self.winning_rank = rank_of(goal) if is_in_reach else None
        self.judged: dict[tuple[Rows, int, int], float] = {}

    def danger(self, slid: Rows, moves_ahead: int, frozen_moves: int) -> float:
        """Judge a board before its new tile. `frozen_moves` includes the move that made it."""
        key = (slid, moves_ahead, frozen_moves)
        if (danger := self.judged.get(key)) is None:
            if self.winning_rank and any(self.winning_rank in row for row in slid):
                danger = WON
            elif moves_ahead:
                danger = self._after_the_new_tile(slid, moves_ahead, frozen_moves)
            else:
                danger = danger_of(slid, self.weights)
            self.judged[key] = danger
        return danger

    def _after_the_new_tile(self, slid: Rows, moves_ahead: int, frozen_moves: int) -> float:
        slid = thawed(slid) if frozen_moves == 1 else slid
        ahead, frozen = moves_ahead - 1, max(frozen_moves - 1, 0)
        empty = [(y, x) for y, row in enumerate(slid) for x, rank in enumerate(row) if not rank]
        total = 0.0
        for y, x in empty:
            for rank, chance in _NEW_RANKS:
                dealt = (*slid[:y], (*slid[y][:x], rank, *slid[y][x + 1 :]), *slid[y + 1 :])
                # A frozen tile thaws if there would be no move.
                replies = (slides(dealt) or slides(thawed(dealt))).values()
                dangers = [self.danger(reply, ahead, frozen) for reply in replies]
                total += chance * min(dangers, default=LOST)
        return total / len(empty)
