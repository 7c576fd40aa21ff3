"""Taking one browser's records to another: the link that carries them, and merging them in."""

import re
from unicodedata import normalize
from urllib.parse import unquote

from game.rules.modes import SOLO_MODES
from game.rules.results import bests_of, ledgers_merged
from game.web.http.language import _
from game.web.saved.entries import deflate, inflate, read_entries, write_entries
from game.web.saved.notation import write_result
from game.web.saved.preferences import PREFERENCES
from game.web.saved.records import Records
from game.web.saved.replay_link import BadLinkError, checksum
from game.web.saved.signing import Signer

VERSION = "1"
PURPOSE = "transfer"
LONGEST = 2000
# Of the links taken in, so that opening one again doesn't bring its settings back.
MOST_REMEMBERED = 6

_WHOLE = re.compile(r"(\d~[\w-]+\.[\w-]+~[0-9a-f]{8})", re.ASCII)
_BEGUN = re.compile("(?:/transfer/|^(?=1~|$))(.*)", re.IGNORECASE)

# Whether games are kept is a choice about one device.
_SETTINGS_OF_A_DEVICE = ("keep", "offered", "declined")
_STAYING = (
    "day",
    "seen.",
    "counted.",
    "device",
    "home",
    "latest",
    "raised",
    "invited",
    "name",
    "size.",
    "taken",
    *(f"pref.{name}" for name in _SETTINGS_OF_A_DEVICE),
)


def write_transfer(records: Records, signer: Signer) -> str:
    entries = {
        name: text for name, text in records.entries(day=0).items() if not name.startswith(_STAYING)
    }
    body = signer.sign(PURPOSE, f"{VERSION}~{deflate(write_entries(entries))}")
    return f"{body}~{checksum(body)}"


def link_in(text: str) -> str:
    """The last step of a link in what was pasted, which a message may have wrapped or quoted."""
    plain = "".join(filter(str.isprintable, normalize("NFKC", unquote(text)))).replace(" ", "")
    if found := _WHOLE.search(plain) or _BEGUN.search(plain):
        return found[1]
    raise BadLinkError(
        _("That isn’t a transfer link. On the other device, choose “Move to another device”.")
    )


def read_transfer(link: str, signer: Signer) -> Records:
    if len(link) > LONGEST:
        raise BadLinkError(_("This transfer link is too long to be one."))
    body, given = link.rpartition("~")[::2]
    if not body.isascii() or given != checksum(body):
        raise BadLinkError(_("This transfer link was cut off or altered. Copy it again, whole."))
    if signer.key_of(PURPOSE, body) is None:
        raise BadLinkError(
            _(
                "This transfer link wasn’t made by this installation, or its key has changed "
                "since. Records can only move between browsers that use the same server."
            )
        )
    version, encoded = body.rpartition(".")[0].partition("~")[::2]
    if version != VERSION:
        raise BadLinkError(_("This transfer link comes from a newer version of the game."))
    return Records(read_entries(inflate(encoded)))


def settings_of(records: Records) -> dict[str, str]:
    """Those that were chosen and can travel."""
    chosen = (name for name in PREFERENCES if records.entry(f"pref.{name}"))
    return {name: records.preference(name) for name in chosen if name not in _SETTINGS_OF_A_DEVICE}


def take_in(ours: Records, theirs: Records, link: str) -> bool:
    """Whether that changed anything. A link is taken in once."""
    mark, before = checksum(link), ours.entries(day=0)
    if mark in (taken := ours.entry("taken").split(".")):
        return False
    for name in bests_of(SOLO_MODES.values()):
        if theirs.best(name) > ours.best(name):
            ours.write(f"best.{name}", f"{theirs.best(name):x}")
    ours.add_devices(theirs.devices)
    if starts := [since for since in (ours.counting_since, theirs.counting_since) if since]:
        ours.write("since", f"{min(starts):x}")
    if (ledger := ledgers_merged(ours.ledger, theirs.ledger)) != ours.ledger:
        ours.write("ledger", "~".join(map(write_result, ledger)))
    ours.prefer(settings_of(theirs))
    if ours.entries(day=0) == before:
        return False
    ours.write("taken", ".".join(filter(None, [mark, *taken][:MOST_REMEMBERED])))
    return True
