"""regions.json, from Babel's copy of the CLDR. Loading that would cost a worker 8 to 26 MB."""

import json
from collections.abc import Iterable
from datetime import date

from babel import Locale
from babel.core import get_global, parse_locale
from babel.dates import format_skeleton
from babel.localedata import locale_identifiers

# Where a browser names no region. The game's English is British.
USUAL = {"en": "en_GB"}


def regions(languages: Iterable[str]) -> str:
    table: dict[str, dict[str, object]] = {}
    for language in sorted(set(languages)):
        usual = table[language] = _formats(Locale.parse(USUAL.get(language, language)))
        others = (parse_locale(each)[:2] for each in locale_identifiers())
        for region in sorted({region for each, region in others if each == language and region}):
            own = _formats(Locale.parse(f"{language}_{region}"))
            table[f"{language}-{region}"] = {
                name: value for name, value in own.items() if value != usual[name]
            }
    lines = (f'"{tag}": {json.dumps(each, ensure_ascii=False)}' for tag, each in table.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _formats(locale: Locale) -> dict[str, object]:
    likely = get_global("likely_subtags")
    tag = "_".join(filter(None, (locale.language, locale.territory)))
    days = (
        format_skeleton("yMMMd", date(1999, month, 28), locale=locale) for month in range(1, 13)
    )
    return {
        "tag": tag.replace("_", "-"),
        "script": parse_locale(likely.get(tag) or likely[locale.language])[2],
        "comma": locale.number_symbols["latn"]["group"],
        "point": locale.number_symbols["latn"]["decimal"],
        "in_lakhs": locale.decimal_formats[None].grouping == (3, 2),
        "dates": [each.replace("28", "{day}").replace("1999", "{year}") for each in days],
    }
