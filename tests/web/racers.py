"""Test clients that sit in race rooms."""

import copy
import re

from tests import rooms
from tests.web.client import HTMX, Answer


class Racer:
    """One browser in one room."""

    def __init__(self, site, code=None, key=None):
        self.player, self.code = copy.copy(site), code
        self.player.forget()
        self.player.hold(rooms.seat_cookie(code, key) if key is not None else {})

    def make(self, **fields):
        made = self.player.client.post("/sprint/rooms", data=fields)
        assert made.status_code == 303
        self.code = re.fullmatch(r"/room/(\w{9})", made.location)[1]
        return self

    def look(self, query="", **options):
        return self.player.get(f"/room/{self.code}{query}", **options)

    def poll(self):
        """As a page with scripts does."""
        return self.look("?clock=running", headers=HTMX)

    def post(self, action, headers=HTMX, **fields):
        path, client = f"/room/{self.code}/{action}", self.player.client
        return Answer(client.post(path, data=fields, headers=headers, follow_redirects=True))

    def refusal(self, action, **fields):
        """Its code, having checked that it says why and changes nothing."""
        store = self.player.app.config["ROOMS"]
        before, answer = store.read(self.code), self.post(action, **fields)
        assert (answer.status, store.read(self.code), answer.cookies) == (409, before, {})
        assert re.search(r'id="notice"[^>]*>\w', answer.html)
        return answer.attribute("data-notice")


def mine(answer):
    (tag,) = re.findall(r"<[^>]* data-mine[^>]*>", answer.html)
    return dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag))


def each(answer, name):
    return [board[name] for board in answer.boards]


def seated(site, room):
    """A racer for each seat of this prepared room."""
    code = rooms.put(room, site.app.config["ROOMS"], site.clock.now)
    return [Racer(site, code, seat.key) for seat in room.seats]


def under_way(site, *boards, **options):
    return seated(site, rooms.racing(*boards, now=site.clock.now, **options))


def tally(answer):
    return [int(wins) for wins in re.findall(r'data-wins="(\d+)"', answer.html)]
