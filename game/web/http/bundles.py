"""Joining the small source files of static/ into the few that pages load."""

import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

# Each stylesheet, and the folders of static/css that it is joined from.
STYLESHEETS = {
    "classic.css": ("base", "classic"),
    "christmas.css": ("base", "christmas"),
    "tokens.css": ("tokens",),
    "race.css": ("race",),
    "reading.css": ("reading",),
}
# Each script, and the modules of static/js that it starts from.
SCRIPTS = {
    "classic.js": ("play/main.js",),
    "christmas.js": ("play/main.js", "sparkle.js"),
    "race.js": ("play/main.js", "sparkle.js", "race.js"),
    "replay.js": ("replay.js",),
    "dates.js": ("dates.js",),
}

_OWN_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"(\..+)";$', re.MULTILINE)


def bundles(static: Path) -> dict[str, bytes]:
    made = {}
    for name, folders in STYLESHEETS.items():
        paths = [path for folder in folders for path in sorted(static.glob(f"css/{folder}/*.css"))]
        made[name] = cssmin("".join(path.read_text("utf-8") for path in paths))
    for name, entries in SCRIPTS.items():
        modules: dict[Path, str] = {}
        for entry in entries:
            _gather((static / "js" / entry).resolve(), modules)
        made[name] = jsmin("".join(modules.values()).replace("../../vendor/", "./vendor/"))
    return {name: text.encode() for name, text in made.items()}


def _gather(path: Path, modules: dict[Path, str]) -> None:
    """Add a module after those it imports. They end up in one scope, so names must be unique."""
    if path not in modules:
        source = path.read_text("utf-8")
        for imported in _OWN_IMPORT.findall(source):
            _gather((path.parent / imported).resolve(), modules)
        modules[path] = _OWN_IMPORT.sub("", source)
