"""Every mode far beyond any real game, each with a result on its way, and a full ledger."""

import json
import random
from dataclasses import replace
from functools import partial
from itertools import cycle
from string import ascii_letters
from urllib.parse import urlencode

from game.coach.habits import Habit
from game.rules import race, results, solo
from game.rules.devices import DeviceTotals
from game.rules.history import REMEMBERED_MOVES, History
from game.rules.learn import NO_HABIT, RECENT_LESSONS, Lesson, Progress
from game.rules.modes import CLASSIC, FREE, LEARN, MAGIC, MODES, SOLO_MODES, WORKSHOP, practice_of
from game.rules.position import Position
from game.rules.racer_names import LONGEST_NAME
from game.rules.scoring import Score
from game.rules.solo import Taught
from game.rules.totals import Totals
from game.web.playing.solo import DEAL_BITS
from game.web.saved.games.practice_source import SOURCE, Source, write_source
from game.web.saved.games.replay_link import LONGEST
from game.web.saved.notation import write_result
from game.web.saved.records.model import Records
from game.web.saved.records.preferences import PREFERENCES
from game.web.saved.rooms.code import CODE_LENGTH, CODE_LETTERS
from game.web.saved.rooms.seats import MOST_HELD
from tests import saved
from tests.boards import board
from tests.rooms import SEATS
from tests.servers import ROOT
from tests.web.client import Player

NOW = 4_000_000_000_000
_CORNERS = json.loads((ROOT / "tests/released/formats/1-corners.json").read_text())
LARGEST_OF_FORMAT_1 = _CORNERS["largest cookies"]
UNSIGNED = ("hyper2048_open", "hyper2048_form", "hyper2048_bests")
# By the size of Free play's board.
HIGHEST_TILES = {3: 2**10, 4: 2**17, 5: 2**26, 6: 2**30}


def largest_cookies(size=4, in_rooms=False):
    """Free play's game is of that size. Figures differ throughout, so that they don't deflate."""
    dice = random.Random(0)
    score = Score(3_932_100, 999_999, 262_136, 650_000, 10_000, 1_500)
    far = Position(board("131072 65536 2 2"), score, 130_000, endless=True)
    near = Position(board("1024 512"), Score(20_000, 9_999, 2_040, 5_000), 1_050)
    both = race.Race(2**64 - 1, NOW, (near, near), (256, 256), race.Phase.OVER, 2_100)
    games, totals, records = {}, {}, Records()
    helped = tuple(f"{dice.getrandbits(20):05x}h" for _ in range(8))
    stops = tuple(sorted((habit, dice.randrange(16, 256)) for habit in (*Habit, NO_HABIT)))
    longest = [
        (mode, far if mode.endless else near._replace(score=Score(20_000)))
        for mode in (CLASSIC, WORKSHOP, MAGIC, LEARN)
    ]
    for each in sorted(HIGHEST_TILES, key=size.__eq__):
        tile = HIGHEST_TILES[each]
        points, moves = Score(dice.randrange(28 * tile, 29 * tile)), max(tile - 999, 1_050)
        longest.append((FREE, Position(board(f"{tile} 2 2", each), points, moves, endless=True)))
    for mode, position in longest:
        count = max(position.moves, 130_000)
        seed = dice.randrange(2**63, 2**64) if mode is FREE else 2**64 - 1
        game = solo.Game(mode, seed, position, revision=count, deal=dice.getrandbits(DEAL_BITS))
        directions = dice.getrandbits(2 * REMEMBERED_MOVES)
        has_history = mode.reviewed and game.is_coached
        game = game._replace(
            history=History(position, REMEMBERED_MOVES, directions) if has_history else None,
            earlier=(position,) * mode.undo_depth,
            head_start=mode.head_starts[-1],
            hints=position.moves * game.is_coached,
            helped=helped[: solo.HELP_PER_POSITION * (mode.undo_depth + 1) * game.is_coached],
            stops=stops if mode.watched else (),
            taught=Taught(31, 16, 999, 999) if mode.watched else Taught(),
            unwatched=999 * mode.watched,
        )
        result = results.game_result(game, NOW)
        games[mode.name] = _with_result(game, result)
        records = records.with_result(result)
        records = records.with_result(result._replace(endless=False))
        tiles = (1 << power for power in range(3, position.highest.bit_length()))
        # Each row is thousands of games, or about a million moves: years of play in all.
        counts = {tile: min(dice.randrange(4_096, 10_000), 2**21 // tile or 1) for tile in tiles}
        name = results.best_name(mode, False, position.size)
        totals[name] = Totals(counts, dice.randrange(10**8, 10**9) + position.score.total)
    lessons = [Lesson(dice.randrange(999), dice.randrange(256)) for _ in range(RECENT_LESSONS)]
    progress = Progress({habit: 999 * count for habit, count in stops}, tuple(lessons))
    device = DeviceTotals(("f1e2d3",), NOW // 60_000, totals, progress)
    records = replace(records, device="f1e2d3", devices=(device,), sizes={FREE.name: 6})
    practice = solo.game_from(practice_of(WORKSHOP), 2**64 - 1, far)._replace(
        revision=130_000, hints=130_000, helped=helped[:2]
    )
    games["practice"] = {**saved.entries_of(practice)["practice"], "request": "f" * 8, "kept": "1"}
    link = "".join(dice.choices(ascii_letters, k=LONGEST))
    games["practice"][SOURCE] = write_source(Source(link, REMEMBERED_MOVES, REMEMBERED_MOVES))
    for seed in range(10):
        ends = [
            near._replace(
                score=Score(dice.randrange(9_000, 60_000)), moves=dice.randrange(300, 2_000)
            )
            for _ in range(2)
        ]
        when = NOW - dice.randrange(10**10)
        result = results.race_result(both._replace(seed=seed, positions=ends), when)
        line = result._replace(standings=result.standings[:1], place=6, racers=6)
        won_by = results.Winner(1024, name=_longest_name(dice))
        records = records.with_result(line._replace(winner=won_by) if in_rooms else result)
    records = replace(records, racer_name=_longest_name(dice))
    games["sprint"] = _with_result(both, result)
    records = records.with_preferences(
        {name: max(values[1:], key=len) for name, values in PREFERENCES.items()}
    )
    records = records.with_preferences({"keep": "yes"})
    sealed_records = saved.cookie_of(records)
    seats = {"v": "1", **{letter * CODE_LENGTH: "f" for letter in CODE_LETTERS[:MOST_HELD]}}
    others = {saved.RECORDS: sealed_records, SEATS: saved.SIGNER.dumps("seats", seats)}
    return saved.signed(games) | others | _unsigned(records)


def _unsigned(records):
    bests = {
        name: ".".join(str(records.best(best)) for best in results.bests_of([mode]))
        for name, mode in SOLO_MODES.items()
        if not mode.watched
    }
    return dict(zip(UNSIGNED, ("1", "f" * 8, urlencode(bests)), strict=True))


def _longest_name(dice):
    return "".join(chr(dice.randrange(0x1F600, 0x1F650)) for _ in range(LONGEST_NAME))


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
