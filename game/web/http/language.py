"""Choosing a language from Accept-Language, and translating text with Flask-Babel's catalogues.

Templates use this module's `_`, because Flask-Babel's own would trust a translation as HTML.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from gettext import NullTranslations
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from flask import request
from flask_babel import get_translations
from werkzeug.http import parse_accept_header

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


class _Accepted(NamedTuple):
    """A tag of Accept-Language whose language the game speaks."""

    language: str
    region: str
    is_in_our_script: bool


def browsers_language() -> str:
    # Werkzeug's best_match would give "de-CH, en;q=0.5" English, and it ignores scripts.
    accepted = sorted(_accepted(), key=lambda each: not each.is_in_our_script)
    return accepted[0].language if accepted else ENGLISH


def locale_of(language: str) -> Locale:
    """Return the language with the first region that the browser names for it."""
    for each in _accepted():
        if each.language == language and each.region:
            with suppress(ValueError, UnknownLocaleError):
                return Locale.parse(f"{language}-{each.region}", sep="-")
    return Locale.parse("en-GB" if language == ENGLISH else language, sep="-")


def _accepted() -> list[_Accepted]:
    header = request.headers.get("Accept-Language", "").lower().replace("_", "-")
    accepted: list[_Accepted] = []
    for tag, quality in parse_accept_header(header if len(header) <= LONGEST_ACCEPTED else ""):
        parts = _TAG.match(tag)
        if not (quality and parts and parts[1] in _BY_TAG):
            continue
        base, script, region = parts.groups("")
        language = _BY_TAG.get(f"{base}-{region}", _BY_TAG[base])
        if script or region:
            is_ours = (script or _usual_script(base, region)) == _usual_script(*language.split("-"))
        else:
            # Browsers follow zh-TW with a bare zh of their own, which then means the same script.
            before = [each.is_in_our_script for each in accepted if each.language == language]
            is_ours = before[-1] if before else True
        accepted.append(_Accepted(language, region, is_ours))
    return accepted


def _usual_script(language: str, region: str = "") -> str:
    likely: Mapping[str, str] = get_global("likely_subtags")
    return (likely.get(f"{language}_{region.upper()}") or likely[language]).split("_")[1].lower()


def catalogue() -> NullTranslations:
    translations: NullTranslations = get_translations()
    return translations


def _(message: str, **values: object) -> str:
    """Translate a message. Without values, its `{slots}` remain for the scripts to fill."""
    text = message and catalogue().gettext(message)
    return text.format(**values) if values else text


def pgettext(context: str, message: str) -> str:
    """Translate a word that has another meaning elsewhere in the game."""
    return catalogue().pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for translation. Pass it to `_` where it is shown."""
    return message


def pair(one: str, many: str) -> tuple[str, str]:
    """Mark a singular and its plural for translation."""
    return one, many
