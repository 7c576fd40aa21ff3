"""A pseudo-language with no Latin letter, in Chinese's place: any that shows went around it."""

import re
from string import ascii_letters

from flask_babel import get_babel

from translations.catalogues import compiled, messages

LANGUAGE = "zh"
_CYRILLIC = str.maketrans(ascii_letters, "абцдефгшийклмнопщрстувюжыз" * 2)


def scrambled(text):
    return re.sub(
        r"\{\w+\}|(.)", lambda found: found[0].translate(_CYRILLIC if found[1] else {}), text
    )


def teach(app, folder, translate=scrambled):
    """Has the app speak what `translate` makes of each message."""
    catalogue = messages()
    catalogue.locale, catalogue.fuzzy = LANGUAGE, False
    for each in catalogue:
        each.string = (translate(each.id[1]),) if each.pluralizable else translate(each.id)
    path = folder / LANGUAGE / "LC_MESSAGES/messages.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(compiled(catalogue))
    get_babel(app).translation_directories = [str(folder)]
    return app
