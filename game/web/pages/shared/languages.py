"""Which language a visitor gets: the one that they chose, or else their browser's."""

from functools import cache
from gettext import NullTranslations

from babel import Locale
from flask import Flask, current_app, request
from flask_babel import Babel, force_locale, get_translations

from game.web.http.language import ENGLISH, FOLDER, LANGUAGES, browsers_language, region_of
from game.web.saved.visitor import current_visitor


def install(app: Flask) -> None:
    app.config["BABEL_TRANSLATION_DIRECTORIES"] = str(FOLDER)
    Babel(app, configure_jinja=False)
    app.extensions["catalogues"] = loaded = cache(_load)
    app.extensions["find_catalogue"] = lambda: loaded(current_language())
    app.extensions["find_region"] = lambda: region_of(current_language())


def current_language() -> str:
    if request.endpoint == "offline.page":  # It reads no cookie.
        chosen = request.args.get("language", "")
    else:
        chosen = current_visitor().records.preference("language")
    return chosen if chosen in LANGUAGES else browsers_language()


def own_names() -> dict[str, str]:
    """Each language's name in itself."""
    loaded = current_app.extensions["catalogues"]
    names = {
        language: loaded(language).pgettext("this language’s name in itself", "English")
        for language in LANGUAGES
    }
    # One that is still being translated goes by its tag.
    return {
        tag: tag if name == "English" and tag != ENGLISH else name for tag, name in names.items()
    }


def _load(language: str) -> NullTranslations:
    with force_locale(Locale.parse(language, sep="-")):
        found: NullTranslations = get_translations()
    return found
