"""What the answer to a plain form leaves for the page that it redirects to.

An address can be opened again at any time, so a page believes it only beside this cookie.
"""

from typing import NamedTuple
from zlib import crc32

FLASH = "note"  # The cookie's released name.
FLASH_SECONDS = 60


class Flash(NamedTuple):
    notice: str = ""
    action: str = ""
    sender: str = ""  # Stands for the page that the form was on.
    turn: str = ""  # Where that page's own presses have led.


def sender_of(tab: str) -> str:
    return f"{crc32(tab.encode(errors='replace')):x}" if tab else ""


def write_flash(flash: Flash) -> str:
    return ".".join(flash)


def read_flash(text: str) -> Flash | None:
    return Flash(*text.split(".")[: len(Flash._fields)]) if text else None
