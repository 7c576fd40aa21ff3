"""Taking one browser's records to another: the link that carries them, and merging them in."""

from game.rules.modes import SOLO_MODES
from game.rules.results import bests_of, ledgers_merged
from game.rules.totals import merged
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
# The records remember this many of the browsers in their totals, and of the links taken in.
MOST_REMEMBERED = 6

# Whether games are kept is a choice about one device.
_SETTINGS_OF_A_DEVICE = ("keep", "offered", "declined")
_STAYING = (
    "day",
    "seen.",
    "counted.",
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
    if mark in _listed(ours, "taken"):
        return False
    for name in bests_of(SOLO_MODES.values()):
        if theirs.best(name) > ours.best(name):
            ours.write(f"best.{name}", f"{theirs.best(name):x}")
    _merge_totals(ours, theirs)
    if (ledger := ledgers_merged(ours.ledger, theirs.ledger)) != ours.ledger:
        ours.write("ledger", "~".join(map(write_result, ledger)))
    ours.prefer(settings_of(theirs))
    if ours.entries(day=0) == before:
        return False
    _list(ours, "taken", [mark, *_listed(ours, "taken")])
    return True


def share_games(ours: Records, theirs: Records) -> bool:
    """Totals are known by their first game, and pass that name on to those that take them in."""
    return not set(_listed(ours, "sources")).isdisjoint(_listed(theirs, "sources"))


def _merge_totals(ours: Records, theirs: Records) -> None:
    overlap = share_games(ours, theirs)
    for mode in SOLO_MODES.values():
        for size in mode.sizes:
            totals = merged(ours.totals(mode, size), theirs.totals(mode, size), overlap=overlap)
            ours.set_totals(mode, size, totals)
    ours.set_progress(ours.progress.merged(theirs.progress, overlap=overlap))
    if starts := [
        each.counting_since for each in (ours, theirs) if each.counting_since is not None
    ]:
        ours.write("since", f"{min(starts):x}")
    _list(ours, "sources", [*_listed(ours, "sources"), *_listed(theirs, "sources")])


def _listed(records: Records, name: str) -> list[str]:
    return [each for each in records.entry(name).split(".") if each]


def _list(records: Records, name: str, items: list[str]) -> None:
    records.write(name, ".".join([*dict.fromkeys(items)][:MOST_REMEMBERED]))
