"""`python bot.py URL COOKIES`: a bot written against db3ddd3. Never edit it.

It starts from the stored games in COOKIES, and bot.txt is what it printed then.
"""

import re
import sys
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener

URL, STORED = sys.argv[1:]
OF_A_BOARD = "board score moves turn status best up down left right slid blocked".split()  # noqa: SIM905
OF_A_FRAGMENT = ("phase", "notice", "frozen", "tile")

jar = CookieJar()
opener = build_opener(HTTPCookieProcessor(jar))


class Stored:
    """Stands for the answer that once set the stored cookies."""

    def info(self):
        return self

    def get_all(self, name, default):
        return [f"{each}; Path=/" for each in STORED.split("; ")] if name == "Set-Cookie" else []


def ask(path, fields=None, htmx=True, quietly=False):
    body = None if fields is None else urlencode(fields, doseq=True).encode()
    request = Request(URL + path, body, {"HX-Request": "true"} if htmx and body is not None else {})
    try:
        answer = opener.open(request, timeout=30)
    except HTTPError as refusal:
        answer = refusal
    html = answer.read().decode()
    tags = re.findall(r"<[^>]*\sdata-board=[^>]*>", html)
    boards = [dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag)) for tag in tags]
    print(
        path[:40], fields if not quietly else "", answer.status, answer.url.removeprefix(URL)[:60]
    )
    if not quietly:
        for board in boards:
            print(" ", {name: board[name] for name in OF_A_BOARD if name in board})
        found = {name: re.findall(rf'\sdata-{name}="([^"]+)"', html) for name in OF_A_FRAGMENT}
        print(" ", {name: " ".join(values) for name, values in found.items() if values})
        print("  a hint\n" * bool(re.search(r'\sdata-hint="(up|down|left|right)"', html)), end="")
    return boards[0] if boards else None, html


jar.extract_cookies(Stored(), Request(URL))

turn = ask("/")[0]["turn"]
for tab in ("a", "a", "b"):
    ask("/classic/move", {"direction": ["left", "down", "down"], "turn": turn, "tab": tab})
for action in ("undo", "undo", "hint", "continue", "show", "new-game", "castle"):
    ask(f"/classic/{action}", {})
ask("/classic/move", {"direction": "sideways"})
ask("/classic/move", {"direction": "right"}, htmx=False)
ask("/classic/move", {"direction": "right", "turn": turn}, htmx=False)
ask("/workshop/new-game", {"head_start": 64}, htmx=False)
for _ in range(4):
    board, html = ask("/classic/move", {"direction": ["left", "down", "right", "up"] * 8})
link = re.search(r'href="(/replay/[^"]+)"', html)[1]
print(link)
ask(link)
ask(f"{link}?step=3")

ask("/magic")
ask("/magic/show", {"choose": "swap", "cell": 4})
ask("/magic/show", {"choose": "swap"}, htmx=False)
for cells in ([0, 4], [0, 1], [4, 5], [4, 5]):
    ask("/magic/swap", {"cell": cells})
for action, fields in (("move", {"direction": "up"}), ("freeze", {"cell": 0}), ("undo", {})):
    ask(f"/magic/{action}", fields)

ask("/sprint/move", {"direction": ["1:left", "2:up"]}, quietly=True)
ask("/sprint/undo", {}, quietly=True)
board, _ = ask("/sprint/new-game", {"head_start_1": 256, "confirm": "yes"}, quietly=True)
print(board["status"], board["board"].split()[12])
board, _ = ask("/workshop/new-game", {"head_start": 128, "confirm": "yes"}, quietly=True)
print(board["status"], board["moves"], board["board"].split()[12])

ask("/settings", {"theme": "light", "keep": "no"})
_, html = ask("/settings", {"motion": "full", "back": "/rules"}, htmx=False, quietly=True)
print(re.findall(r'data-(?:theme|motion|keep)="(\w+)"', html))
print(ask("/classic", quietly=True)[0]["best"], ask("/healthz")[1])
ask("/ledger/erase", {"confirm": "yes"}, htmx=False)
print(len(jar), ask("/classic", quietly=True)[0]["best"])
