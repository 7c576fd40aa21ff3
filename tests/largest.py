"""Every mode far beyond any real game, each with a result on its way, and a full ledger."""

from game.rules import race, results, solo
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.modes import SOLO_MODES
from game.rules.position import Position
from game.rules.scoring import Score
from game.web.saved import games
from game.web.saved.records import Records
from tests import saved
from tests.boards import board

NOW = 4_000_000_000_000


def largest_cookies():
    score = Score(3_932_100, 999_999, 262_136, 650_000, 10_000, 1_500)
    far = Position(board("131072 65536 2 2"), score, 130_000, endless=True)
    near = Position(board("1024 512"), Score(20_000, 9_999, 2_040, 5_000), 1_050)
    both = race.Race(2**64 - 1, NOW, (near, near), (256, 256), race.Phase.OVER, 2_100)
    session, records = {"v": "1", "kept": "1"}, Records()
    for mode in SOLO_MODES.values():
        position = far if mode.endless else near._replace(score=Score(20_000))
        game = solo.Game(mode, 2**64 - 1, position, revision=130_000, hints=position.moves)
        game = game._replace(
            history=History(position, REMEMBERED_MOVES, 0) if mode.reviewed else None,
            earlier=(position,) * mode.undo_depth,
            head_start=mode.head_starts[-1],
        )
        result = results.game_result(game, NOW)
        session[mode.name] = games.write_slot(games.Slot(game, "f" * 8, result))
        records.take(result)
        records.take(result._replace(endless=False))
    for seed in range(10):
        result = results.race_result(both._replace(seed=seed), NOW)
        records.take(result)
    session["sprint"] = games.write_slot(games.Slot(both, "f" * 8, result))
    records.prefer({"keep": "yes"})
    return {
        saved.GAMES: saved.GAMES_SEAL.close(session),
        saved.RECORDS: saved.RECORDS_SEAL.close(records.parts(day=20_000)),
    }
