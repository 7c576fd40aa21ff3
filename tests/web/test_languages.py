"""Which language a visitor gets, and what does and doesn't change with it."""

import html
import json
import re
from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.grounds import Grounds
from game.coach.hints import advise
from game.rules.modes import CLASSIC, MAGIC, WORKSHOP
from game.rules.position import Position, Status
from game.rules.refusals import Reason
from game.rules.scoring import Score
from game.web.http.language import LANGUAGES, browsers_language
from game.web.text.marks import marked
from game.web.text.notices import SENTENCES
from tests import pseudo, rooms, saved
from tests.boards import NEARLY_LOST, NEARLY_WON, board, boards, game_at
from tests.coach.games import hint
from tests.web.client import HTMX, Player
from tests.web.racers import seated
from translations.catalogues import path_of, read

APP = Player().app
_read_once = cache(read)


def speaking(language, player=None):
    player = player or Player()
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    return player


def in_language(language, english):
    return _read_once(path_of(language))[english].string


def accepted(header):
    with APP.test_request_context(environ_base={"HTTP_ACCEPT_LANGUAGE": header}):
        return browsers_language()


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de", "de"),
        ("de-CH,en;q=0.5", "de"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("tlh,ES-419;q=0.7,fr;q=0.8", "fr"),
        ("es_MX", "es"),
        ("zh-Hans-CN", "zh"),
        ("zh-TW,en;q=0.8", "en"),
        ("zh-Hant,de;q=0.8", "de"),
        ("zh-HK,zh;q=0.9,en-US;q=0.8", "en"),
        ("zh-TW,zh-CN;q=0.9,en;q=0.8", "zh"),
        ("zh-Hans-TW,en;q=0.8", "zh"),
        ("zh-TW", "zh"),
        ("de-XX,en", "de"),
        ("de;q=0", "en"),
        ("*", "en"),
        ("", "en"),
        ("tlh", "en"),
        ("deutsch", "en"),
        ("de;q=x", "en"),
        ("../de", "en"),
        (";;;=,,\xff", "en"),
        ("de," * 3000, "en"),
    ],
    ids=lambda text: text[:20],
)
def test_the_browser_chooses(header, language):
    assert speaking(header).open().attribute("lang") == language


@given(st.text(max_size=40) | st.text('defrzh-_,;q=.01*" ', max_size=20))
def test_any_header_gives_a_language(header):
    assert accepted(header) in LANGUAGES


def test_a_choice_outranks_the_browser_until_it_is_taken_back():
    player = speaking("de")
    assert player.prefer(language="fr").status == 204
    assert in_language("fr", "New game") in player.open().text
    assert player.get("/manifest.webmanifest").response.json["lang"] == "fr"
    assert player.get("/classic/offline").attribute("lang") == "de"
    assert player.get("/classic/offline?language=es").attribute("lang") == "es"
    player.prefer(language="browser")
    assert player.open().attribute("lang") == "de"


@pytest.mark.parametrize("language", ["xx", "DE", "", "../de", "<b>"])
def test_an_unknown_language_is_a_400(cookie_player, language):
    refused = cookie_player.prefer(language=language, theme="dark")
    assert (refused.status, refused.cookies) == (400, {})


def test_settings_name_each_language_in_itself():
    options = re.findall(r'lang="([\w-]+)">([^<]*)</option>', speaking("zh").get("/settings").html)
    names = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "zh": "简体中文"}
    assert names.items() <= set(options)


@pytest.mark.parametrize(
    ("language", "score", "rating", "date"),
    [
        ("en", "1,234,567", "12,345.7", "24 Dec 2026"),
        ("de", "1.234.567", "12.345,7", "24. Dez. 2026"),
        ("es", "1.234.567", "12.345,7", "24 dic 2026"),
        ("fr", "1 234 567", "12 345,7", "24 déc. 2026"),
        ("zh", "1,234,567", "12,345.7", "2026年12月24日"),
        ("es-MX,es;q=0.9", "1,234,567", "12,345.7", "24 dic 2026"),
        ("es,en-US;q=0.9", "1.234.567", "12.345,7", "24 dic 2026"),
        ("de-AT", "1.234.567", "12.345,7", "24. Dez. 2026"),
        ("en-US", "1,234,567", "12,345.7", "Dec 24, 2026"),
        ("en-IN", "12,34,567", "12,345.7", "24 Dec 2026"),
    ],
)
def test_numbers_and_dates_follow_the_language_and_region(language, score, rating, date):
    player = speaking(language)
    player.sit_at(game_at(WORKSHOP, NEARLY_LOST, score=Score(1_234_567), moves=99))
    assert score in player.move("left").text
    assert [each for each in (score, rating, date) if each not in player.get("/ledger").text] == []


def test_a_constant_in_a_template_is_written_at_render_time():
    player = Player()
    for language, multiplier in (("en", "×1.25"), ("de", "×1,25"), ("es-MX", "×1.25")):
        assert multiplier in speaking(language, player).get("/rules").text


@pytest.mark.parametrize(("language", "moves", "form"), [("de", 0, 0), ("de", 1, 1), ("zh", 1, 0)])
def test_plurals_follow_the_language(language, moves, form):
    player = speaking(language)
    player.sit_at(game_at(CLASSIC, NEARLY_WON, moves=moves))
    said = in_language(language, "{count} move")[form].format(count=moves + 1)
    assert re.search(rf"{said}(?!\w)", player.move("left").text)


def test_what_programs_read_is_the_same_in_every_language():
    def read_by_a_program(language):
        player = speaking(language)
        answers = [player.sit_at(game_at(MAGIC, NEARLY_LOST)), player.post("hint")]
        answers += [player.post("undo"), player.post("show", choose="swap"), player.move("left")]
        pattern = r" (data-(?!said)[\w-]+|name|value|id|action)=(\"[^\"]*\"|'[^']*')"
        return [(each.status, re.findall(pattern, each.html)) for each in answers[1:]]

    assert all(read_by_a_program(each) == read_by_a_program("en") for each in LANGUAGES[1:])


def test_a_page_carries_only_its_own_language():
    pages = {each: speaking(each).open("magic").html for each in LANGUAGES}
    sentence = SENTENCES[Reason.NOTHING_TO_UNDO]
    for language, page in pages.items():
        site = json.loads(re.search('id="site">(.*?)</script>', page)[1])
        everything = html.unescape(page) + json.dumps(site, ensure_ascii=False)
        said = {each: in_language(each, sentence) for each in LANGUAGES[1:]} | {"en": sentence}
        assert [each for each, text in said.items() if text in everything] == [language]


def test_in_a_room_each_racer_has_their_own(cookie_player):
    code = seated(cookie_player, rooms.lobby(0, 0))[0].code
    for key, language in ((1, "de"), (2, "fr"), (1, "de")):
        player = speaking(language, Player())
        page = player.hold(rooms.seat_cookie(code, key)).get(f"/room/{code}", headers=HTMX)
        assert in_language(language, "Gingerbread Man") in page.text


def test_a_hint_is_translated_and_the_coachs_own_words_stay_english():
    player, game = speaking("de"), game_at(CLASSIC, NEARLY_WON)
    player.sit_at(game)
    assert in_language("de", Grounds.GOAL.value).format(tile=2048) in player.post("hint").text
    with player.app.test_request_context(headers={"Accept-Language": "de"}):
        assert hint(board(NEARLY_WON)).reason == "Makes 2048."


@given(boards.filter(lambda tiles: Position(tiles).status is Status.PLAYING))
def test_a_reason_is_its_kind_with_its_numbers(tiles):
    advice = advise(Position(tiles))
    assert set(re.findall("{(.*?)}", advice.why.kind)) == set(advice.why.numbers)
    assert advice.reason == advice.why.kind.format(**advice.why.numbers)


def test_no_english_reason_is_too_long_with_the_largest_tiles():
    numbers = defaultdict(lambda: 131072, avoided=100, risk=90)
    assert max(len(kind.format_map(numbers)) for kind in Grounds) <= 55


@pytest.mark.parametrize("notice", SENTENCES)
def test_every_notice_is_in_the_catalogues(notice):
    player = speaking("de")
    player.open()
    assert in_language("de", SENTENCES[notice]) in html.unescape(
        player.post("show", notice=notice).html
    )


def test_a_translation_cannot_inject_markup(tmp_path):
    attack = "\"'></script></textarea><img id=injected>"
    player = speaking(pseudo.LANGUAGE)
    pseudo.teach(player.app, tmp_path, lambda text: re.sub(r"^|(?<=[*\[])", attack, text))
    player.sit_at(game_at(WORKSHOP, NEARLY_LOST))
    answers = [player.post("hint"), player.move("left"), player.post("move"), player.post("undo")]
    link, room = answers[1].replay_link, seated(player, rooms.lobby(0, 2))[0].code
    paths = ("/", "/free", "/magic", "/sprint", "/rules", "/ledger", "/settings", "/transfer", "/x")
    answers += map(player.get, (*paths, link, f"{link}/try?step=0", "/room", f"/room/{room}"))
    assert all("injected" in each.html and "<img id=" not in each.html for each in answers)


@given(st.text("*[]<>&\"' ab\\1", max_size=20), st.sampled_from(["", '/a?b=1&c="\\1']))
def test_marks_make_only_bold_and_the_templates_link(text, link):
    allowed = f'<b>|</b>|</a>|<a href="{re.escape(str(marked(link)))}">'
    assert not re.search("[<>]", re.sub(allowed, "", marked(text, link)))


def test_marks():
    assert marked("*All of it*") == "<b>All of it</b>"
    assert marked("*1 < 2* [x]", "/?a&b") == '<b>1 &lt; 2</b> <a href="/?a&amp;b">x</a>'


def test_the_language_is_saved_by_name_and_one_that_is_gone_costs_nothing():
    player = speaking("es").hold({saved.RECORDS: saved.records_cookie(language="zh")})
    assert saved.opened(saved.RECORDS, player.cookies[saved.RECORDS])["pref.language"] == "zh"
    later = saved.SIGNER.dumps("records", {"v": "2", "pref.language": "tlh"})
    assert player.hold({saved.RECORDS: later}).open().attribute("lang") == "es"


def test_chinese_lists_have_chinese_commas(cookie_player):
    cookie_player.prefer(language="zh")
    game = game_at(MAGIC, NEARLY_LOST)._replace(head_start=64, hints=2, undos_used=1)
    cookie_player.sit_at(game)
    cookie_player.move("left")
    for path in ("/ledger", "/rules"):
        page = cookie_player.get(path)
        assert ", " not in page.text + "".join(re.findall(r'aria-label="(.*?)"', page.html))


def test_a_gain_is_grouped_as_a_score_is(cookie_player):
    cookie_player.sit_at(game_at(CLASSIC, "512 512"))
    assert cookie_player.move("left").attribute("data-gain") == "+1,024"
