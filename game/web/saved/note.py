"""What the answer to a plain form leaves for the page that it redirects to.

An address can be opened again at any time, so a page believes it only beside this cookie.
"""

from typing import NamedTuple
from zlib import crc32

NOTE = "note"
NOTE_SECONDS = 60


class Note(NamedTuple):
    notice: str = ""
    mover: str = ""  # Stands for the page whose move was played, if one was.


def mover(tab: str) -> str:
    return f"{crc32(tab.encode(errors='replace')):x}" if tab else ""


def write_note(note: Note) -> str:
    return f"{note.notice}.{note.mover}"


def read_note(text: str) -> Note | None:
    return Note(*text.partition(".")[::2]) if text else None
