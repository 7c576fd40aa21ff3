"""Joining the small files of static/css into the few that pages load."""

from pathlib import Path

# Each stylesheet, and the folders of static/css that it is joined from.
STYLESHEETS = {
    "classic.css": ("base", "classic"),
    "christmas.css": ("base", "opening", "sparks", "christmas"),
    "free.css": ("opening", "sparks", "free"),
    "tokens.css": ("tokens",),
    "race.css": ("clock", "race"),
    "room.css": ("clock", "room"),
    "learn.css": ("arrows", "learn"),
    "reading.css": ("arrows", "reading"),
}


def stylesheets(static: Path) -> dict[str, bytes]:
    made = {}
    for name, folders in STYLESHEETS.items():
        paths = [path for folder in folders for path in sorted(static.glob(f"css/{folder}/*.css"))]
        made[name] = b"".join(path.read_bytes() for path in paths)
    return made
