"""What the answer to a plain form leaves for the page that it redirects to.

An address can be opened again at any time, so a page believes it only beside this cookie.
"""

from typing import NamedTuple
from zlib import crc32

NOTE = "note"
NOTE_SECONDS = 60


class Note(NamedTuple):
    notice: str = ""
    action: str = ""
    sender: str = ""  # Stands for the page that the form was on.
    turn: str = ""  # Where that page's own presses have led.


def sender_of(tab: str) -> str:
    return f"{crc32(tab.encode(errors='replace')):x}" if tab else ""


def write_note(note: Note) -> str:
    return ".".join(note)


def read_note(text: str) -> Note | None:
    return Note(*text.split(".")[: len(Note._fields)]) if text else None
