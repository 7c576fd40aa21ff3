"""How far each elf gets in a race."""

from statistics import median_low

from game.coach.elves import catch_up
from game.rules import seating
from game.rules.race import COUNTDOWN_MS, RACE_MS

USUAL_TILES = {1: (64, 128), 2: (256, 512), 3: (1024, 1024)}


def highest_tiles(level, seeds):
    lobby = seating.join(seating.join(seating.new_room(0)), level=level)
    races = (catch_up(seating.start(lobby, seed, 0), COUNTDOWN_MS + RACE_MS).race for seed in seeds)
    return [race.positions[1].highest for race in races]


def usual_tile(level, seeds):
    return median_low(highest_tiles(level, seeds))
