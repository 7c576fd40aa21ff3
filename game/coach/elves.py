"""The elves who race in rooms. They make their overdue moves when their room is next loaded."""

from zlib import crc32

from game.coach.search import glance
from game.rules import room as rooms
from game.rules.board import Board, Direction
from game.rules.room import ELVES, Room

OPENING_TILES = 3


def choose(board: Board, level: int, name: int) -> Direction:
    """Return an elf's move. It depends on the board and never on the seed.

    `name` makes two elves of one level play their random moves at different times.
    """
    dangers = glance(board)
    any_move, luck = divmod(crc32(f"{name} {board}".encode()), 100)
    # On a nearly empty board any move will do, and that makes two Head Elves' games differ.
    if luck < ELVES[level].random_in_100 or sum(map(bool, board)) <= OPENING_TILES:
        return list(dangers)[any_move % len(dangers)]
    return min(dangers, key=dangers.__getitem__)


def catch_up(room: Room, now: int) -> Room:
    """Return the room at `now`, with the elves' moves made, however often it was loaded."""
    while (due := rooms.next_elf(room)) and due[0] <= now:
        moment, racer = due
        seat = room.seats[racer]
        direction = choose(room.race.positions[racer].board, seat.level, seat.key)
        room, _ = rooms.move(room, racer, direction, moment)
    return rooms.at_time(room, now)
