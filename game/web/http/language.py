"""The language of an answer, and its catalogue. Translations are plain text, like any other value.

Flask-Babel loads the catalogues. In templates its own gettext would trust a translation as HTML.
"""

import re
from functools import lru_cache
from gettext import NullTranslations
from typing import NamedTuple

from flask import current_app, g, has_request_context, request
from werkzeug.http import parse_accept_header

from game.web.http.regions import REGIONS, Region
from game.web.http.static_files import bundled_folder

ENGLISH = "en"
FOLDER = bundled_folder("translations")
# By the tags that browsers use, such as `de` or `pt-BR`.
LANGUAGES = (
    ENGLISH,
    *sorted(path.parents[1].name.replace("_", "-") for path in FOLDER.glob("*/*/messages.mo")),
)
LONGEST_ACCEPTED = 500

# Any Portuguese is better than English for a browser that asks for another.
_BY_TAG = {language.partition("-")[0]: language for language in reversed(LANGUAGES)}
_BY_TAG |= {language.lower(): language for language in LANGUAGES}
_TAG = re.compile(r"([a-z]+)(?:-([a-z]{4})\b)?(?:-([a-z]{2}|[0-9]{3})\b)?(?=-|$)")


class _Wish(NamedTuple):
    """A tag of Accept-Language that the game has words for."""

    language: str
    region: Region | None
    is_in_our_script: bool


def browsers_language() -> str:
    """Werkzeug's best_match would give "de-CH, en;q=0.5" English, and it knows no scripts."""
    wishes = sorted(_wishes(), key=lambda wish: not wish.is_in_our_script)
    return wishes[0].language if wishes else ENGLISH


def region_of(language: str) -> Region:
    """The first that the browser names for this language."""
    named = (wish.region for wish in _wishes() if wish.language == language and wish.region)
    return next(named, REGIONS[language.lower()])


def _wishes() -> tuple[_Wish, ...]:
    header = request.headers.get("Accept-Language", "")
    return _read_wishes(header) if len(header) <= LONGEST_ACCEPTED else ()


@lru_cache(maxsize=64)
def _read_wishes(header: str) -> tuple[_Wish, ...]:
    wishes: list[_Wish] = []
    for tag, quality in parse_accept_header(header.lower().replace("_", "-")):
        parts = _TAG.match(tag)
        if not (quality and parts and parts[1] in _BY_TAG):
            continue
        regional = f"{parts[1]}-{parts[3]}"
        language, region = _BY_TAG.get(regional, _BY_TAG[parts[1]]), REGIONS.get(regional)
        script = parts[2] or (region and region.script.lower())
        # Browsers follow zh-TW with a bare zh of their own, which then means the same script.
        before = (wish.is_in_our_script for wish in reversed(wishes) if wish.language == language)
        ours = REGIONS[language.lower()].script.lower()
        wishes.append(_Wish(language, region, script == ours if script else next(before, True)))
    return tuple(wishes)


def region() -> Region:
    """This request's. As for the catalogue, pages/shared/languages.py says how it is found."""
    if not has_request_context():
        return REGIONS[ENGLISH]
    found: Region | None = g.get("region")
    if not found:
        found = g.region = current_app.extensions["find_region"]()
    return found


def catalogue() -> NullTranslations:
    """This request's. pages/shared/languages.py says how it is found."""
    if not has_request_context():
        return NullTranslations()
    found: NullTranslations | None = g.get("catalogue")
    if not found:
        found = g.catalogue = current_app.extensions["find_catalogue"]()
    return found


def _(message: str, **values: object) -> str:
    """The message in the player's language. With no values, its `{slots}` stay for scripts."""
    text = message and catalogue().gettext(message)
    return text.format(**values) if values else text


def pgettext(context: str, message: str) -> str:
    """For a word that means something else elsewhere."""
    return catalogue().pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for the catalogues. It goes through `_` where it is shown."""
    return message


def pair(one: str, many: str) -> tuple[str, str]:
    """As `N_`, for a singular and its plural."""
    return one, many
