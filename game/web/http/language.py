"""The language of an answer, and its catalogue. Translations are plain text, like any other value.

Flask-Babel loads the catalogues. In templates its own gettext would trust a translation as HTML.
"""

from gettext import NullTranslations

from flask import current_app, g, has_request_context, request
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


def browsers_language() -> str:
    """Werkzeug's best_match would give "de-CH, en;q=0.5" English, for its exact match."""
    header = request.headers.get("Accept-Language", "")
    if len(header) > LONGEST_ACCEPTED:
        return ENGLISH
    for tag, quality in parse_accept_header(header.lower().replace("_", "-")):
        if quality and (found := _BY_TAG.get(tag) or _BY_TAG.get(tag.partition("-")[0])):
            return found
    return ENGLISH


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
