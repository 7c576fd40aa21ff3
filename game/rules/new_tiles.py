"""Where new tiles land. Saved games and replay links depend on this hash: it must never change."""

from hashlib import blake2b

from game.rules.board import CELLS, SIZE, Board, with_tile

SEED_BITS = 64
ONE_FOUR_IN = 10
STARTING_TILES = 2
HEAD_STARTS = (0, 64, 128, 256)
HEAD_START_CELL = CELLS - SIZE


def new_tile(board: Board, seed: int, moves: int) -> tuple[int, int]:
    """The cell and value of the tile that follows move number `moves`."""
    empty = [cell for cell, value in enumerate(board) if not value]
    digest = blake2b(b"%d %d %b" % (seed, moves, bytes(empty)), digest_size=8).digest()
    place, luck = divmod(int.from_bytes(digest), ONE_FOUR_IN)
    return empty[place % len(empty)], 2 if luck else 4


def starting_board(seed: int, head_start: int = 0, size: int = SIZE) -> Board:
    board = with_tile((0,) * size**2, size**2 - size, head_start)
    for _ in range(STARTING_TILES):
        board = with_tile(board, *new_tile(board, seed, 0))
    return board


def game_name(seed: int) -> str:
    """A name for the game that doesn't give its seed away."""
    return blake2b(b"name %d" % seed, digest_size=4).hexdigest()
