"""Everything saved is a list of named entries: `v=2|name=text|name=text`."""

from collections.abc import Mapping

VERSION = "2"

Entries = Mapping[str, str]

# Stands for something that was saved and can't be read: it has no version.
UNREADABLE: Entries = {}


def write_entries(entries: Entries) -> str:
    return "|".join(f"{name}={text}" for name, text in entries.items())


def read_entries(text: str) -> Entries:
    return dict(entry.partition("=")[::2] for entry in text.split("|"))
