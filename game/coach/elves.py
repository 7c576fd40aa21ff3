"""The elves who race in rooms. They move when their room is next seen."""

from zlib import crc32

from game.coach.search import glance
from game.rules import room as rooms
from game.rules.board import Board, Direction
from game.rules.room import ELVES, Room

OPENING_TILES = 3


def choose(board: Board, level: int, name: int) -> Direction:
    """It sees its board and never the seed. `name` makes two elves of one level slip apart."""
    dangers = glance(board).dangers
    any_move, luck = divmod(crc32(f"{name} {board}".encode()), 100)
    # On a board this empty any move will do, and two Head Elves go their own ways.
    if luck < ELVES[level].slips_in_100 or sum(map(bool, board)) <= OPENING_TILES:
        return list(dangers)[any_move % len(dangers)]
    return min(dangers, key=dangers.__getitem__)


def catch_up(room: Room, now: int) -> Room:
    """The room at `now`, which is the same however often it was seen on the way."""
    while (due := rooms.next_elf(room)) and due[0] <= now:
        moment, racer = due
        seat = room.seats[racer]
        direction = choose(room.race.positions[racer].board, seat.level, seat.key)
        room, _ = rooms.move(room, racer, direction, moment)
    return rooms.at_time(room, now)
