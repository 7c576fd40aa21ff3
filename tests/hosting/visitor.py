"""A player who reaches a real server over HTTP, as htmx would."""

import re
from contextlib import closing
from http.client import HTTPConnection, HTTPMessage, HTTPSConnection
from http.cookies import SimpleCookie
from itertools import cycle, islice
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from tests import saved


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str

    @property
    def cookies(self):
        jar = SimpleCookie()
        for header in self.headers.get_all("Set-Cookie", []):
            jar.load(header)
        return jar

    @property
    def links(self):
        return set(re.findall(r' (?:href|src|action)="([^"#]+)', self.text))

    def data(self, name):
        found = re.search(rf'data-{name}="([^"]*)"', self.text)
        assert found, f"no data-{name} in this {self.status}: {self.text}"
        return found[1]


class Visitor:
    def __init__(self, url, *games, tls=None):
        self.url, self.tls = url, tls
        self.cookies = saved.game_cookies(*games)

    @property
    def cookie_header(self):
        return saved.header(self.cookies)

    def connect(self):
        address = urlsplit(self.url).netloc
        if self.tls:
            return HTTPSConnection(address, timeout=30, context=self.tls)
        return HTTPConnection(address, timeout=30)

    def request(self, method, path, body=None, headers=None):
        headers = {"Cookie": self.cookie_header, **(headers or {})}
        with closing(self.connect()) as connection:
            connection.request(method, urlsplit(self.url).path + path, body, headers)
            reply = connection.getresponse()
            answer = Answer(reply.status, reply.headers, reply.read().decode(errors="replace"))
        self.cookies |= {name: morsel.value for name, morsel in answer.cookies.items()}
        self.cookies = {name: value for name, value in self.cookies.items() if value}
        return answer

    def get(self, path="/classic"):
        return self.request("GET", path)

    def post(self, path, **fields):
        return self.request("POST", path, urlencode(fields), {"HX-Request": "true"})

    def move(self, direction, **fields):
        return self.post("/classic/move", direction=direction, **fields)

    def play(self, moves):
        """Make that many counted moves in Classic, and return the last answer."""
        answer = self.get()
        goal = int(answer.data("moves")) + moves
        for direction in islice(cycle(["left", "down", "right", "up"]), 4 * moves):
            answer = self.move(direction, turn=answer.data("turn"))
            assert answer.status == 200, answer.text
            if int(answer.data("moves")) == goal:
                return answer
        raise AssertionError(f"the game never reached move {goal}")

    def broken_files(self, page):
        """The page's static files that can't be fetched. It must name some."""
        base = urlsplit(self.url).path
        paths = [link.removeprefix(base) for link in page.links if "/static/" in link]
        assert paths
        return [path for path in paths if self.get(path).status != 200]
