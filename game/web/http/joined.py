"""Joins small files into the few that pages load, since each request costs a round trip."""

import re
from pathlib import Path

# Each stylesheet, and the folders of static/css that it is joined from.
STYLESHEETS = {
    "classic.css": ("base", "classic"),
    "christmas.css": ("base", "opening", "christmas"),
    "free.css": ("opening", "free"),
    "tokens.css": ("tokens",),
    "race.css": ("clock", "track", "race"),
    "room.css": ("clock", "track", "room"),
    "learn.css": ("arrows", "learn"),
    "reading.css": ("arrows", "reading"),
}
# Every page shows these. In the joined file, `menu.svg#free` shows icons/free.svg alone.
MENU_PICTURES = (
    "icons/free.svg",
    "icons/learn.svg",
    "icons/flag.svg",
    "art/64.svg",
    "art/broom.svg",
)

_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)  # Comments are a quarter of the compressed size.


def stylesheets(static: Path) -> dict[str, bytes]:
    made = {}
    for name, folders in STYLESHEETS.items():
        paths = [path for folder in folders for path in sorted(static.glob(f"css/{folder}/*.css"))]
        made[name] = _COMMENT.sub(b"", b"".join(path.read_bytes() for path in paths))
    return made


def menu_pictures(static: Path) -> bytes:
    paths = [static / name for name in MENU_PICTURES]
    layers = "".join(f'<g id="{path.stem}">{path.read_text()}</g>' for path in paths)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        f"<style>:root > g:not(:target) {{ display: none; }}</style>{layers}</svg>"
    ).encode()
