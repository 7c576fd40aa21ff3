"""Taking one browser's records to another: the link that carries them, and merging them in."""

import re
from unicodedata import normalize
from urllib.parse import unquote

from game.web.http.language import N_, _
from game.web.saved.entries import deflate, inflate, read_entries, write_entries
from game.web.saved.games.replay_link import BadLinkError, checksum
from game.web.saved.records.format import RecordsReader, has_room_for_each_device, write_records
from game.web.saved.records.merging import with_results_of
from game.web.saved.records.model import Records
from game.web.saved.records.preferences import PREFERENCES
from game.web.saved.records.untrusted import read_untrusted
from game.web.saved.signing import Signer

VERSION = "1"
PURPOSE = "transfer"
LONGEST = 2000
LONGEST_PASTED = 3 * LONGEST

_TOO_LONG = N_("That is too long to be a transfer link.")
_ALTERED = N_("This transfer link was cut off or altered. Copy it again, whole.")

_WHOLE = re.compile(r"(\d~[\w-]+\.[\w-]+~[0-9a-f]{8})", re.ASCII)
_BEGUN = re.compile("(?:/transfer/|^(?=1~|$))(.*)", re.IGNORECASE)


def write_transfer(records: Records, signer: Signer) -> str:
    travelling = Records(
        bests=records.bests,
        hinted_bests=records.hinted_bests,
        devices=records.devices,
        counting_since=records.counting_since,
        ledger=records.ledger,
        chosen=settings_of(records),
    )
    entries = {name: text for name, text in write_records(travelling).items() if name != "day"}
    body = signer.sign(PURPOSE, f"{VERSION}~{deflate(write_entries(entries))}")
    return f"{body}~{checksum(body)}"


def link_in(text: str) -> str:
    """Find a transfer link's last part in pasted text, which a message may have wrapped."""
    if len(text) > LONGEST_PASTED:
        raise BadLinkError(_(_TOO_LONG))
    # One character at a time: a long run of accents takes quadratic time to normalise.
    narrow = "".join(normalize("NFKC", each) for each in unquote(text))
    plain = "".join(filter(str.isprintable, narrow)).replace(" ", "")
    if found := _WHOLE.search(plain) or _BEGUN.search(plain):
        return found[1]
    raise BadLinkError(
        _("That isn’t a transfer link. On the other device, choose “Move to another device”.")
    )


def is_signed_here(link: str, signer: Signer) -> bool:
    return signer.key_of(PURPOSE, link.rpartition("~")[0]) is not None


def read_transfer(link: str, signer: Signer) -> Records:
    """The records in a link, from this installation or any other. Raises BadLinkError."""
    if len(link) > LONGEST:
        raise BadLinkError(_(_TOO_LONG))
    body, given = link.rpartition("~")[::2]
    if not body.isascii() or given != checksum(body):
        raise BadLinkError(_(_ALTERED))
    version, encoded = body.rpartition(".")[0].partition("~")[::2]
    if version != VERSION:
        raise BadLinkError(_("This transfer link comes from a newer version of the game."))
    try:
        entries = read_entries(inflate(encoded))
        return (
            RecordsReader(entries).read()
            if is_signed_here(link, signer)
            else read_untrusted(entries)
        )
    except ValueError:
        raise BadLinkError(_(_ALTERED)) from None


def settings_of(records: Records) -> dict[str, str]:
    """Return the settings that the player chose, except Keep, which is about one device."""
    chosen = (name for name in PREFERENCES if name in records.chosen and name != "keep")
    return {name: records.preference(name) for name in chosen}


def with_transfer(ours: Records, theirs: Records) -> Records:
    """Return our records with a link's added. Raises BadLinkError if they wouldn't fit."""
    merged = with_results_of(ours, theirs).with_preferences(settings_of(theirs))
    if len(merged.devices) > max(len(ours.devices), 1) and not has_room_for_each_device(merged):
        raise BadLinkError(_("This browser has no room for another device’s totals."))
    return merged
