"""The only markup that a sentence can hold: `*bold*` and `[a link]`, where a template allows it."""

import re

from markupsafe import Markup, escape

_BOLD = re.compile(r"\*([^*\[\]]+)\*")
_LINK = re.compile(r"\[([^*\[\]]+)\]")


def marked(sentence: str, link: str = "") -> Markup:
    """The address is the template's, so a translation can only say which words lead there."""
    html = _BOLD.sub(r"<b>\1</b>", str(escape(sentence)))
    if link:
        html = _LINK.sub(lambda words: f'<a href="{escape(link)}">{words[1]}</a>', html)
    return Markup(html)
