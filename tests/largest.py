"""Every mode far beyond any real game, each with a result on its way, and a full ledger."""

import json
from functools import partial
from itertools import cycle

from game.rules import race, results, solo
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.modes import MODES, SOLO_MODES, WORKSHOP, practice_of
from game.rules.new_tiles import game_name
from game.rules.position import Position
from game.rules.scoring import Score
from game.rules.totals import Totals
from game.web.saved.notation import write_result, write_totals
from game.web.saved.preferences import PREFERENCES
from game.web.saved.records import Records
from game.web.saved.transfer import MOST_REMEMBERED
from tests import saved
from tests.boards import board
from tests.servers import ROOT
from tests.web.client import Player

NOW = 4_000_000_000_000
_CORNERS = json.loads((ROOT / "tests/web/formats/1-corners.json").read_text())
LARGEST_OF_FORMAT_1 = _CORNERS["largest cookies"]


def largest_cookies():
    score = Score(3_932_100, 999_999, 262_136, 650_000, 10_000, 1_500)
    far = Position(board("131072 65536 2 2"), score, 130_000, endless=True)
    near = Position(board("1024 512"), Score(20_000, 9_999, 2_040, 5_000), 1_050)
    both = race.Race(2**64 - 1, NOW, (near, near), (256, 256), race.Phase.OVER, 2_100)
    games, records = {}, Records()
    for mode in SOLO_MODES.values():
        position = far if mode.endless else near._replace(score=Score(20_000))
        game = solo.Game(mode, 2**64 - 1, position, revision=130_000, hints=position.moves)
        game = game._replace(
            history=History(position, REMEMBERED_MOVES, 0) if mode.reviewed else None,
            earlier=(position,) * mode.undo_depth,
            head_start=mode.head_starts[-1],
        )
        result = results.game_result(game, NOW)
        games[mode.name] = _with_result(game, result)
        records.enter(result)
        records.enter(result._replace(endless=False))
        tiles = (1 << power for power in range(3, position.highest.bit_length()))
        records.write(
            f"tally.{mode.name}", write_totals(Totals(dict.fromkeys(tiles, 9_999), 10**10))
        )
    for name in ("sources", "taken"):
        records.write(name, ".".join(game_name(seed) for seed in range(MOST_REMEMBERED)))
    practice = solo.game_from(practice_of(WORKSHOP), 2**64 - 1, far)._replace(
        revision=130_000, hints=130_000
    )
    games["practice"] = {**saved.entries_of(practice)["practice"], "request": "f" * 8, "kept": "1"}
    for seed in range(10):
        result = results.race_result(both._replace(seed=seed), NOW)
        records.enter(result)
    games["sprint"] = _with_result(both, result)
    records.prefer({name: max(values[1:], key=len) for name, values in PREFERENCES.items()})
    sealed_records = saved.SEAL.close("records", records.entries(day=20_000))
    return {**saved.sealed(games), saved.RECORDS: sealed_records}


def _with_result(game, result):
    (entries,) = saved.entries_of(game).values()
    return {**entries, "request": "f" * 8, "owed": write_result(result), "kept": "1"}


def most_bytes_of_cookies(cookies):
    """The most that an answer sets, and that the browser holds, while all are rewritten."""
    player = Player(secret_key="a new key for tests", old_secret_keys=(saved.KEY,)).hold(cookies)
    steps = [partial(player.open, "classic"), partial(player.post, "hint")]
    for mode, keep in zip(MODES, cycle(["no", "yes"])):
        steps += [partial(player.prefer, keep=keep), partial(player.open, mode)]
        steps += [partial(player.post, "undo"), partial(player.post, "hint")]
    sizes = []
    for step in steps:
        sent = sum(len(f"Set-Cookie: {line}") for line in step().cookies.values())
        sizes.append((sent, len(saved.header(player.cookies))))
    return tuple(map(max, zip(*sizes, strict=True)))
