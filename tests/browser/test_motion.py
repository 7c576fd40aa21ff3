"""A move is drawn at once, and its answer moves nothing."""

import pytest
from playwright.sync_api import expect

from game.rules.modes import CLASSIC, WORKSHOP
from tests.boards import game_at
from tests.browser.plans import after
from tests.browser.screens import SCREENS
from tests.saved import records_cookie

# The 8 slides alone, and the 2s merge.
TILES = ". . . 8 / . 2 . 2"

# From the next key press on, notes each frame: where the 8 is, and whether 2s or their 4 are seen.
FILM = """() => {
  const tile = document.querySelector("[data-tile='8']");
  const seen = (each) => getComputedStyle(each).opacity > 0.5;
  const shot = () => ({
    x: tile.getBoundingClientRect().x,
    same: tile === document.querySelector("[data-tile='8']"),
    pair: [...document.querySelectorAll(".board .v2:is(.c5, .c7), .c4.v4")].some(seen),
    tiles: [...document.querySelectorAll("[data-tile]")].filter(seen).length,
    score: score.textContent,
    sparks: Boolean(document.querySelector(".sparks i")),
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


def test_a_move_is_whole_within_two_frames_with_no_answer_at_all(far_tab, proxy):
    game = game_at(WORKSHOP, TILES)
    far_tab.open("/workshop", game).page.evaluate(FILM)
    proxy.gate.clear()
    far_tab.key("left")
    far_tab.page.wait_for_function("() => film.length > 3")
    film, moved = far_tab.page.evaluate("film"), after(game, "left").position
    assert film[2]["x"] < film[0]["x"]
    assert (film[2]["tiles"], film[2]["score"], film[2]["sparks"]) == (3, "9", True)
    far_tab.expect_position(moved)
    expect(far_tab.page.get_by_role("status")).to_contain_text("Left. Merged 4. New")


@pytest.mark.parametrize("round_trip", [0, 50, 400])
def test_the_answer_brings_no_jump_flicker_or_second_slide(far_tab, proxy, round_trip):
    far_tab.open("/", game_at(CLASSIC, TILES))
    proxy.round_trip_ms = round_trip
    far_tab.page.evaluate(FILM)
    far_tab.page.evaluate(COUNT_ANIMATIONS)
    far_tab.key("left")
    far_tab.at_rest()
    film = far_tab.page.evaluate("film")
    places = [frame["x"] for frame in film]
    assert places == sorted(places, reverse=True)
    assert places[-1] == pytest.approx(
        far_tab.page.locator(".cells i").first.bounding_box()["x"], abs=1
    )
    assert all(frame["same"] and frame["pair"] for frame in film)
    assert sum("v8" in name for name in far_tab.page.evaluate("animated")) == 1
    expect(far_tab.page.locator(".board b")).to_have_count(3)


def test_after_a_batch_every_tile_rests_on_its_own_cell(far_tab, proxy):
    game, plan = game_at(CLASSIC, TILES), ("left", "down", "right", "up", "left")
    far_tab.open("/", game)
    proxy.gate.clear()
    for direction in plan:
        far_tab.key(direction)
    proxy.gate.set()
    far_tab.at_rest()
    assert far_tab.drawn() == after(game, *plan).position.board


def test_a_blocked_move_gives_one_nudge(far_tab):
    far_tab.open("/", game_at(CLASSIC, "2 4"))
    far_tab.page.evaluate(COUNT_ANIMATIONS)
    far_tab.key("left")
    far_tab.answered()
    assert far_tab.page.evaluate("animated") == ["tiles"]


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
    tab.page.evaluate("() => new Promise(requestAnimationFrame)")  # Sparks start with the frame.
    animated = " ".join(tab.page.evaluate("animated"))
    assert ["v8" in animated, "spark" in animated, tab.page.evaluate(MOVING) > 0] == [moves] * 3


def test_snow_rests_in_a_hidden_tab(far_tab):
    far_tab.open("/workshop")
    assert far_tab.page.evaluate(MOVING) == 3
    far_tab.set_hidden(True)
    assert far_tab.page.evaluate(MOVING) == 0


def test_undo_slides_the_tiles_back(far_tab):
    game = game_at(CLASSIC, TILES)
    far_tab.open("/", game).key("left")
    far_tab.at_rest()
    far_tab.page.evaluate(COUNT_ANIMATIONS)
    far_tab.key("u")
    far_tab.at_rest()
    assert sorted(far_tab.page.evaluate("animated")) == [
        "c3 x3 y0 v8",
        "c5 x1 y1 v2",
        "c7 x3 y1 v2",
    ]
    assert far_tab.drawn() == game.position.board


def test_the_snow_stops_within_half_a_minute_of_the_last_move(far_tab):
    snow = "document.querySelector('.snow').getAnimations({ subtree: true })"
    far_tab.open("/workshop", game_at(WORKSHOP, TILES))
    for direction in ("left", "right"):
        far_tab.page.evaluate(f"{snow}.forEach((fall) => fall.currentTime += 28_000)")
        far_tab.page.wait_for_function(f"() => !{MOVING}")
        far_tab.key(direction)
        assert far_tab.page.evaluate(f"{snow}.map((fall) => fall.playState)") == ["running"] * 3


@pytest.mark.parametrize("screen", ["classic-hint", "race-lobby", "race-over", "workshop-review"])
def test_a_page_left_alone_wakes_for_nothing(tab, screen):
    tab.page.clock.install()
    tab.page.add_init_script(COUNT_WAKINGS)
    SCREENS[screen](tab)
    tab.page.clock.run_for(30_000)
    tab.page.evaluate("wakings = 0")
    tab.page.clock.run_for(60_000)
    assert tab.page.evaluate("wakings") == 0
