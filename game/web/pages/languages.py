"""Which language a visitor gets: the one that they chose, or else their browser's."""

from functools import cache

from babel import Locale
from flask import Flask, request
from flask_babel import Babel, force_locale, get_locale, get_translations

from game.web.http.language import FOLDER, LANGUAGES, browsers_language
from game.web.saved.visitor import current_visitor


def install(app: Flask) -> None:
    app.config["BABEL_TRANSLATION_DIRECTORIES"] = str(FOLDER)
    Babel(app, configure_jinja=False, locale_selector=_select)


def current_language() -> str:
    return str(get_locale()).replace("_", "-")


def own_names() -> dict[str, str]:
    """Each language's name in itself."""
    return {language: _own_name(language) for language in LANGUAGES}


def _select() -> Locale:
    if request.endpoint == "offline.page":  # It reads no cookie.
        chosen = request.args.get("language", "")
    else:
        chosen = current_visitor().records.preference("language")
    return _locale(chosen if chosen in LANGUAGES else browsers_language())


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


@cache
def _own_name(language: str) -> str:
    with force_locale(_locale(language)):
        name: str = get_translations().pgettext("this language’s name in itself", "English")
    return name
