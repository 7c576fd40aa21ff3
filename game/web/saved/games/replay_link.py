"""The last part of a replay link: a whole game, unsigned so that any installation can open it."""

import re
from typing import NamedTuple
from zlib import crc32

from game.rules.history import History
from game.rules.modes import SOLO_MODES, Mode
from game.web.http.language import _
from game.web.saved.cookies import MODE_NAME
from game.web.saved.notation import read_history, require, write_history
from game.web.text.notices import past_the_limit

VERSION = "1"
LONGEST = 560

_SHAPE = re.compile(rf"{VERSION}~({MODE_NAME})~([0-9a-f]{{1,16}})~([01])~(.+)")


class Recording(NamedTuple):
    mode: Mode
    seed: int
    history: History
    endless: bool


class BadLinkError(ValueError):
    """Its text tells the person who opened the link what is wrong."""


def write_link(recording: Recording) -> str:
    mode, seed, history, endless = recording
    body = f"{VERSION}~{mode.name}~{seed:x}~{endless:d}~{write_history(history)}"
    return f"{body}~{checksum(body)}"


def read_link(link: str) -> Recording:
    if len(link) > LONGEST:
        raise BadLinkError(_("That is too long to be a replay link."))
    body, given = link.rpartition("~")[::2]
    if not body.isascii() or given != checksum(body):
        raise BadLinkError(_("This replay link was cut off or altered. Ask for it again, whole."))
    if not body.startswith(f"{VERSION}~"):
        raise BadLinkError(_("This replay link comes from a newer version of the game."))
    try:
        recording = _read_body(body)
    except ValueError:
        raise BadLinkError(_("There is no game in this replay link.")) from None
    if not recording.history.start.is_within_limits:
        raise BadLinkError(past_the_limit())
    return recording


def _read_body(body: str) -> Recording:
    found = _SHAPE.fullmatch(body)
    if found is None or found[1] not in SOLO_MODES:
        raise ValueError(body)
    mode, endless = SOLO_MODES[found[1]], found[3] == "1"
    require(mode.reviewed and (mode.endless or endless == mode.open_ended))
    return Recording(mode, int(found[2], 16), read_history(found[4], mode), endless)


def checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
