"""The browser behind this request: its games and records, and what must be written back."""

from collections.abc import Callable, Mapping
from functools import reduce
from time import time_ns
from typing import cast

from flask import Response, abort, current_app, g, make_response, redirect, request, session

from game.rules.modes import MODES, Mode
from game.web.http.language import _
from game.web.saved.cookies import GAME, GAMES, Cookies
from game.web.saved.entries import Entries, write_entries
from game.web.saved.flash import FLASH, FLASH_SECONDS, Flash, read_flash, write_flash
from game.web.saved.games.session import GamesSession
from game.web.saved.records.cookies import RecordsCookies
from game.web.saved.records.merging import recovered
from game.web.saved.records.model import Records
from game.web.saved.records.preferences import PREFERENCES
from game.web.text.notices import STORE_DOWN

DAY_MS = 24 * 60 * 60 * 1000
_COPY = "copy_"  # With a mode's name, the purpose that a game's copy is signed for.

# The time in milliseconds since 1970.
Clock = Callable[[], int]


def system_clock() -> int:
    return time_ns() // 1_000_000


class Visitor:
    def __init__(self, cookies: Cookies, now: int, keep_by_default: bool) -> None:
        self.now = now
        self._cookies, self._games = cookies, cast(GamesSession, session)
        self._keep_by_default = keep_by_default
        self._is_page_view = False
        self.flash = read_flash(cookies.value(request, FLASH))
        self.records_cookies = RecordsCookies(cookies, today=now // DAY_MS)
        self._must_send_records = self.records_cookies.has_old_key
        records = self.records_cookies.records
        # If the records are lost, the games' cookies still show that Keep was on.
        if self._games.permanent and not (keep_by_default or self.records_cookies.were_found):
            records = records.with_preferences({"keep": "yes"})
        # Assign new records to `records`, and the response sends them.
        self.records = self._received_records = records

    @property
    def records_changed(self) -> bool:
        return self._must_send_records or self.records != self._received_records

    @property
    def unverified(self) -> list[Records]:
        """The records that were signed with another key, until the player has decided on them."""
        return list(self.records_cookies.unverified.values())

    def settle_unverified(self, *, take_in: bool) -> None:
        if take_in:
            self.records = reduce(recovered, reversed(self.unverified), self.records)
        self.records_cookies.unverified, self._must_send_records = {}, True

    @property
    def preferences(self) -> dict[str, str]:
        chosen = {name: self.records.preference(name) for name in PREFERENCES}
        return {**chosen, "keep": "yes" if self._keeps_games else "no"}

    @property
    def _keeps_games(self) -> bool:
        # Unverified records count here, so a new key doesn't turn Keep on against a player's wish.
        choices = (each.chosen.get("keep") for each in (self.records, *self.unverified))
        return next((choice == "yes" for choice in choices if choice), self._keep_by_default)

    @property
    def has_games(self) -> bool:
        return bool(self._games)

    def brings_cookie_of(self, mode: Mode) -> bool:
        return any(self._cookies.value(request, job) for job in (GAME + mode.name, GAMES))

    def game(self, mode: Mode) -> Entries | None:
        self._require_store()
        return self._games.get(mode.name)

    def entry_of_each_game(self, name: str) -> list[str]:
        games = (entries for mode, entries in self._games.items() if mode in MODES)
        return [entries.get(name, "") for entries in games]

    def save_game(self, mode: Mode, entries: Entries) -> None:
        """Save a game. Unknown entries remain for as long as it is the same game."""
        stored = self.game(mode) or {}
        if stored.get("seed") == entries.get("seed"):
            entries = {**stored, **entries}
        self._games[mode.name] = {name: text for name, text in entries.items() if text}
        self._apply_keep()

    def copy_of(self, mode: Mode) -> str:
        """Return the saved game, signed. The page stores it, in case the cookie is lost."""
        entries = {**self._games.get(mode.name, {}), "owed": ""}
        return self._cookies.signer.sign(_COPY + mode.name, write_entries(entries))

    def read_copy(self, mode: Mode, copy: str) -> Entries | None:
        verified = self._cookies.signer.loads(_COPY + mode.name, copy)
        return verified.entries if verified else None

    def prefer(self, choices: Mapping[str, str]) -> None:
        self._require_store()
        self.records = self.records.with_preferences(choices)
        if "keep" in choices:
            self._games.renewing = True
            self._apply_keep()

    def send_to(self, address: str, flash: Flash | None) -> Response:
        """Return the redirect after a plain form, with a flash for the page that it leads to."""
        response = make_response(redirect(address, 303))
        if flash:
            self._cookies.send_for(response, FLASH, write_flash(flash), FLASH_SECONDS)
        return response

    def renew(self) -> None:
        """Have a page view send again any cookie whose key, lifetime or date is out of date."""
        self._is_page_view = True
        self._must_send_records |= self.records_cookies.is_outdated
        self._games.renewing = True
        self._apply_keep()

    def erase(self, response: Response) -> None:
        self._require_store()
        self._games.clear()
        for job in self._cookies.received(request):
            self._cookies.delete(response, job)

    def discard_changes(self) -> None:
        self._games.revert()
        self.records, self._must_send_records = self._received_records, False

    def send_records(self, response: Response) -> None:
        if self._is_page_view and self.flash is not None:
            self._cookies.delete(response, FLASH)
        if self.records_changed:
            self.records_cookies.send(response, self.records, is_page_view=self._is_page_view)

    def _apply_keep(self) -> None:
        if self._games and self._games.permanent != self._keeps_games:
            self._games.permanent = self._keeps_games

    def _require_store(self) -> None:
        if g.get("games_unavailable"):
            abort(503, _(STORE_DOWN))


def current_visitor() -> Visitor:
    visitor: Visitor | None = g.get("visitor")
    if not visitor:
        config = current_app.config
        visitor = g.visitor = Visitor(config["COOKIES"], config["CLOCK"](), config["KEEP_GAMES"])
    return visitor


def send_records(response: Response) -> Response:
    if visitor := g.get("visitor"):
        visitor.send_records(response)
    return response
