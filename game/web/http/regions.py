"""How a region writes numbers and dates, and in which script. `make translations` lists them."""

import json
from typing import NamedTuple

from game.web.http.static_files import bundled_folder


class Region(NamedTuple):
    tag: str  # For a browser's own formatting.
    script: str
    comma: str  # What stands for an English number's.
    point: str
    in_lakhs: bool  # 12,34,567
    dates: list[str]  # For each month, with slots for the day and the year.


# A region's entry holds only what differs from its language's.
_TABLE = json.loads((bundled_folder("translations") / "regions.json").read_bytes())
# By a language, alone or with a region, in lower case.
REGIONS = {tag.lower(): Region(**_TABLE[tag.split("-")[0]] | own) for tag, own in _TABLE.items()}
