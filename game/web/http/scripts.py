"""The ES modules of static/js, each served as a file of its own."""

import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(r'^(?:import|} from).* "(\..+)";$', re.MULTILINE)
# Comments would be a quarter of the download. The code is served as it was written.
_COMMENT = re.compile(
    r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n| // .*|/\*\*.*?\*/ ?", re.MULTILINE
)


class Scripts:
    def __init__(self, static: Path) -> None:
        sources = {
            path.relative_to(static).as_posix(): path.read_text("utf-8")
            for path in sorted(static.glob("js/**/*.js"))
        }
        self.files = {name: _COMMENT.sub("", text).encode() for name, text in sources.items()}
        self._imports = {
            name: [posixpath.normpath(f"{name}/../{each}") for each in _IMPORT.findall(text)]
            for name, text in sources.items()
        }

    def needed_by(self, entry: str) -> list[str]:
        """A module and all that it imports, so that a page can ask for them at once."""
        found = [entry]
        for name in found:
            found += [each for each in self._imports.get(name, ()) if each not in found]
        return found
