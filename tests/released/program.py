"""A Python program written against db3ddd3. Never edit it: program.txt is what it printed then."""

from dataclasses import replace

from app import create_app
from game.coach.hints import hint
from game.coach.review import review
from game.coach.search import glance, search
from game.rules import race, results, solo, tokens
from game.rules.board import DIRECTIONS, GOAL, Direction, can_move, open_slides, slide
from game.rules.history import replay
from game.rules.modes import CLASSIC, MAGIC, MODES, SOLO_MODES, SPRINT, WORKSHOP, Mode
from game.rules.new_tiles import game_name, new_tile, starting_board
from game.rules.position import Position, Status, play, play_on
from game.rules.refusals import IllegalActionError
from game.rules.scoring import Score, classic_scoring, rating, workshop_scoring
from game.web.settings import SettingError, Settings, read_settings

NOW = 1_798_142_400_000


def show(position):
    print(position.board, tuple(position.score), position.moves, position.status, position.won)


def careless(game):
    while game.position.status is Status.PLAYING:
        game, _ = solo.move(game, DIRECTIONS[game.revision % 4])
        game = game._replace(revision=game.revision + 2 * (game.position.moves % 2) + 1)
        game, _ = solo.move(game, next(iter(open_slides(game.position.board)), Direction.UP))
    return game


board = starting_board(seed=7, head_start=64)
print(board, new_tile(board, seed=7, moves=1), game_name(7), can_move(board), GOAL)
slid, targets, merged, points = slide(board=board, direction=Direction.RIGHT, frozen=None)
print(slid, targets, merged, points, rating(score=103, moves=4))

nearly = Position((1024, 1024, *[0] * 14), Score(8), 3, 0, False, None, 0)
for scoring in (classic_scoring, workshop_scoring):
    won = play(position=nearly, direction=Direction.LEFT, seed=1, scoring=scoring)
    show(won.position)
show(play_on(won.position, seed=1))

print(all(mode is MODES[mode.name] for mode in (CLASSIC, WORKSHOP, MAGIC, SPRINT)))
print(SPRINT.name in SOLO_MODES, results.BESTS["magic-endless"] == (MAGIC, True))
own = Mode("My own", "classic", classic_scoring, (0,), 5, 5, 0, 1, False, False, False)
bests, ledger = {}, ()
for mode in (CLASSIC, WORKSHOP, own, replace(MAGIC, undos=0), replace(CLASSIC, undo_depth=0)):
    game = careless(solo.new_game(mode=mode, seed=3))
    show(game.position)
    print(game.turn, game.undos_left, len(game.earlier), game.can_be_rescued, game.worth_keeping)
    if mode in (CLASSIC, WORKSHOP):
        result = results.game_result(game, now=NOW)
        bests, ledger = results.bests_with(bests, result), results.ledger_with(ledger, result)
        health, mistakes = review(replay(game.history, game.seed, mode, endless=False))
        print(len(health), {played != better for _, played, better, _ in mistakes})
print(bests, [(line.mode.name, tuple(line.standings[0])) for line in ledger])

game = solo.game_from(MAGIC, 5, Position((2, 8, 2, 2, *[0] * 12)))
game, move = solo.move(tokens.freeze(tokens.swap(game, first=0, second=1), cell=1), Direction.LEFT)
show(move.position)
show(solo.undo(game).position)
direction, reason = hint(game.position.board, frozen=game.position.frozen, frozen_moves=2)
print(direction in DIRECTIONS, bool(reason), hint(nearly.board).reason)
print(len(search(board)), glance(board).room)
try:
    solo.enter_endless(game)
except IllegalActionError as refusal:
    print(refusal.reason)

sprint = race.new_race(seed=9, now=NOW, head_starts=(0, 128))
sprint, move = race.move(race=sprint, player=1, direction=Direction.UP, now=NOW + 4_000)
show(move.position)
sprint = race.at_time(sprint, NOW + 200_000)
print([str(sprint.status(player=each)) for each in race.PLAYERS], sprint.leader, sprint.ending)
print([tuple(each) for each in results.race_result(sprint, NOW + 200_000).standings])

settings = read_settings({"SECRET_KEY": "k" * 16, "BASE_PATH": "2048", "DEFAULT_MODE": "Magic"})
print(settings.base_path, settings.default_mode, Settings(8080, "::1").port)
try:
    read_settings({"PORT": "none"})
except SettingError as problem:
    print(str(problem).split()[0])
client = create_app(settings=settings, clock=lambda: NOW).test_client()
print(client.get("/2048/").status_code, client.post("/2048/sprint/new-game").location)
print('data-starts-in="3000"' in client.get("/2048/sprint").text)
