"""Which language a visitor gets: the one that they chose, or else their browser's."""

from flask import Flask, request
from flask_babel import Babel, force_locale, get_locale

from game.web.http.language import (
    ENGLISH,
    FOLDER,
    LANGUAGES,
    browsers_language,
    locale_of,
    pgettext,
)
from game.web.saved.visitor import current_visitor


def install(app: Flask) -> None:
    app.config["BABEL_TRANSLATION_DIRECTORIES"] = str(FOLDER)
    Babel(app, configure_jinja=False, locale_selector=lambda: locale_of(current_language()))


def current_language() -> str:
    if request.endpoint == "offline.page":  # That page reads no cookie.
        chosen = request.args.get("language", "")
    else:
        chosen = current_visitor().records.preference("language")
    return chosen if chosen in LANGUAGES else browsers_language()


def locale_tag() -> str:
    """Return the language and region as `Intl` takes them, such as `de-CH`."""
    return str(get_locale()).replace("_", "-")


def own_names() -> dict[str, str]:
    """Return each language's name in that language. One with no name yet goes by its tag."""
    names = {}
    for tag in LANGUAGES:
        with force_locale(tag.replace("-", "_")):
            name = pgettext("this language’s name in itself", "English")
        names[tag] = tag if name == "English" and tag != ENGLISH else name
    return names
