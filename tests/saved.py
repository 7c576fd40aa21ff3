"""Cookies made and read with the product's own saved-state code: it has no back door."""

from game.rules.modes import SPRINT
from game.rules.race import Race
from game.web.saved import games
from game.web.saved.records import Records
from game.web.saved.signing import Seal

KEY = "a key for tests, of no use anywhere else"
GAMES = "hyper2048_games"
RECORDS = "hyper2048_records"
GAMES_SEAL = Seal([KEY], "games")
RECORDS_SEAL = Seal([KEY], "records")


def mode_of(play):
    return SPRINT if isinstance(play, Race) else play.mode


def games_cookie(*plays):
    session = {}
    for play in plays:
        games.save(session, mode_of(play), games.Slot(play))
    return GAMES_SEAL.close(session)


def records_cookie(*results, **preferences):
    records = Records()
    records.prefer(preferences)
    for result in results:
        records.take(result)
    return RECORDS_SEAL.close(records.parts(day=0))


def play_in(cookie, mode):
    return games.load(GAMES_SEAL.open(cookie).parts, mode).play


def records_in(cookie):
    return Records(RECORDS_SEAL.open(cookie).parts)
