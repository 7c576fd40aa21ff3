"""Learn the network's weights by temporal-difference self-play: `python -m game.coach.train`.

For speed, a board here is one integer, with four bits for each cell's rank and cell 0 lowest.
"""

from array import array
from typing import TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.coach.danger import LOST
from game.coach.network import (
    PATTERN_CELLS,
    PLACEMENTS,
    RANKS,
    UNIT,
    WEIGHT_COUNT,
    write_weights,
)
from game.coach.options import CORNERS
from game.rules.board import CELLS, DIRECTIONS, SIZE, Direction
from game.rules.board import slide as rules_slide
from game.rules.new_tiles import ONE_FOUR_IN

SEED = 2048
ROUNDS = 100
MOVES_A_ROUND = 10_000_000
FIRST_RATE = 1.0
LAST_RATE = 0.2
LAMBDA = 0.5
# A loss counts for less the further off it is: half as much at about 700 moves away.
DISCOUNT = 0.999
# Charged for each move with the highest tile out of a corner, so the coach plays as the guide says.
OFF_CORNER_COST = 0.003
# Each game draws its share of random moves from these, so untidy boards are judged well too.
CARELESSNESS = (0.0, 0.0, 0.0, 0.002, 0.01, 0.05, 0.2, 0.7)
# Few games get far, so a careful one that is lost goes back some moves and plays on from there.
RESTARTS = 12
FEWEST_MOVES_BACK = 100
MOST_MOVES_BACK = 400

Floats: TypeAlias = NDArray[np.float32]
# A slid board, the least danger on offer after its new tile, and whether a random move was made.
Step = tuple[int, float, bool]

_STARTS = np.array([start for start, _ in PLACEMENTS], np.uint32)
_SHIFTS = 4 * np.array([cells for _, cells in PLACEMENTS], np.uint8)
_PLACEMENT_COUNT = len(PLACEMENTS)


def _slid_row(row: int, direction: Direction) -> int:
    ranks = [row >> 4 * cell & 15 for cell in range(CELLS)]
    slid = rules_slide(tuple(1 << rank if rank else 0 for rank in ranks), direction).board
    ranks = [min(tile.bit_length() - 1, RANKS - 1) if tile else 0 for tile in slid]
    return sum(rank << 4 * cell for cell, rank in enumerate(ranks))


_SLID_ROWS = np.array(
    [[_slid_row(row, way) for row in range(1 << 16)] for way in (Direction.LEFT, Direction.RIGHT)],
    np.uint16,
)


@njit
def rank_at(board: int, cell: int) -> int:
    return board >> 4 * cell & 15


@njit
def transposed(board: int) -> int:
    result = 0
    for cell in range(CELLS):
        result |= rank_at(board, cell) << 4 * (cell % SIZE * SIZE + cell // SIZE)
    return result


@njit
def slide(board: int, direction: int) -> int:
    """Directions 0 to 3 are left, right, up and down."""
    rows = transposed(board) if direction > 1 else board
    slid = 0
    for shift in range(0, 64, 16):
        slid |= int(_SLID_ROWS[direction % 2, rows >> shift & 0xFFFF]) << shift
    return transposed(slid) if direction > 1 else slid


@njit
def with_new_tile(board: int) -> int:
    cell: int = np.random.randint(CELLS)
    while rank_at(board, cell):
        cell = np.random.randint(CELLS)
    return board | (1 if np.random.randint(ONE_FOUR_IN) else 2) << 4 * cell


@njit
def is_cornered(board: int) -> bool:
    highest = in_corner = 0
    for cell in range(CELLS):
        highest = max(highest, rank_at(board, cell))
    for cell in CORNERS:
        in_corner = max(in_corner, rank_at(board, cell))
    return in_corner == highest


@njit
def weight_index(board: int, placement: int) -> int:
    index = 0
    for digit in range(PATTERN_CELLS):
        index = index * RANKS + (board >> _SHIFTS[placement, digit] & 15)
    return int(np.uint32(_STARTS[placement] + index))  # Unsigned spares Numba a sign check.


@njit(fastmath=True)
def danger(board: int, weights: Floats) -> float:
    total = np.float32(0.0)
    for placement in range(_PLACEMENT_COUNT):
        total += weights[weight_index(board, placement)]
    return float(total)


@njit(error_model="numpy")
def learn(board: int, target: float, rate: float, weights: Floats, errors: Floats) -> None:
    """Temporal coherence learning: a weight whose errors cancel out slows down."""
    error = target - danger(board, weights)
    for placement in range(_PLACEMENT_COUNT):
        index = weight_index(board, placement)
        signed, absolute = errors[index, 0], errors[index, 1]
        coherence = abs(signed) / absolute if absolute else 1.0
        weights[index] += rate * coherence * error / _PLACEMENT_COUNT
        errors[index, 0] += error
        errors[index, 1] += abs(error)


@njit
def play_on(slid: int, carelessness: float, weights: Floats) -> list[Step]:
    """Play from a board that has slid, until the game is lost."""
    steps = []
    while True:
        board = with_new_tile(slid)
        least, best = np.inf, board
        for direction in range(len(DIRECTIONS)):
            option = slide(board, direction)
            judged = danger(option, weights) if option != board else np.inf
            if judged < least:
                least, best = judged, option
        careless = np.random.random() < carelessness
        steps.append((slid, min(least, LOST), careless))
        if best == board:
            return steps
        slid = board if careless else best
        while slid == board:
            slid = slide(board, np.random.randint(len(DIRECTIONS)))


@njit
def learn_steps(steps: list[Step], rate: float, weights: Floats, errors: Floats) -> None:
    """TD(λ), from the last move back. What follows a random move isn't blamed on earlier ones."""
    target = LOST
    for slid, least, careless in steps[::-1]:
        target = DISCOUNT * (least if careless else LAMBDA * target + (1 - LAMBDA) * least)
        if not is_cornered(slid):
            target += OFF_CORNER_COST * (LOST - target)
        learn(slid, target, rate, weights, errors)


@njit
def learn_game(rate: float, weights: Floats, errors: Floats) -> int:
    """Play a game with its restarts, learn from it, and return how many moves that took."""
    carelessness = CARELESSNESS[np.random.randint(len(CARELESSNESS))]
    boards, moves = [with_new_tile(0)], 0
    for _ in range(1 if carelessness else 1 + RESTARTS):
        steps = play_on(boards.pop(), carelessness, weights)
        learn_steps(steps, rate, weights, errors)
        moves += len(steps)
        boards += [slid for slid, _, _ in steps]
        back = np.random.randint(FEWEST_MOVES_BACK, MOST_MOVES_BACK)
        boards = boards[: max(len(boards) - back, 1)]
    return moves


@njit
def play_round(seed: int, rate: float, weights: Floats, errors: Floats) -> float:
    """Learn from a round of games, and return their mean length."""
    np.random.seed(seed)
    games = moves = 0
    while moves < MOVES_A_ROUND:
        moves += learn_game(rate, weights, errors)
        games += 1
    return moves / games


def main() -> None:
    # Every board starts out as good as lost, which learns far faster than starting out safe.
    weights = np.full(WEIGHT_COUNT, LOST / _PLACEMENT_COUNT, np.float32)
    errors = np.zeros((WEIGHT_COUNT, 2), np.float32)
    for number, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, ROUNDS), 1):
        length = play_round(SEED + number, rate, weights, errors)
        print(f"round {number} of {ROUNDS}: {length:.0f} moves a game", flush=True)
    write_weights(array("h", np.rint(weights * UNIT).astype(np.int16).tobytes()))


if __name__ == "__main__":
    main()
