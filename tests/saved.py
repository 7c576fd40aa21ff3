"""Cookies made and read with the product's own saved-state code: it has no back door."""

from functools import reduce

from game.rules.modes import SPRINT
from game.rules.race import Race
from game.web.saved.entries import VERSION
from game.web.saved.games.format import read_game, read_race, write_game, write_race
from game.web.saved.records.format import RecordsReader, write_records
from game.web.saved.records.model import Records
from game.web.saved.signing import Signer

KEY = "a key for tests, of no use anywhere else"
SIGNER = Signer([KEY])
RECORDS = "hyper2048_records"
GAMES = "hyper2048_games"  # Redis's id, or format 1's games.


def cookie_name(mode):
    return f"hyper2048_game_{mode}"


def mode_of(game):
    return SPRINT if isinstance(game, Race) else game.mode


def entries_of(*games):
    """Each game's entries, by its mode's name."""
    by_mode = {}
    for game in games:
        written = write_race(game) if isinstance(game, Race) else write_game(game)
        by_mode[mode_of(game).name] = {"v": VERSION} | {k: v for k, v in written.items() if v}
    return by_mode


def signed(by_mode):
    return {cookie_name(mode): SIGNER.dumps(f"game_{mode}", each) for mode, each in by_mode.items()}


def game_cookies(*games):
    return signed(entries_of(*games))


def opened(name, value):
    return SIGNER.loads(name.removeprefix("hyper2048_"), value).entries


def game_in(cookies, mode):
    name = cookie_name(mode.name)
    return (read_race if mode is SPRINT else read_game)(opened(name, cookies[name]), mode)


def records_cookie(*results, **preferences):
    return cookie_of(reduce(Records.with_result, results, Records().with_preferences(preferences)))


def cookie_of(records, signer=SIGNER):
    return signer.dumps("records", write_records(records, day=0))


def records_in(cookie):
    return RecordsReader(opened(RECORDS, cookie)).read()


def header(cookies):
    return "; ".join(f"{name}={value}" for name, value in cookies.items())


# The records of a player who has outgrown every tip.
RETURNING = cookie_of(Records(bests={"magic": 1}))
