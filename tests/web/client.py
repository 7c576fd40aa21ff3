"""A test client that speaks in player actions."""

import html
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import FileSystemBytecodeCache

from app import create_app
from game.web.saved.entries import write_entries
from game.web.saved.games.redis_hash import HASH_SUFFIX
from game.web.saved.games.redis_store import KEY_PREFIX
from game.web.settings import Settings
from tests import saved

HTMX = {"HX-Request": "true"}
CHRISTMAS_EVE = 1_798_142_400_000
DAY = 86_400_000
PREPARED = f"{KEY_PREFIX}prepared{HASH_SUFFIX}"
# Apart from the real servers' rooms: by their clock these have closed, and they would delete them.
_DATA_DIR = TemporaryDirectory()
_USUAL = {"secret_key": saved.KEY, "data_dir": Path(_DATA_DIR.name)}
# Compiling the templates for each new app would cost more than most tests.
_COMPILED = TemporaryDirectory()


def as_named_today(text):
    """Fixtures contain pages' words too. Return them as today's pages have them."""
    names = {"Classic Workshop": "Workshop", "Magic Workshop": "Magic", "Elf Sprint Race": "Race"}
    names |= {"Latest Christmas games": "North Pole Master Ledger"}
    names |= {" Workshop –": "", " Magic Endless –": "", " Aids none": "", "Aids": "Played with"}
    names |= {"Stops are becoming rarer": "The coach stops you less and less"}
    names |= {"Stops in 100 moves, the latest game last": "Stops per 100 moves, oldest game first"}
    names |= {"Counted since": "Counting since", ": earlier games weren’t counted": ""}
    text = re.sub(r"(?<!Learn )(Games 1( Wins .)?) Average score \S+", r"\1", text)
    return re.sub("|".join(names), lambda found: names[found[0]], text)


def preferences_today(stored):
    """Fixtures also note whether Keep had been offered, which is no longer a preference."""
    return {name: value for name, value in stored["preferences"].items() if name != "offered"}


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
        unseen = r"(?s)<(script|template)\b.*?</\1>|<[^>]*>"
        self.text = " ".join(html.unescape(re.sub(unseen, " ", self.html)).split())

    def __getitem__(self, name):
        return self.boards[0][name]

    @property
    def tiles(self):
        return tuple(map(int, self["board"].split()))

    def attribute(self, name):
        found = re.search(rf' {name}="([^"]*)"', self.html)
        return found and html.unescape(found[1])

    @property
    def state(self):
        return json.loads(re.search("data-state='(.*?)'", self.html)[1])

    @property
    def finished(self):
        return json.loads(re.search("data-finished='(.*?)'", self.html)[1])

    @property
    def replay_link(self):
        return re.search(r'href="([^"]*/replay/[^"]*)"', self.html)[1]


class Player:
    def __init__(self, clock=None, **settings):
        self.clock = clock or Clock()
        self.app = create_app(Settings(**{**_USUAL, **settings}), self.clock)
        self.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(_COMPILED.name)
        self.redis = getattr(self.app.session_interface, "client", None)
        self.forget()

    def forget(self):
        self.client, self.mode, self.seen = self.app.test_client(), "classic", None

    def sit_at(self, *games):
        """Open the last of these prepared games."""
        self.store_games(saved.entries_of(*games))
        return self.open(saved.mode_of(games[-1]).name)

    def store_games(self, by_mode):
        """Replace all the games with these entries."""
        for name in self.cookies:
            if not name.startswith(saved.RECORDS):
                self.client.delete_cookie(name)
        if self.redis:
            fields = {mode: write_entries(entries) for mode, entries in by_mode.items()}
            self.redis.delete(PREPARED)
            self.redis.hset(PREPARED, mapping=fields)
        self.hold({saved.GAMES: "prepared"} if self.redis else saved.signed(by_mode))

    def hold(self, cookies):
        for name, value in cookies.items():
            self.client.set_cookie(name, value)
        return self

    @property
    def jar(self):
        """Each cookie by its name. The test client has no public way to list them."""
        return {cookie.key: cookie for cookie in self.client._cookies.values()}

    @property
    def cookies(self):
        return {name: cookie.value for name, cookie in self.jar.items()}

    def cookie_of(self, mode):
        """The name of the cookie that leads to this mode's game."""
        return saved.GAMES if self.redis else saved.cookie_name(mode)

    def close_the_browser(self):
        for name, cookie in self.jar.items():
            if cookie.max_age is None:
                self.client.delete_cookie(name)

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
        return saved.records_in(self.cookies.get(saved.RECORDS) or saved.records_cookie())
