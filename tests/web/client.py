"""A test client that speaks in player actions."""

import html
import json
import re

from app import create_app
from game.web.saved.redis_store import KEY_PREFIX
from game.web.settings import Settings
from tests import saved

HTMX = {"HX-Request": "true"}
CHRISTMAS_EVE = 1_798_142_400_000
DAY = 86_400_000


class Clock:
    now = CHRISTMAS_EVE

    def __call__(self):
        return self.now


class Answer:
    def __init__(self, response):
        self.response, self.status, self.html = response, response.status_code, response.text
        self.cookies = {line.split("=")[0]: line for line in response.headers.getlist("Set-Cookie")}
        tags = re.findall(r"<[^>]* data-board=[^>]*>", self.html)
        self.boards = [dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag)) for tag in tags]
        self.text = " ".join(html.unescape(re.sub("<[^>]*>", " ", self.html)).split())

    def __getitem__(self, name):
        return self.boards[0][name]

    @property
    def tiles(self):
        return tuple(map(int, self["board"].split()))

    def attribute(self, name):
        found = re.search(rf' {name}="([^"]*)"', self.html)
        return found and html.unescape(found[1])

    @property
    def replay_link(self):
        return re.search(r'href="([^"]*/replay/[^"]*)"', self.html)[1]


class Player:
    def __init__(self, clock=None, **settings):
        self.clock = clock or Clock()
        self.app = create_app(Settings(**{"secret_key": saved.KEY, **settings}), self.clock)
        self.redis = getattr(self.app.session_interface, "client", None)
        self.forget()

    def forget(self):
        self.client, self.mode, self.seen = self.app.test_client(), "classic", None

    def sit_at(self, *plays):
        """Open the last of these prepared games."""
        self.store_games(saved.GAMES_SEAL.open(saved.games_cookie(*plays)).parts)
        return self.open(saved.mode_of(plays[-1]).name)

    def store_games(self, parts):
        if self.redis:
            self.redis.set(f"{KEY_PREFIX}prepared", json.dumps(parts))
        self.client.set_cookie(
            saved.GAMES, "prepared" if self.redis else saved.GAMES_SEAL.close(parts)
        )

    def cookie(self, name):
        cookie = self.client.get_cookie(name)
        return cookie and cookie.value

    def get(self, path, **options):
        return Answer(self.client.get(path, **options))

    def open(self, mode="classic"):
        self.mode, self.seen = mode, self.get(f"/{mode}")
        return self.seen

    def post(self, action, headers=HTMX, **fields):
        """An action on the board that was last seen. Without htmx, the redirect is followed."""
        data = {"turn": self.seen["turn"], **fields}
        path = f"/{self.mode}/{action}"
        answer = Answer(self.client.post(path, data=data, headers=headers, follow_redirects=True))
        self.seen = answer if answer.boards else self.seen
        return answer

    def move(self, *directions, **options):
        return self.post("move", direction=list(directions), **options)

    def play(self, moves):
        goal = int(self.seen["moves"]) + moves
        while int(self.seen["moves"]) < goal and self.seen["status"] == "playing":
            self.move(
                next(way for way in ("left", "down", "right", "up") if way in self.seen.boards[0])
            )
        return self.seen

    def prefer(self, **fields):
        return Answer(self.client.post("/settings", data=fields, headers=HTMX))

    @property
    def records(self):
        return saved.records_in(self.cookie(saved.RECORDS) or saved.records_cookie())
