"""Every state that a player can see, and how to get there."""

from functools import cache

from game.rules import race, results, solo
from game.rules.board import DIRECTIONS
from game.rules.commentary import Call, Event
from game.rules.modes import CLASSIC, FREE, LEARN, MAGIC, WORKSHOP, practice_of
from game.rules.new_tiles import game_name
from game.rules.position import Position
from game.rules.room import SCREEN, at_time
from game.rules.scoring import Score
from game.rules.seating import reopen
from game.web.saved.games.practice_source import SOURCE, Source, write_source
from game.web.saved.games.replay_link import Recording, write_link
from game.web.saved.records.transfer import write_transfer
from game.web.saved.signing import Signer
from game.web.saved.visitor import system_clock
from tests import rooms
from tests.boards import LEFT, NEARLY_LOST, board, freeze, game_at, nearly_lost, played
from tests.coach.games import hint
from tests.saved import RETURNING, SIGNER, cookie_of, entries_of, records_cookie, records_in, signed

MID_GAME = "2 . . . / 4 2 2 . / 8 16 32 64 / 1024 512 256 128"
CROWNING = "2 . . . / 8 4 . . / 16 32 64 4 / 1024 1024 256 128"
SEVERAL_FINE = ". . 2 . / . . . 4 / . . 2 8 / 128 16 4 2"
LOOSE_WALL = ". . 2 . / . . 4 8 / 2 4 16 32 / 512 256 128 64"
EVERY_TILE = "4 8 16 32 / 64 128 256 512 / 1024 2048 4096 8192 / 16384 32768 65536 131072"
LARGE_TILES = ". 2 . . . 4 " + " ".join(str(1 << power) for power in range(1, 31))


def under_way(mode, text=MID_GAME, **position):
    score = Score(15_248) if mode.look == "classic" else Score(15_248, 1_906, 2_040, 1_865)
    game = game_at(mode, text, **{"score": score, "moves": 912, "last_merges": 3, **position})
    return game._replace(revision=912)


def very_long_game(text=LARGE_TILES):
    return under_way(FREE, text, size=6, score=Score(61_203_456_788), moves=976_128_930)


def running_race(seconds_left=100, boards=(MID_GAME, "2 . . . / 4 . . 2 / 16 8 . . / 64 32 8 2")):
    positions = tuple(
        Position(board(text), Score(2 * sum(board(text)), 40), 120) for text in boards
    )
    starts_at = system_clock() + int(1000 * seconds_left) - race.RACE_MS
    return race.Race(7, starts_at, positions, phase=race.Phase.RUNNING)


@cache
def uneven_game(mode):
    """Well played for a while, then carelessly to its end."""
    game = solo.new_game(mode, 11)
    for _ in range(150):
        game, _ = solo.move(game, hint(game.position.board).direction)
    return played(game, 2000)


def replay_path(game):
    recording = Recording(game.mode, game.seed, game.history, game.position.endless)
    return f"/replay/{write_link(recording)}"


def full_records():
    now = system_clock()
    games = [played(solo.new_game(MAGIC, seed, 256), 999) for seed in range(3)]
    games = [game._replace(hints=12 * game.seed, spent={"swap": game.seed}) for game in games]
    crowned, _ = solo.move(under_way(WORKSHOP, CROWNING), LEFT)
    free = very_long_game(), played(solo.new_game(FREE, 1, size=3), 999)
    lessons = [_lesson(*each) for each in enumerate((60, 41, 6))]
    lines = [results.game_result(game, now) for game in (*lessons, *games, crowned, *free)]
    return records_cookie(*lines, results.race_result(running_race(), now))


def recent_games(count):
    """Automatic stores them, oldest first."""
    games = [
        played(solo.new_game((CLASSIC, WORKSHOP)[seed % 3 // 2], seed), 999)
        for seed in range(count)
    ]
    return [
        {
            "name": game_name(game.seed),
            "mode": game.mode.name,
            "record": replay_path(game).removeprefix("/replay/"),
            "score": f"{game.position.score.total:x}",
            "tile": game.position.highest,
            "at": system_clock() - 3_600_000 * (count - game.seed),
        }
        for game in games
    ]


def _ledger(tab):
    tab.open("/ledger", records=full_records())
    tab.store(
        {
            f"played/{each['name']}": each | {"accuracy": 50 + 7 * at % 40}
            for at, each in enumerate(recent_games(6))
        }
    )
    tab.page.reload()


def _practice(tab, text=MID_GAME):
    """As if from the first of a review's mistakes."""
    game = under_way(practice_of(WORKSHOP), text)
    record = replay_path(uneven_game(WORKSHOP)).removeprefix("/replay/")
    entries = {**entries_of(game)["practice"], SOURCE: write_source(Source(record, 150, 160))}
    return tab.hold(cookies=signed({"practice": entries})).open("/practice")


def unverified_records():
    return cookie_of(records_in(full_records()), Signer(["another key"]))


def _lesson(seed, stops):
    game = under_way(LEARN, NEARLY_LOST)._replace(
        seed=seed, stops=(("full-row", stops), ("snake", 2))
    )
    return solo.move(game, LEFT)[0]


def _learn_lost(tab):
    game = _lesson(1, 6)
    tab.open("/learn", game, records=records_cookie(results.game_result(game, system_clock())))


def _after(*steps):
    def screen(tab, path, *games):
        tab.open(path, *games)
        for step in steps:
            tab.key(step) if step in (*DIRECTIONS, "?", "t", "u") else tab.page.locator(
                step
            ).click()
            tab.answered()

    return screen


def _cut_off(status, path, game):
    def screen(tab):
        tab.open(path, game).page.route("**/move", lambda route: route.fulfill(status=status))
        tab.burst("left", "up")
        tab.expect_banner("2")

    return screen


def _room(make, key=1):
    return lambda tab: tab.enter(rooms.put(make()), key)


def _six(seconds_left=100):
    others = ["2 . . . / 4 . . 2 / 16 8 . . / 64 32 8 2", "2 4 8 / 4 / 128 16", "512 4 2 / 64 2"]
    scores = [15_248, 480, 1_320, 12_900, 2_100, 480]
    boards = MID_GAME, *others, rooms.DEADLOCK, others[0]
    room = rooms.racing(*boards, seconds_left=seconds_left, scores=scores)
    return rooms.named(room, "Анна", "", "Шоколадная Шишка", "小明 🎄", 3, "مريم")


def _three():
    return rooms.named(rooms.racing(MID_GAME, "2 4 8 / 4 / 128 16", "64 2"), "Анна", "", 2)


def _longest_names(count, seconds_left=100):
    boards = ["2 4 / 8 32", "512 2", "64 4", "2 4", "128", "1024"][:count]
    names = ["明小" * 8, "МАКСИМИЛИАН-ЛУИС", "", "Максимилиан-Луис", "小明" * 8, 3][:count]
    room = rooms.named(rooms.racing(*boards, seconds_left=seconds_left), *names)
    return room._replace(call=Call(Event.LEAD, 1, system_clock(), 1))


def _after_a_race(room):
    return reopen(at_time(room, system_clock() + race.RACE_MS), 7)


def _freeing(tab):
    tab.enter(rooms.put(rooms.lobby(0, 0)), 1).page.locator("#remove2").click()
    tab.answered()


_open, _left = _after(), _after("left")
_SETTINGS = "[data-opens=settings]"

PLAY_SCREENS = {
    "classic-new": lambda tab: _open(tab, "/classic"),
    "classic-first-pair": lambda tab: _open(tab, "/classic", game_at(CLASSIC, "2 . 2", moves=1)),
    "classic-mid": lambda tab: _left(tab, "/classic", under_way(CLASSIC)),
    "workshop-recovery": lambda tab: tab.open("/workshop", records=unverified_records()),
    "classic-hint": lambda tab: _after("#hint")(tab, "/classic", under_way(CLASSIC)),
    "classic-practice": lambda tab: _after("#hint")(
        tab, "/practice", under_way(practice_of(CLASSIC), SEVERAL_FINE)
    ),
    "workshop-practice": _practice,
    "workshop-practice-lost": lambda tab: _practice(tab, NEARLY_LOST).key("left"),
    "classic-notice": lambda tab: _after("u")(tab, "/classic", under_way(CLASSIC)),
    "classic-won": lambda tab: _left(tab, "/classic", under_way(CLASSIC, CROWNING)),
    "classic-lost": lambda tab: _left(tab, "/classic", under_way(CLASSIC, NEARLY_LOST)),
    "classic-offline": _cut_off(502, "/classic", under_way(CLASSIC)),
    "learn-new": lambda tab: _open(tab, "/learn"),
    "learn-stop": lambda tab: _after("up")(tab, "/learn", under_way(LEARN, LOOSE_WALL)),
    "learn-lost": _learn_lost,
    "free-new": lambda tab: _after("#size-5")(tab, "/free"),
    "free-3-lost": lambda tab: _left(tab, "/free", under_way(FREE, nearly_lost(3), size=3)),
    "free-2048": lambda tab: _left(tab, "/free", under_way(FREE, CROWNING)),
    "free-6": lambda tab: _open(tab, "/free", very_long_game()),
    "free-6-lost": lambda tab: _left(tab, "/free", very_long_game(nearly_lost(6))),
    "magic-signed-out": _cut_off(401, "/magic", under_way(MAGIC)),
    "workshop-new": lambda tab: _open(tab, "/workshop"),
    "workshop-second": lambda tab: tab.open("/workshop", records=RETURNING),
    "magic-new": lambda tab: _open(tab, "/magic"),
    "workshop-lost": lambda tab: _open(tab, "/workshop", uneven_game(WORKSHOP)),
    "workshop-endless-lost": lambda tab: _left(
        tab, "/workshop", under_way(WORKSHOP, NEARLY_LOST, endless=True)._replace(hints=12)
    ),
    "workshop-mid": lambda tab: _open(tab, "/workshop", under_way(WORKSHOP)),
    "workshop-treasure": lambda tab: _left(
        tab, "/workshop", under_way(WORKSHOP, "2 . . . / 8 4 . . / 32 32")
    ),
    "workshop-crown": lambda tab: _left(tab, "/workshop", under_way(WORKSHOP, CROWNING)),
    "workshop-endless": lambda tab: _open(
        tab,
        "/workshop",
        under_way(WORKSHOP, EVERY_TILE, endless=True, score=Score(3_932_100), moves=59_000),
    ),
    "magic-frozen": lambda tab: _open(tab, "/magic", freeze(under_way(MAGIC), 10)),
    "magic-choosing": lambda tab: _after("#swap", "#pick9")(tab, "/magic", under_way(MAGIC)),
    "magic-deadlock": lambda tab: _left(tab, "/magic", under_way(MAGIC, NEARLY_LOST)),
    "magic-hinted-deadlock": lambda tab: _after("left", "t")(
        tab, "/magic", under_way(MAGIC, NEARLY_LOST)._replace(hints=12)
    ),
    "magic-first-hint": lambda tab: _after("t")(tab, "/magic", solo.new_game(MAGIC, 3)),
    "race-lobby": lambda tab: _open(tab, "/sprint"),
    "race-countdown": lambda tab: _open(tab, "/sprint", race.new_race(7, system_clock() + 60_000)),
    "race-running": lambda tab: _open(tab, "/sprint", running_race()),
    "race-over": lambda tab: _open(tab, "/sprint", running_race(-1)),
    "room-of-six": _room(_six),
    "room-watched": _room(_six, key=None),
    "room-latecomer": _room(_three, key=None),
    "room-hosted": _room(_three, key=SCREEN),
    "room-hosted-of-two": _room(lambda: _longest_names(2), key=SCREEN),
    "room-hosted-of-five": _room(lambda: _longest_names(5), key=SCREEN),
    "room-of-two": _room(lambda: rooms.racing("2 4 8 / 4 / 128 16", MID_GAME), key=2),
}
OTHER_SCREENS = {
    "question": lambda tab: _after("#new-game")(tab, "/workshop", under_way(WORKSHOP)),
    "settings": lambda tab: _after("#menu summary", _SETTINGS)(tab, "/classic"),
    "menu": lambda tab: _after("#menu summary")(
        tab, "/classic", under_way(MAGIC), under_way(practice_of(CLASSIC))
    ),
    "christmas-menu": lambda tab: _after("#menu summary")(tab, "/magic", under_way(FREE)),
    "score-lines": lambda tab: _after("left", "#breakdown summary")(
        tab, "/workshop", under_way(WORKSHOP, CROWNING)
    ),
    "race-options": lambda tab: _after("#race-options summary")(tab, "/sprint"),
    "room-leaving": lambda tab: _room(_six)(tab).page.locator("#leave").click(),
    "room-empty": lambda tab: _after("[name=seat]")(tab, "/sprint"),
    "keys": lambda tab: _after("?")(tab, "/magic"),
    "ledger-empty": lambda tab: _open(tab, "/ledger?notice=confirm"),
    "ledger": _ledger,
    "transfer": lambda tab: tab.open("/transfer", records=full_records()),
    "recovery": lambda tab: tab.open("/ledger/recover", records=unverified_records()),
    "transfer-pasted": lambda tab: _open(tab, "/transfer/?link=hello"),
    "transfer-question": lambda tab: _open(
        tab, f"/transfer/{write_transfer(records_in(full_records()), SIGNER)}"
    ),
    "rules": lambda tab: _open(tab, "/rules"),
    "classic-review": lambda tab: _open(tab, replay_path(uneven_game(CLASSIC))),
    "workshop-review": lambda tab: _after(".mistake >> nth=0")(
        tab, replay_path(uneven_game(WORKSHOP))
    ),
    "puzzle": lambda tab: _open(tab, f"{replay_path(uneven_game(CLASSIC))}/try?answer=yes"),
    "new-tile": lambda tab: _open(
        tab, "/analyse?board=0+0+0+16+0+0+8+32+8+32+16+8+0+8+16+256&new=2"
    ),
    "any-board": lambda tab: _open(tab, "/analyse?cell=2&cell=512&cell=5"),
    "analysis": lambda tab: _open(tab, "/analyse?board=0+0+8+8+0+0+8+32+8+32+16+8+0+8+16+256"),
    "settings-page": lambda tab: _open(tab, "/settings"),
    "room-lobby": _room(lambda: _after_a_race(_three())),
    "room-freeing": _freeing,
    "room-lobby-hosted": _room(lambda: rooms.lobby(0, 0, 2), key=SCREEN),
    "room-podium-hosted": _room(lambda: _six(seconds_left=-1), key=SCREEN),
    "room-podium-of-five": _room(lambda: _longest_names(5, seconds_left=-1), key=SCREEN),
    "room-podium-watched": _room(lambda: _after_a_race(_three()), key=None),
    "room-lobby-unseated": _room(lambda: rooms.lobby(0, 0, 2), key=None),
    "room-podium": _room(lambda: _six(seconds_left=-1), key=3),
    "room-unknown": lambda tab: _open(tab, "/room/nowhere"),
    "own-tab": lambda tab: _open(tab, "/classic/own-tab"),
    "error": lambda tab: _open(tab, "/nowhere"),
}
SCREENS = PLAY_SCREENS | OTHER_SCREENS
