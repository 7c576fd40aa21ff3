"""A link for other devices to open, such as a room's."""

import re
from functools import lru_cache
from typing import NamedTuple

import segno
from flask import request

QUIET_ZONE = 4

_ORIGIN = re.compile(r"https?://(\[[\w:.]{2,45}\]|[\w.-]{1,253})(:[0-9]{1,5})?(?=/)", re.ASCII)
_BEFORE = ("/ledger", "/sprint", "/room")  # The pages that lead to an invitation.
_THIS_MACHINE = re.compile(r"(.+\.)?localhost|127(\.[0-9]+){3}|0\.0\.0\.0|\[::1?\]")


class QrCode(NamedTuple):
    size: int
    path: str  # The dark squares, as an SVG path.


class Invitation(NamedTuple):
    link: str
    is_local: bool  # No other device can open it.

    @property
    def qr_code(self) -> QrCode:
        return _qr_code(self.link)


def invitation(path: str) -> Invitation:
    """Return the full link to a path.

    A proxy may hide the address that the player uses, so the browser's headers are tried first.
    """
    told = request.headers.get("HX-Current-URL") or _own_referrer()
    origin = _ORIGIN.match(told) or _ORIGIN.match(request.host_url)
    if not origin:
        return Invitation(path, is_local=True)
    return Invitation(origin[0] + path, bool(_THIS_MACHINE.fullmatch(origin[1].lower())))


def full_link(path: str) -> str:
    return invitation(path).link


def _own_referrer() -> str:
    """Return the referrer if it is one of our pages. Other sites' referrers have no path."""
    referrer = request.referrer or ""
    if fetch_site := request.headers.get("Sec-Fetch-Site"):
        return referrer if fetch_site == "same-origin" else ""
    own_pages = tuple(request.script_root + page for page in _BEFORE)
    return referrer if _ORIGIN.sub("", referrer, count=1).startswith(own_pages) else ""


@lru_cache(maxsize=64)  # A television asks for the same code three times a second.
def _qr_code(link: str) -> QrCode:
    rows = list(segno.make_qr(link).matrix_iter(border=QUIET_ZONE))
    strokes = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", bytes(row))
    )
    return QrCode(len(rows), "".join(strokes))
