"""A move is drawn at once, and its answer moves nothing."""

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, WORKSHOP
from tests.boards import game_at
from tests.browser.plans import after
from tests.browser.screens import SCREENS
from tests.browser.tab import DESKTOP, PHONE
from tests.saved import records_cookie

# The 8 slides alone, and the 2s merge.
TILES = ". . . 8 / . 2 . 2"

# From the next key press on, notes each frame: where the 8 is, and whether 2s or their 4 are seen.
FILM = """() => {
  const seen = (each) => getComputedStyle(each).opacity > 0.5;
  const shot = () => ({
    x: document.querySelector("[data-tile='8']").getBoundingClientRect().x,
    pair: [...document.querySelectorAll(".board .v2:is(.c5, .c7), .c4.v4")].some(seen),
    tiles: [...document.querySelectorAll("[data-tile]")].filter(seen).length,
    score: score.textContent,
    sparks: Boolean(document.querySelector(".ring")),
  });
  window.film = [shot()];
  const roll = () => requestAnimationFrame(() => (film.push(shot()), roll()));
  addEventListener("keydown", roll, { once: true });
}"""
MOVING = "document.getAnimations().filter((each) => each.playState === 'running').length"
COUNT_ANIMATIONS = """() => {
  const animate = Element.prototype.animate;
  window.animated = [];
  Element.prototype.animate = function (...given) {
    animated.push(this.className);
    return animate.apply(this, given);
  };
}"""
COUNT_WAKINGS = """for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
  const schedule = window[name];
  window.wakings = 0;
  window[name] = (call, ...rest) => schedule((time) => (wakings++, call(time)), ...rest);
}"""


def test_a_move_is_whole_within_two_frames_with_no_answer_at_all(moving_tab, proxy):
    game = game_at(WORKSHOP, TILES)
    moving_tab.open("/workshop", game).page.evaluate(FILM)
    proxy.gate.clear()
    moving_tab.key("left")
    moving_tab.page.wait_for_function("() => film.length > 3")
    film, moved = moving_tab.page.evaluate("film"), after(game, "left").position
    assert film[2]["x"] < film[0]["x"]
    assert (film[2]["tiles"], film[2]["score"]) == (3, "9")
    moving_tab.page.wait_for_function("() => film.some((frame) => frame.sparks)")
    moving_tab.expect_position(moved)
    expect(moving_tab.page.get_by_role("status")).to_contain_text("Left. Merged 4. New")


@pytest.mark.parametrize("round_trip", [0, 50, 400])
def test_the_answer_brings_no_jump_flicker_or_second_slide(moving_tab, proxy, round_trip):
    moving_tab.open("/", game_at(CLASSIC, TILES))
    proxy.round_trip_ms = round_trip
    moving_tab.page.evaluate(FILM)
    moving_tab.page.evaluate(COUNT_ANIMATIONS)
    moving_tab.key("left")
    moving_tab.at_rest()
    film = moving_tab.page.evaluate("film")
    places = [frame["x"] for frame in film]
    assert places == sorted(places, reverse=True)
    assert places[-1] == pytest.approx(
        moving_tab.page.locator(".cells i").first.bounding_box()["x"], abs=1
    )
    assert all(frame["pair"] for frame in film)
    assert sum("v8" in name for name in moving_tab.page.evaluate("animated")) == 1
    expect(moving_tab.page.locator(".board b")).to_have_count(3)


def test_after_a_batch_every_tile_rests_on_its_own_cell(moving_tab, proxy):
    game, plan = game_at(CLASSIC, TILES), ("left", "down", "right", "up", "left")
    moving_tab.open("/", game)
    proxy.gate.clear()
    for direction in plan:
        moving_tab.key(direction)
    proxy.gate.set()
    moving_tab.at_rest()
    assert moving_tab.drawn() == after(game, *plan).position.board


def test_a_blocked_move_gives_one_nudge(moving_tab):
    moving_tab.open("/", game_at(CLASSIC, "2 4"))
    moving_tab.page.evaluate(COUNT_ANIMATIONS)
    moving_tab.key("left")
    moving_tab.answered()
    assert moving_tab.page.evaluate("animated") == ["tiles"]


@pytest.mark.parametrize(
    ("system", "setting", "moves"),
    [
        ("no-preference", "system", True),
        ("reduce", "system", False),
        ("no-preference", "reduced", False),
        ("reduce", "full", True),
    ],
)
def test_reduced_motion_stops_slides_snow_and_particles(new_tab, system, setting, moves):
    tab = new_tab(reduced_motion=system)
    tab.open("/workshop", game_at(WORKSHOP, TILES), records=records_cookie(motion=setting))
    tab.page.evaluate(COUNT_ANIMATIONS)
    tab.key("left")
    tab.expect("moves", 1)
    tab.answered()  # Sparks start after the frame, as sending does.
    animated = " ".join(tab.page.evaluate("animated"))
    assert ["v8" in animated, "ring" in animated, tab.page.evaluate(MOVING) > 0] == [moves] * 3


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_snow_rests_in_a_hidden_tab(moving_tab, size):
    moving_tab.resize(*size)
    moving_tab.open("/workshop")
    assert moving_tab.page.evaluate(MOVING) == 1
    moving_tab.set_hidden(True)
    assert moving_tab.page.evaluate(MOVING) == 0


def test_undo_slides_the_tiles_back(moving_tab):
    game = game_at(CLASSIC, TILES)
    moving_tab.open("/", game).key("left")
    moving_tab.at_rest()
    moving_tab.page.evaluate(COUNT_ANIMATIONS)
    moving_tab.key("u")
    moving_tab.at_rest()
    assert sorted(moving_tab.page.evaluate("animated")) == [
        "c3 x3 y0 v8",
        "c5 x1 y1 v2",
        "c7 x3 y1 v2",
    ]
    assert moving_tab.drawn() == game.position.board


@pytest.mark.full
@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_snow_stops_within_half_a_minute_of_the_last_move(moving_tab, size):
    moving_tab.resize(*size)
    snow = "document.querySelector('.snow').getAnimations({ subtree: true })"
    moving_tab.open("/workshop", game_at(WORKSHOP, TILES))
    moving_tab.page.evaluate(f"{snow}.forEach((fall) => fall.currentTime += 28_000)")
    moving_tab.page.wait_for_function(f"() => !{MOVING}")
    moving_tab.key("left")
    assert moving_tab.page.evaluate(f"{snow}.map((fall) => fall.playState)") == ["running"]
    moving_tab.page.evaluate(f"{snow}.forEach((fall) => fall.currentTime += 28_000)")
    moving_tab.page.wait_for_function(f"() => !{MOVING}")


@pytest.mark.parametrize("screen", ["classic-hint", "race-lobby", "race-over", "workshop-review"])
def test_a_page_left_alone_wakes_for_nothing(tab, screen):
    tab.clock.install()
    tab.before_each_page(COUNT_WAKINGS)
    SCREENS[screen](tab)
    tab.clock.run_for(30_000)
    tab.page.evaluate("wakings = 0")
    tab.clock.run_for(60_000)
    assert tab.page.evaluate("wakings") == 0
