"""The cookies of a player with a very long game in every mode, and a full ledger."""

from game.rules import race, results
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.modes import SOLO_MODES
from game.rules.scoring import Score
from game.web.saved import games
from tests import saved
from tests.boards import game_at

SEED = 2**64 - 1
NOW = 4_000_000_000_000
LONG = {"score": Score(*[9_999_999] * len(Score._fields)), "moves": 99_999}


def largest_cookies():
    session = {}
    for mode in SOLO_MODES.values():
        game = _long_game(mode)
        games.save(session, mode, games.Slot(game, "f" * 8, results.game_result(game, NOW)))
    races = [_long_race(SEED - number, game.position) for number in range(results.LEDGER_LINES)]
    ledger = [results.race_result(each, NOW) for each in races]
    games.save(session, saved.mode_of(races[-1]), games.Slot(races[-1], "f" * 8, ledger[-1]))
    records = saved.records_cookie(*ledger, keep="yes")
    return {saved.GAMES: saved.GAMES_SEAL.close(session), saved.RECORDS: records}


def _long_game(mode):
    game = game_at(mode, "1024 512 256 128", SEED, **LONG)
    return game._replace(
        history=History(game.position, REMEMBERED_MOVES) if mode.reviewed else None,
        earlier=(game.position,) * mode.undo_depth,
        revision=99_999,
    )


def _long_race(seed, position):
    return race.Race(seed, NOW, (position, position), phase=race.Phase.OVER, revision=99_999)
