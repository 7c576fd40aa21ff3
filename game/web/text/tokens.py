"""How each token looks on the page: its words, key and picture."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.modes import Mode
from game.rules.tokens import FROZEN_MOVES
from game.web.http.language import N_


class TokenText(NamedTuple):
    label: str
    key: str  # A capital letter that no other token has. WASD, HJKL, N and T are taken too.
    picture: str  # In static/.
    note: str  # What it does, in a few words, for a newcomer.
    done: str  # What a screen reader says once it is used.
    prompts: tuple[str, ...] = ()  # One for each tile to choose. `{tile}` is the first one chosen.
    values: Mapping[str, int] = {}  # For other slots in these sentences.


# Each token's text, by the name of its action. In a mode with tokens, undo is shown as a token too.
TOKEN_TEXTS = {
    "undo": TokenText(
        label=N_("Broom"),
        key="U",
        picture="art/broom.svg",
        note=N_("undoes a move"),
        done=N_("Move taken back."),
    ),
    "freeze": TokenText(
        label=N_("Freeze"),
        key="F",
        picture="art/freeze.svg",
        note=N_("holds a tile still"),
        done=N_("Tile frozen."),
        prompts=(N_("Choose a tile to freeze for {moves} moves."),),
        values={"moves": FROZEN_MOVES},
    ),
    "swap": TokenText(
        label=N_("Swap"),
        key="X",
        picture="art/swap.svg",
        note=N_("trades two tiles"),
        done=N_("Tiles swapped."),
        prompts=(N_("Choose the first tile to swap."), N_("Swap the {tile} with which tile?")),
    ),
}


def texts_of(mode: Mode) -> list[TokenText]:
    """Return the texts of a mode's tokens, with the Broom's first if the mode has undo."""
    names = [token.name for token in mode.tokens]
    return [TOKEN_TEXTS[name] for name in (["undo", *names] if mode.has_undo else names)]
