"""Reading and writing a solo game or a race as entries. Readers raise ValueError on bad ones."""

from game.rules.modes import CLASSIC, SOLO_MODES, Mode, practice_of
from game.rules.position import Position
from game.rules.race import PLAYERS, Phase, Race
from game.rules.solo import Game, Taught
from game.rules.tokens import TOKENS
from game.web.saved.entries import Entries
from game.web.saved.notation import (
    read_history,
    read_number,
    read_position,
    read_stops,
    require,
    write_history,
    write_numbers,
    write_position,
    write_stops,
)

# Far beyond any real count, and small enough to be written again.
_LARGEST_COUNT = 16**11


def write_game(game: Game) -> Entries:
    """Return the game's entries. One at its default is "", and isn't stored."""
    numbers = {
        "seed": game.seed,
        "revision": game.revision,
        "start": game.head_start,
        "undos": game.undos_used,
        **{f"{name}s": count for name, count in game.spent.items()},
        "hints": game.hints,
        "hinted": int(game.hinted),
        "unwatched": game.unwatched,
        "deal": game.deal,
    }
    return {
        **write_numbers(numbers),
        "now": write_position(game.position),
        "earlier": "~".join(map(write_position, game.earlier)),
        "history": write_history(game.history) if game.history else "",
        "of": game.mode.practises.name if game.mode.practises else "",
        "origin": write_position(game.origin) if game.origin else "",
        "helped": ".".join(game.helped),
        "stops": write_stops(game.stops),
        "taught": ".".join(f"{each:x}" for each in game.taught) if any(game.taught) else "",
    }


def read_game(entries: Entries, mode: Mode) -> Game:
    game = Game(
        mode=mode,
        seed=read_number(entries.get("seed") or "0"),
        position=read_position(entries.get("now", ""), mode),
        history=read_history(entries["history"], mode) if entries.get("history") else None,
        earlier=_read_positions(entries.get("earlier", ""), mode),
        revision=_count(entries, "revision"),
        head_start=_count(entries, "start"),
        undos_used=_count(entries, "undos"),
        spent={name: count for name in TOKENS if (count := _count(entries, f"{name}s"))},
        hints=_count(entries, "hints"),
        hinted=bool(_count(entries, "hinted")),
        origin=read_position(entries.get("origin", ""), mode) if mode.practises else None,
        helped=tuple(filter(None, entries.get("helped", "").split("."))),
        stops=read_stops(entries.get("stops", "")),
        unwatched=_count(entries, "unwatched"),
        taught=_read_taught(entries.get("taught") or "0.0.0.0"),
        deal=_count(entries, "deal"),
    )
    require(game.head_start in mode.head_starts and len(game.earlier) <= mode.undo_depth)
    require(game.undos_used <= (mode.undos or 0) and min(map(game.left, TOKENS.values())) >= 0)
    require(game.history is None or (mode.reviewed and game.history.length >= len(game.earlier)))
    require(game.history is None or game.is_coached)
    require(all(each.size == game.position.size for each in game.earlier))
    return game


def practised_mode(entries: Entries) -> Mode:
    """Return the mode of the practice game in these entries. The default is Classic's rules."""
    mode = SOLO_MODES.get(entries.get("of", ""))
    return practice_of(mode if mode and mode.reviewed else CLASSIC)


def write_race(race: Race) -> Entries:
    numbers = {
        "seed": race.seed,
        "revision": race.revision,
        "starts": race.starts_at,
        "phase": race.phase.value,
        **{f"start{racer + 1}": tile for racer, tile in enumerate(race.head_starts)},
    }
    return {**write_numbers(numbers), "now": "~".join(map(write_position, race.positions))}


def read_race(entries: Entries, mode: Mode) -> Race:
    race = Race(
        seed=read_number(entries.get("seed") or "0"),
        starts_at=_count(entries, "starts"),
        positions=_read_positions(entries.get("now", ""), mode),
        head_starts=tuple(_count(entries, f"start{racer + 1}") for racer in PLAYERS),
        phase=Phase(_count(entries, "phase")),
        revision=_count(entries, "revision"),
    )
    require(len(race.positions) == len(PLAYERS) and set(race.head_starts) <= set(mode.head_starts))
    return race


def _count(entries: Entries, name: str) -> int:
    count = read_number(entries[name]) if entries.get(name) else 0
    require(count < _LARGEST_COUNT)
    return count


def _read_taught(text: str) -> Taught:
    numbers = list(map(read_number, text.split(".")))
    require(len(numbers) == len(Taught._fields) and max(numbers) < _LARGEST_COUNT)
    return Taught(*numbers)


def _read_positions(text: str, mode: Mode) -> tuple[Position, ...]:
    return tuple(read_position(each, mode) for each in text.split("~")) if text else ()
