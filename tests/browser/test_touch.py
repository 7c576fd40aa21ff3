import pytest

from game.rules import solo
from game.rules.modes import CLASSIC, WORKSHOP
from tests.browser.plans import after
from tests.browser.tab import centre, stroke

GAME = solo.new_game(WORKSHOP, 3)
VIEW = "[scrollY, visualViewport.scale]"


@pytest.fixture
def phone(new_tab, proxy):
    return new_tab(proxy.url, size=(320, 568), is_mobile=True).open("/workshop", GAME)


def directions_sent(tab, proxy):
    tab.answered()
    return sum(body.count("direction=") for _, body in proxy.posts)


def test_a_long_swipe_is_one_move_and_never_scrolls(phone, proxy):
    for direction in ("up", "down"):
        phone.touch(stroke(centre(phone.board()), direction, 220, steps=8))
        assert phone.page.evaluate(VIEW) == [0, 1]
    assert directions_sent(phone, proxy) == 2
    phone.expect_position(after(GAME, "up", "down").position)


def test_a_tap_a_wobble_or_a_pinch_on_the_board_is_no_move(phone, proxy):
    x, y = centre(phone.board())
    phone.touch([(x, y)])
    phone.touch([(x, y), (x + 9, y - 8), (x - 10, y + 6)])
    phone.touch(stroke((x - 9, y), "left", steps=4), stroke((x + 9, y), "right", steps=4))
    assert (directions_sent(phone, proxy), phone.page.evaluate(VIEW)) == (0, [0, 1])


@pytest.mark.parametrize(
    "start", [".pad [value=up]", "#hint", ".strip", ".scores", (8, 400), (200, 850)]
)
def test_a_swipe_counts_wherever_a_thumb_rests_and_presses_nothing(new_tab, proxy, start):
    game = solo.new_game(CLASSIC, 3)
    tab = new_tab(proxy.url, size=(412, 915), is_mobile=True).open("/", game)
    spot = centre(tab.page.locator(start)) if isinstance(start, str) else start
    for direction in ("down", "right"):
        tab.touch(stroke(spot, direction, 40, steps=4))
    tab.expect_position(after(game, "down", "right").position)
    assert (directions_sent(tab, proxy), tab.page.evaluate(VIEW)) == (2, [0, 1])
    assert {path for path, _ in proxy.posts} == {"/classic/move"}


@pytest.mark.parametrize(
    ("path", "direction"),
    [
        ([(0, 0), (6, -9), (16, -19), (40, -30), (160, -30)], "right"),
        ([(0, 0), (-20, 14), (-30, 36), (-34, 70)], "down"),
        ([(0, 0), (20, 18)], "right"),
    ],
    ids=["an arc", "a short arc", "a flick"],
)
def test_a_curved_swipe_goes_where_it_ends_up(phone, path, direction):
    x, y = centre(phone.board())
    phone.touch([(x - 40 + dx, y + dy) for dx, dy in path])
    phone.expect_position(after(GAME, direction).position)


@pytest.mark.parametrize("first_swipes", [True, False])
def test_a_second_thumb_swipes_while_the_first_is_still_down(phone, first_swipes):
    x, y = centre(phone.board())
    first = stroke((x - 50, y), "down", 60 * first_swipes, steps=2)
    second = stroke((x + 50, y), "up", 60, steps=2)
    phone.touch(first + first[-1:] * 3, [None] * 3 + second)
    phone.expect_position(after(GAME, *["down"] * first_swipes, "up").position)


def test_a_mouse_drag_is_a_move(new_tab):
    game = solo.new_game(CLASSIC, 3)
    tab = new_tab(has_touch=False).open("/", game)
    tab.drag(*stroke(centre(tab.board()), "down"))
    tab.drag(*stroke(centre(tab.pad("up")), "right", 26))
    assert tab.saved_game(CLASSIC).position == after(game, "down", "right").position


def test_ten_fast_taps_are_ten_inputs_and_no_zoom(phone, proxy):
    spots = [centre(phone.pad(direction)) for direction in ("left", "right")]
    for spot in spots * 5:
        phone.touch([spot])
    assert (directions_sent(phone, proxy), phone.page.evaluate(VIEW)) == (10, [0, 1])


def test_zooming_works_from_the_bar(phone):
    phone.touch(stroke((90, 20), "left", 80, steps=10), stroke((110, 20), "right", 80, steps=10))
    phone.page.wait_for_function("() => visualViewport.scale > 1")


def test_a_page_with_more_below_scrolls_from_beside_the_board(phone):
    phone.resize(320, 400)
    phone.touch(stroke((20, 280), "up", 150, steps=10))
    phone.page.wait_for_function("() => scrollY > 0")
