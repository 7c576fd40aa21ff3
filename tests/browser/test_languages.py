"""Every screen in other languages, and changing the language."""

import os
import re
from functools import cache
from itertools import product

import pytest
from playwright.sync_api import expect

from game.coach.grounds import Grounds
from game.rules.modes import CLASSIC, WORKSHOP
from game.rules.scoring import Score
from game.web.http.language import LANGUAGES, _
from game.web.text import advice, names, notices
from tests.boards import NEARLY_LOST
from tests.browser.fitting import faults_at
from tests.browser.screens import PLAY_SCREENS, SCREENS, under_way
from tests.browser.tab import SIZES
from tests.browser.test_ahead import OUTLINE
from tests.browser.test_offline import COPY
from tests.saved import records_cookie
from tests.servers import wait_until
from tests.web.client import Player
from tests.web.test_languages import in_language
from translations.catalogues import path_of, read

# The longest words and the widest letters. A translator names their own: FITTED="fr es".
FITTED = os.environ.get("FITTED", "de zh").split()
# Of each layout, the sizes that leave the words the least room.
TIGHTEST = [(320, 568), (360, 560), (667, 375), (1366, 650)]
# One screen of each kind of page. The first brings the full records, and the last replaces them.
EACH_PAGE = (
    *("ledger", "transfer", "transfer-question", "rules", "settings-page", "workshop-review"),
    *("puzzle", "analysis", "classic-lost", "free-6-lost", "workshop-crown", "magic-deadlock"),
    *("race-running", "race-over", "room-lobby", "room-of-six", "room-podium", "learn-lost"),
)
# All that a player could see or hear, with what the scripts hold ready.
WORDS = """() => {
  const parts = [...document.querySelectorAll("template")].map((each) => each.content);
  const roots = [document, ...parts];
  const worded = ":not(script, noscript, option[lang])"; // A language's name is in itself.
  const elements = roots.flatMap((root) => [...root.querySelectorAll(worded)]);
  return [
    ...elements.flatMap((each) => [
      ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "alt", "title", "data-said"].map((name) => each.getAttribute(name) ?? ""),
    ]),
    document.querySelector("[name=description]").content,
    ...Object.values(JSON.parse(site.textContent).phrases).flat(),
  ];
}"""
# Slots, links, room codes, tiles such as 16K, keys, and the product's name.
NOT_WORDS = r"\{\w+\}|http://\S+|\b[A-Z0-9]{3}\b|[0-9][KMG]|^[A-Z]$|hyper2048"
POST_NOTHING = """(action) => document.body.appendChild(
  Object.assign(document.createElement("form"), { action, method: "post" }),
).submit()"""
GROWTH = """([selector, texts]) => {
  const [strip, place] = [".strip", selector].map((each) => document.querySelector(each));
  const height = strip.offsetHeight;
  return texts.filter((text) => (place.innerHTML = text, strip.offsetHeight > height));
}"""


@cache
def latin_in_chinese():
    """The few words, such as Redis, that the catalogue leaves as they are."""
    texts = (str(message.string) for message in read(path_of("zh")) if message.id)
    return set(re.findall("[A-Za-z]+", re.sub(r"\{\w+\}|\\\w+", "", " ".join(texts))))


def untranslated(tab):
    texts = {re.sub(NOT_WORDS, "", text.strip()) for text in tab.page.evaluate(WORDS)}
    assert in_language("zh", "Settings") in texts
    return [text for text in texts if set(re.findall("[A-Za-z]+", text)) - latin_in_chinese()]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("language", FITTED)
@pytest.mark.sample(5)
def test_every_screen_fits_and_no_text_goes_around_the_catalogue(new_tab, language, screen):
    tab, faults = new_tab(locale=language), []
    SCREENS[screen](tab)
    if language == "zh":
        faults += [f"untranslated: {text}" for text in untranslated(tab)]
    faults += faults_at(tab, TIGHTEST, whole_game=screen in PLAY_SCREENS, whole_words=True)
    assert not faults, "\n".join(faults)


@pytest.mark.full
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_formatted_number_reaches_an_attribute_that_the_browser_parses(new_tab, language):
    tab, errors = new_tab(locale=language), []

    def note(message):
        errors.extend([message.text] * (message.type == "error"))

    tab.page.on("console", note)
    for screen in EACH_PAGE:
        SCREENS[screen](tab)
        tab.answered()
    tab.page.remove_listener("console", note)
    assert errors == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_hint_or_notice_shifts_the_board_on_the_smallest_phone(new_tab, language):
    tab = new_tab(size=SIZES[0], locale=language).open("/classic", under_way(CLASSIC))
    with Player().app.test_request_context(headers={"Accept-Language": language}):
        way, other = sorted(map(_, names.WAYS.values()), key=len)[-2:]
        reasons = [re.sub("{.*?}", "512", _(kind)) for kind in Grounds]
        rest = [_(each, way=way, other=other) for each in (*advice._ALSO_FINE, *advice._AS_SAFE)]
        first = _("Try {way}.", way=other)
        hints = [f"<b>{first}</b> {why} {also}" for why, also in product(reasons, rest)]
        sentences = list(map(_, notices.SENTENCES.values()))
    assert tab.page.evaluate(GROWTH, ["#notice", sentences]) == []
    tab.key("t")
    tab.answered()
    assert tab.page.evaluate(GROWTH, ["[data-hint] span", hints]) == []


@pytest.mark.parametrize("language", [*LANGUAGES[1:], "es-MX", "en-IN", "de-AT"])
def test_the_page_words_a_result_as_the_server_does(new_tab, proxy, language):
    game = under_way(WORKSHOP, NEARLY_LOST, score=Score(1_234_567, 1_906), moves=99)
    tab = new_tab(proxy.url, locale=language)
    tab.open("/workshop", game._replace(hints=1))
    proxy.gate.clear()
    tab.key("left")
    ahead = tab.page.evaluate(OUTLINE)
    proxy.gate.set()
    tab.answered()
    assert ahead == tab.page.evaluate(OUTLINE)


@pytest.mark.full
def test_a_choice_reaches_every_tab_and_the_offline_page_and_costs_no_move(new_tab, proxy):
    tab = new_tab(proxy.url, offline_copy=True).open("/classic", under_way(CLASSIC))
    other = tab.kept_offline("/classic").beside().open("/rules")
    tab.key("left")
    tab.settings()
    tab.page.get_by_label("Language").select_option(label="Deutsch")
    for each in (tab, other):
        expect(each.page.locator("html")).to_have_attribute("lang", "de")
    expect(tab.page.get_by_label(in_language("de", "Language"))).to_be_focused()
    wait_until(lambda: 'lang="de" data-look' in tab.page.evaluate(COPY), "the new copy")
    proxy.outage = "drop"
    tab.page.reload()
    tab.expect("moves", 913)
    tab.key("right")
    tab.expect_banner(in_language("de", "{count} move not saved yet")[0].format(count=1))


def test_without_scripts_the_settings_page_changes_the_language(new_tab):
    tab = new_tab(java_script_enabled=False).open("/classic")
    tab.settings()
    tab.page.get_by_label("Language").select_option(label="简体中文")
    tab.button("Save").click()
    expect(tab.button(in_language("zh", "New game"))).to_be_visible()


def test_offline_the_language_stays_and_the_page_says_why(far_tab, proxy):
    far_tab.open("/rules").settings()
    proxy.outage = "drop"
    far_tab.page.get_by_label("Language").select_option("fr")
    expect(far_tab.page.get_by_role("dialog")).to_contain_text("That needs the server")
    expect(far_tab.page.get_by_label("Language")).to_have_value("browser")


def test_on_the_answer_to_a_form_a_change_leads_back_to_the_game(tab):
    tab.open("/rules").page.evaluate(POST_NOTHING, "/practice/start")
    expect(tab.page).to_have_title("Error 400 · hyper2048")
    tab.page.wait_for_load_state()
    tab.settings()
    tab.page.get_by_label("Language").select_option("de")
    expect(tab.button(in_language("de", "New game"))).to_be_visible()


def test_erasing_takes_other_tabs_back_to_the_browsers_language(tab):
    tab.open("/rules", records=records_cookie(language="de"))
    tab.beside().open("/ledger?notice=confirm").page.locator("[name=confirm]").click()
    expect(tab.page.locator("html")).to_have_attribute("lang", "en")
