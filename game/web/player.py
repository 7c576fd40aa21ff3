"""The player behind this request: their games and records, and what must be written back."""

from contextlib import suppress

from flask import Response, abort
from flask.globals import request_ctx

from game.rules.modes import MODES, Mode
from game.web import actions
from game.web.saved import games
from game.web.saved.games import DamagedError, Slot
from game.web.saved.records import Records
from game.web.site import current_site

DAY_MS = 24 * 60 * 60 * 1000
STORE_DOWN = "Redis, where games are stored, is unavailable. Your game will be there afterwards."

FOREIGN_COOKIE = (
    "Another app on this host name has set a cookie that this server can’t read, and it hides "
    "yours. Nothing is lost: delete the cookie that has accents or symbols in it, and reload."
)


class Player:
    def __init__(self) -> None:
        site = current_site()
        self.now = site.clock()
        self._cookie = site.records_cookie
        self._request, self._session = request_ctx.request, request_ctx.session
        self._records_by_old_key = False
        self.records = Records()
        if value := self._cookie.received(self._request):
            unsealed = self._cookie.seal.open(value)
            self.records = Records(unsealed.parts if unsealed else {})
            self._records_by_old_key = bool(unsealed and unsealed.by_old_key)
        if not self.records.stored and self._session.permanent:
            # Losing the records mustn't cost the games their place on this device.
            self.records.prefer({"keep": "yes"})
            self.records.changed = False

    @property
    def sent_games(self) -> bool:
        return bool(self._session)

    def load(self, mode: Mode) -> Slot | None:
        """The mode's game as it stands now. Raises DamagedError."""
        self._require_store()
        slot = games.load(self._session, mode)
        if slot is None:
            return None
        if slot.owed and not self.records.unreadable:
            self.records.take(slot.owed)
        outcome = actions.catch_up(slot.play, self.now)
        if outcome:
            slot = slot._replace(play=outcome.play, owed=outcome.result)
            self.save(mode, slot)
        return slot

    def save(self, mode: Mode, slot: Slot) -> None:
        self._require_store()
        games.save(self._session, mode, slot)
        self._session.modified = True
        if slot.owed:
            self.records.take(slot.owed)
        self._follow_keep()
        self._sign_with_current_key()

    def settle_all_games(self) -> None:
        """Let every finished game reach the records, a race that ran out unseen included."""
        for mode in MODES.values():
            with suppress(DamagedError):
                self.load(mode)

    def prefer(self, choices: dict[str, str]) -> None:
        self._require_store()
        self.records.prefer(choices)
        self._follow_keep()

    def erase(self, response: Response) -> None:
        self._require_store()
        self._session.clear()
        self._session.modified = True
        for name in (current_site().games_cookie.name, self._cookie.name):
            response.delete_cookie(name, path=self._cookie.path)

    def visit(self) -> None:
        """A page view renews the records, and signs both cookies with the current key."""
        self.records.renew(self.now // DAY_MS)
        self._sign_with_current_key()

    def send(self, response: Response) -> Response:
        if self.records.changed:
            value = self._cookie.seal.close(self.records.parts(self.now // DAY_MS))
            self._cookie.send(response, value, kept=True, secure=self._request.is_secure)
        return response

    def _sign_with_current_key(self) -> None:
        if self._records_by_old_key and self.records.stored:
            self.records.changed = True
        if getattr(self._session, "by_old_key", False):
            self._session.modified = True

    def _follow_keep(self) -> None:
        session = self._session
        keep = self.records.preferences["keep"] == "yes"
        if session.permanent != keep and session.get("v") == games.VERSION:
            session.permanent = keep
            session.modified = True

    def _require_store(self) -> None:
        if getattr(self._session, "unreachable", False):
            abort(503, STORE_DOWN)
        # Granian blanks a Cookie header that isn't ASCII. Browsers never send an empty one, so
        # this player may well have cookies, which a new game would overwrite.
        environ = self._request.environ
        if environ.get("HTTP_COOKIE") == "" and "Mozilla/" in environ.get("HTTP_USER_AGENT", ""):
            abort(400, FOREIGN_COOKIE)
