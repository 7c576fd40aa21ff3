"""w3m, in a terminal of its own. `make test-browsers` runs this."""

import os
import pty
import re
import subprocess
import termios
import threading
from contextlib import suppress
from itertools import count

import pytest

from tests.servers import game_server, wait_until


class Terminal:
    def __init__(self, keyboard, folder):
        self._keyboard, self._folder, self._numbers = keyboard, folder, count()

    def _type(self, keys):
        os.write(self._keyboard, keys.encode())

    def press(self, label):
        """From the top of the page, search for the button and press it."""
        self._type(f"g/{label}\r\r")

    @property
    def text(self):
        """w3m takes keys in order, so the first copy is whole once the second is there."""
        first, second = (self._folder / f"page{next(self._numbers)}" for _ in range(2))
        self._type(f"S{first.name}\rS{second.name}\r")
        wait_until(second.exists, "w3m's page")
        return first.read_text()

    @property
    def tiles(self):
        rows = [line for line in self.text.splitlines() if line.count("│") == 5]
        return [word for row in rows for word in re.findall(r"\w+", row)]


def _discard_output(terminal):
    with suppress(OSError):
        while os.read(terminal, 65536):
            pass


@pytest.fixture
def w3m(request, tmp_path):
    keyboard, screen = pty.openpty()
    environment = os.environ | {"HOME": str(tmp_path), "TERM": "xterm", "LC_ALL": "C.UTF-8"}
    with game_server() as server:
        # A search that ignored case would take "Broom 2 left" for the Left button.
        options = "-no-proxy", "-o", "show_cookie=0", "-o", "ignorecase_search=0"
        command = ["w3m", *options, f"{server.url}/{request.param}"]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), screen)
        with subprocess.Popen(
            command, cwd=tmp_path, env=environment, start_new_session=True, **streams
        ) as process:
            threading.Thread(target=_discard_output, args=(keyboard,), daemon=True).start()
            wait_until(lambda: not termios.tcgetattr(screen)[3] & termios.ICANON, "w3m to start")
            yield Terminal(keyboard, tmp_path)
            process.kill()
    os.close(screen)
    os.close(keyboard)


@pytest.mark.parametrize("w3m", ["classic", "workshop", "magic", "free"], indirect=True)
def test_moves_a_hint_and_a_new_game(w3m):
    assert w3m.tiles.count("empty") == 14
    assert not re.search("Swipe|arrow keys|Sign in|You win|Deadlock|Letter|\\[2048]", w3m.text)
    for direction in ("Left", "Up", "Right", "Down") * 5:
        w3m.press(direction)
    assert w3m.tiles.count("empty") < 14
    assert "Broom 0" not in w3m.text
    w3m.press("Hint")
    assert re.search("Try (up|down|left|right)", w3m.text)
    w3m.press("New game")
    assert "Start a new game?" in w3m.text
    w3m.press("Yes, start over")
    assert w3m.tiles.count("empty") == 14


@pytest.mark.parametrize("w3m", ["magic"], indirect=True)
def test_a_head_start_a_token_and_the_settings(w3m):
    w3m.press("New game")  # A head start is offered from the second game on.
    w3m.press("256")
    assert w3m.tiles[12] == "256"
    for button in ("Swap 2", "256 at row", "[24] at row"):
        w3m.press(button)
    assert w3m.tiles[12] in ("2", "4")
    swapped = w3m.tiles
    w3m.press("Settings")
    assert "Theme" in w3m.text
    w3m.press("Save")
    assert w3m.tiles == swapped


@pytest.mark.parametrize("w3m", ["sprint"], indirect=True)
def test_an_elf_is_raced(w3m):
    w3m.press("Race an elf")
    assert "2 racers are here" in w3m.text
