"""Any board, and the limit on positions that come from outside."""

import html
import re
from contextlib import suppress
from functools import cache
from urllib.parse import unquote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.coach.hints import advise
from game.rules.board import DIRECTIONS, can_move, slide, with_tile
from game.rules.history import History
from game.rules.modes import CLASSIC, FREE, WORKSHOP
from game.rules.position import LARGEST_FIGURE, Position, Status
from game.rules.scoring import Score
from game.web.pages.review.typed_board import BadBoardError, read_board
from game.web.saved.games.replay_link import Recording, write_link
from game.web.saved.notation import write_position
from tests.boards import board, boards, boards_of, game_at, played
from tests.browser.screens import replay_path, uneven_game
from tests.web.client import HTMX, Answer, Player

TYPED = "0 0 2 4 0 0 2 4 4 2 16 8 0 4 16 256"
WIDE = "".join(chr(ord(each) + 0xFEE0) for each in "0124568,")
TILES = board(TYPED)


@cache
def anyone():
    return Player()


def analyse(text, **options):
    return anyone().get("/analyse", query_string={"board": text}, **options)


def test_a_board_is_rated_and_no_cookie_is_set():
    page, advice = analyse(TYPED), advise(Position(TILES))
    assert (page.status, page.tiles, page.cookies) == (200, TILES, {})
    assert page.attribute("data-hint") == advice.direction
    assert dict(re.findall(r'value="(\w+)" data-verdict="(\w+)"', page.html)) == advice.verdicts
    assert advice.reason in page.text
    assert anyone().get(page.attribute("data-address")).tiles == TILES
    asked = anyone().get(f"{page.attribute('data-address')}&direction=up", headers=HTMX)
    assert "The coach would play down." in asked.text


@settings(max_examples=20)
@given(boards.filter(can_move))
@example(TILES)
def test_every_direction_can_be_asked_about(tiles):
    for way in DIRECTIONS:
        asked = {"board": " ".join(map(str, tiles)), "direction": way}
        page = anyone().get("/analyse", query_string=asked, headers=HTMX)
        assert page.status == 200
        assert (f"Nothing can move {way}." in page.text) == (slide(tiles, way).board == tiles)


def test_thousands_may_be_grouped():
    assert read_board("1,024,2.048 131,072,2,512" + ",0" * 11) == board("1024 2048 131072 2 512")


@pytest.mark.parametrize(
    "text",
    [
        "0,0,2,4/0,0,2,4/4,2,16,8/0,4,16,256",
        "[[0, 0, 2, 4],\r\n [0, 0, 2, 4],\r\n [4, 2, 16, 8],\r\n [0, 4, 16, 256]]",
        ". . 2 4 / . . 2 4 / 4 2 16 8 / . 4 16 256",
        "|-|-|2|4|\n|-|-|2|4|\n|4|2|16|8|\n|_|4|16|256|",
        "\t\t2\t4\n\t\t2\t4\n4\t2\t16\t8\n\t4\t16\t256\n",
        "|  |  | 2 | 4 |\n|  |  | 2 | 4 |\n| 4 | 2 | 16 | 8 |\n|  | 4 | 16 | 256 |",
        ",,2,4\r\n,,2,4\r\n4,2,16,8\r\n,4,16,256",
        "\ufeff" + TYPED.translate(str.maketrans("0124568 ", WIDE)),
        "|||2|4|\n|-|-|-|-|\n|||2|4|\n|4|2|16|8|\n||4|16|256|",
        "| | | 2 | 4 |\n|:--|--:|:-:|---|\n| | | 2 | 4 |\n| 4 | 2 | 16 | 8 |\n| | 4 | 16 | 256 |",
        "┌─┬─┬─┬─┐\n│ │ │2│4│\n├─┼─┼─┼─┤\n│ │ │2│4│\n│4│2│16│8│\n│ │4│16│256│\n└─┴─┴─┴─┘",
        TYPED.replace(" ", "-"),
        TYPED.replace(" ", " - "),
        TYPED.replace(" ", ".") + ".",
        TYPED.replace("256", "2\u200b56"),
    ],
)
def test_sixteen_numbers_are_read_however_they_are_divided(text):
    assert analyse(text).tiles == TILES


@given(boards, st.lists(st.text(" ,;|\t[]()、", min_size=1, max_size=3), min_size=16, max_size=16))
def test_any_dividers_give_the_same_board(tiles, dividers):
    assert read_board("".join(map("{}{}".format, tiles, dividers))) == tiles


@given(
    boards.filter(any),
    st.sampled_from(["|{}|", "│{}│", "\t", ",", ";"]),
    st.sampled_from(["", " ", "0", "."]),
    st.sampled_from(["", "|-|-|-|-|\n", "|---|---|---|---|\n", "+--+--+--+--+\n"]),
)
@example(board("128 64 32 16 / 8 16 4 2 / 4 2 / 2 2"), "|{}|", " ", "|-|-|-|-|\n")
def test_a_table_is_read_by_rows_even_empty_ones(tiles, frame, blank, rule):
    rows = (
        frame[0].join(str(tile or blank) for tile in tiles[at : at + 4]) for at in (0, 4, 8, 12)
    )
    first, *rest = ((frame.format(row) if "{" in frame else row) + "\n" for row in rows)
    assert read_board("".join([first, rule, *rest])) == tiles


@given(st.text() | st.lists(st.sampled_from(["0", "2", "-", "x", "²", ",", "\n"])).map(" ".join))
def test_any_text_is_a_board_or_a_reason(text):
    with anyone().app.test_request_context(), suppress(BadBoardError):
        assert len(read_board(text)) == 16


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 4 8", "This has 3."),
        (f"{TYPED} 2", "This has 17."),
        (TYPED.replace("256", "255"), "“255” isn’t a tile"),
        (TYPED.replace("256", "1"), "“1” isn’t a tile"),
        (TYPED.replace("256", "-256"), "“-256” isn’t a tile"),
        ("</textarea><b>", "“textarea” isn’t a tile"),
        (TYPED.replace("256", str(2**30)), "1,000,000,000"),
        ("2 4 8\n2 4 8 16 32\n2 4 8 16\n2 4 8 16", "Row 1 doesn’t have four cells"),
        ("|128|64|32|16| |-|-|-|-| |8|16|4|2| |4|2| | | |2|2| | |", "This has 12."),
        ("BA98456732100001", "another notation"),
        ("0x0000000000001221", "another notation"),
        ("11 10 9 8 / 4 5 6 7 / 3 2 1 0 / 0 0 0 1", "another notation"),
        (TYPED.replace("256", "1k"), "another notation"),
        (TYPED.replace("256", "2^8"), "another notation"),
        ("2" * 5000, "over 1000 characters"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_malformed_board_is_a_400_that_keeps_what_was_typed(text, cause):
    page = analyse(text)
    assert (page.status, cause in page.text) == (400, True)
    assert html.unescape(re.search("(?s)<pre>([^<]*)</pre>", page.html)[1]) == text


@pytest.mark.parametrize(
    ("text", "sentence", "is_rated"),
    [
        ("", "is empty", False),
        ("0 " * 16, "is empty", False),
        ("2 4 2 4 4 2 4 2 " * 2, "is lost", False),
        ("131072 131072 2" + " 0" * 13, "no room to build", True),
        ("8 8" + " 0" * 14, "each move adds a 2 or a 4", True),
    ],
)
def test_an_odd_board_gets_a_sentence(text, sentence, is_rated):
    page = analyse(text)
    assert (page.status, sentence in page.text, bool(page.boards)) == (200, True, is_rated)


def test_the_fullest_real_board_is_possible():
    tiles = " ".join(str(1 << power) for power in (*range(17, 2, -1), 2))
    assert "impossible" not in analyse(tiles.replace(" 8 ", " 4 ")).text


def test_cells_lead_to_the_boards_address_or_come_back_as_typed():
    cells = [f" {tile} " if tile else "" for tile in TILES]
    answer = anyone().client.get("/analyse", query_string={"cell": cells})
    assert answer.location == f"/analyse?board={TYPED.replace(' ', '+')}"
    refused = anyone().get("/analyse", query_string={"cell": ["2 4", *cells[1:]]})
    assert refused.status == 400
    assert re.findall('name="cell" value="([^"]*)"', refused.html) == ["2 4", *cells[1:]]
    assert re.findall(r'value="([^"]*)"[^>]* aria-invalid', refused.html) == ["2 4"]


def test_a_board_that_is_pasted_into_one_cell_is_the_board():
    answer = anyone().client.get("/analyse", query_string={"cell": ["2", TYPED, *[""] * 14]})
    assert answer.location == f"/analyse?board={TYPED.replace(' ', '+')}"


@pytest.mark.parametrize("asked", ["", "left", "right"])
def test_the_next_board_follows_from_the_move_and_a_tap_on_the_new_tiles_cell(asked):
    def link(page, pattern):
        return anyone().get(html.unescape(re.search(pattern, page.html)[1]))

    page = anyone().get("/analyse", query_string={"board": TYPED, "direction": asked})
    slid = slide(TILES, asked if asked == "left" else page.attribute("data-hint")).board
    placing = link(page, r'href="([^"]*)"\s+data-next')
    assert placing.tiles == slid
    for tile, shown in ((2, placing), (4, link(placing, r'href="([^"]*)">It was a 4'))):
        following = link(shown, rf'class="c{slid.index(0)} [^"]*" href="([^"]*)"')
        assert following.tiles == with_tile(slid, slid.index(0), tile)
        assert following.attribute("data-hint")


@pytest.mark.parametrize("query", [f"board={TYPED}", f"board={TYPED}&new=4", "edit=yes&cell=64"])
def test_settings_leads_back_to_the_board(cookie_player, query):
    page = cookie_player.get(f"/analyse?{query}")
    back = unquote(re.search(r'href="/settings\?back=([^"]*)"', page.html)[1])
    again = cookie_player.client.post("/settings", data={"back": back}).location
    assert cookie_player.get(again).text == page.text


def test_a_board_plays_on_as_free_play_and_a_review_links_to_its_board(cookie_player):
    page = cookie_player.get("/analyse", query_string={"board": "1024 1024 2" + " 0" * 13})
    fields = dict(re.findall(r'name="(mode|position)" value="([^"]*)"', page.html))
    cookie_player.client.post("/practice/start", data=fields)
    assert cookie_player.open("practice").tiles == page.tiles
    assert f'href="{page.attribute("data-address")}&amp;mode=free"' in cookie_player.seen.html
    assert (cookie_player.move("left")["status"], cookie_player.seen.tiles[0]) == ("playing", 2048)
    step = cookie_player.get(f"{replay_path(uneven_game(CLASSIC))}?step=40")
    link = html.unescape(re.search(r'href="(/analyse\?board=[^"]*)"', step.html)[1])
    assert cookie_player.get(link).tiles == step.tiles


figures = st.sampled_from([0, 99, LARGEST_FIGURE - 99, LARGEST_FIGURE + 1, 16**11 - 1])


@settings(max_examples=40)
@given(
    st.sampled_from([CLASSIC, WORKSHOP, FREE]),
    boards_of([0, 2, 2**29]) | boards_of([0, 2, 4]) | boards_of([0, 0, 2, 2**30, 2**35]),
    figures,
    figures,
)
@example(FREE, board(f"{2**35} {2**35}"), 0, 0)
@example(CLASSIC, board("2 2"), 16**11 - 1, 0)
@example(WORKSHOP, (2**29,) * 16, LARGEST_FIGURE, LARGEST_FIGURE)
def test_whatever_is_let_in_plays_on(mode, tiles, score, moves):
    position = Position(tiles, Score(score), moves, endless=mode is not CLASSIC)
    fits, player = max(*tiles, score, moves) <= 10**9, anyone()
    if position.status is not Status.PLAYING:
        return
    player.forget()
    data = {"mode": mode.name, "position": write_position(position)}
    started = Answer(player.client.post("/practice/start", data=data))
    history = played(game_at(mode, "2")._replace(position=position, history=History(position)), 4)
    link = f"/replay/{write_link(Recording(mode, 1, history.history, position.endless))}"
    pages = [player.get(link), player.get(f"{link}/try?step=0&answer=yes")]
    if not fits:
        for page in (started, *pages):
            assert (page.status, "1,000,000,000" in page.text) == (400, True)
        return
    assert [page.status for page in (started, *pages)] == [303, 200, 200]
    player.open("practice")
    answers = [player.post("hint"), player.move(*DIRECTIONS * 8), player.post("show")]
    assert [each.status for each in answers] == [200] * 3
    assert int(answers[-1]["moves"]) > moves
