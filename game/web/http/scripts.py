"""What an ES module imports, so that a page can ask for all its scripts at once."""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^(?:import|} from).* "(\..+)";$', re.MULTILINE)


def with_imports(files: Mapping[str, bytes], entries: list[str]) -> list[str]:
    found = list(entries)
    for name in found:
        imports = _IMPORT.findall(files[name].decode())
        paths = [posixpath.normpath(f"{name}/../{each}") for each in imports]
        found += [path for path in paths if path not in found]
    return found
