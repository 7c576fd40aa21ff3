"""Adding one set of records to another. No best or count is lowered."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.devices import devices_merged
from game.rules.modes import SOLO_MODES
from game.rules.results import Result, ledgers_merged, totals_name
from game.web.saved.records.model import Records


def with_results_of(ours: Records, theirs: Records) -> Records:
    """Return our records with their bests, totals and ledger added."""
    ours = _separated_from_copy(ours, theirs)
    starts = filter(None, (ours.counting_since, theirs.counting_since))
    holders = {
        name: theirs if theirs.best(name) > ours.best(name) else ours
        for name in {**ours.bests, **theirs.bests}
    }
    return replace(
        ours,
        bests={name: holder.best(name) for name, holder in holders.items()},
        hinted_bests=frozenset(name for name in holders if name in holders[name].hinted_bests),
        devices=devices_merged(ours.devices, theirs.devices),
        counting_since=min(starts, default=0),
        ledger=ledgers_merged(ours.ledger, theirs.ledger),
    )


def _separated_from_copy(ours: Records, theirs: Records) -> Records:
    """Give up this device's name if a copy of its cookies, as from a backup, has played on."""
    version = max((each.version for each in theirs.devices if ours.device in each.names), default=0)
    own = next((each for each in ours.devices if ours.device in each.names), None)
    if not own or version <= own.version:
        return ours
    devices = (each._replace(version=0) if each is own else each for each in ours.devices)
    return replace(ours, device="", devices=tuple(devices))


def with_result_once(ours: Records, unverified: Sequence[Records], result: Result) -> Records:
    """Enter a result so that it counts once, even if the unverified records are taken in later.

    A game can outlive the key of the records that counted it, as a game in Redis does.
    """
    if any(earlier.has_just_entered(result) for earlier in unverified):
        return ours
    counted = [earlier.last_counted(result.mode, result.size).game for earlier in unverified]
    if result.game in counted and not result.unfinished:
        name = totals_name(result.mode, result.size)
        ours = replace(ours, recounted={**ours.recounted, name: result.game})
    return ours.with_result(result)


def recovered(ours: Records, earlier: Records) -> Records:
    """Add this browser's earlier records. Where both have a setting or a name, ours remains."""
    if ours.device != earlier.device:
        # A game that both have counted is taken out of the earlier totals.
        for mode in SOLO_MODES.values():
            for size in mode.sizes:
                recounted = ours.recounted.get(totals_name(mode, size), "")
                for game in {recounted, ours.last_counted(mode, size).game}:
                    earlier = earlier.without_game(game, mode, size)
    # The earlier records fill in every field, and every key of a mapping, that ours lack.
    merged = with_results_of(ours, earlier)
    fields = vars(merged).copy()
    for name, old in vars(earlier).items():
        fields[name] = {**old, **fields[name]} if isinstance(old, dict) else fields[name] or old
    return replace(Records(**fields), hinted_bests=merged.hinted_bests)
