"""A chat app may take part of the sentence around a link into the link."""

import re

# The game's links contain none of the other characters, and don't end with any of these.
_OWN_PART = re.compile(r"[\w.~/-]*", re.ASCII)
_NEVER_LAST = "._~/-"


def without_the_sentence(text: str) -> str:
    """Return the end of a link, such as a path or a field, less what has followed it in."""
    found = _OWN_PART.match(text)
    return found[0].rstrip(_NEVER_LAST) if found and found[0] else text
