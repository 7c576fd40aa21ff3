"""Each browser behind the same six calls: visit, run, click, key, resize and save_screenshot."""

import json
import os
import signal
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from tests.servers import LOOPBACK, ROOT, Program, free_port

FIREFOX = ROOT / ".venv-firefox/bin"
_KEYS = {"Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}


@contextmanager
def _running(command, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def screen():
    """The environment of a program that draws on a virtual screen."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with _running(command) as xvfb:
        yield os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}


class WebDriver:
    def __init__(self, port, capabilities):
        self._port, self._session = port, ""
        begun = self._ask("", {"capabilities": {"alwaysMatch": capabilities}})
        self._session = f"/{begun['sessionId']}"

    def _ask(self, path, body=None):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=60)
        method, headers = "GET" if body is None else "POST", {"Content-Type": "application/json"}
        text = None if body is None else json.dumps(body)
        connection.request(method, f"/session{self._session}{path}", text, headers)
        answer = connection.getresponse()
        value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def _act(self, kind, *actions):
        self._ask("/actions", {"actions": [{"type": kind, "id": kind, "actions": actions}]})

    def visit(self, url):
        self._ask("/url", {"url": url})

    def run(self, script):
        return self._ask("/execute/sync", {"script": f"return {script}", "args": []})

    def click(self, x, y):
        presses = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", {"type": "pointerMove", "x": x, "y": y}, *presses)

    def key(self, name):
        self._act("key", *({"type": kind, "value": _KEYS[name]} for kind in ("keyDown", "keyUp")))

    def resize(self, width, height):
        frame = self.run("outerHeight - innerHeight")
        self._ask("/window/rect", {"width": width, "height": height + frame})

    def save_screenshot(self, path):
        Path(path).write_bytes(b64decode(self._ask("/screenshot")))


class WebKitDriver(WebDriver):
    def __init__(self, port, capabilities, environment):
        super().__init__(port, capabilities)
        self._environment = environment

    def save_screenshot(self, path):
        """Of the screen, since the driver's own screenshot hangs on some pages."""
        frames = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        self._ask("/execute/async", {"script": frames, "args": []})
        window = "{x},{y},{width},{height}".format(**self._ask("/window/rect"))
        subprocess.run(["scrot", "-o", "-a", window, path], env=self._environment, check=True)


class Qt:
    def __init__(self, process):
        self._process = process

    def __getattr__(self, command):
        return partial(self._ask, command)

    def _ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


@contextmanager
def firefox(environment):
    port = free_port()
    options = {"binary": str(FIREFOX / "FirefoxApp/firefox"), "args": ["-headless"]}
    with Program([FIREFOX / "geckodriver", "--port", str(port)], port, environment):
        yield WebDriver(port, {"moz:firefoxOptions": options})


@contextmanager
def webkit(environment):
    port = free_port()
    binary = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options = {"binary": binary, "args": ["--automation"]}
    environment = environment | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # There is no GPU.
    with Program(["WebKitWebDriver", f"--port={port}"], port, environment):
        yield WebKitDriver(port, {"webkitgtk:browserOptions": options}, environment)


@contextmanager
def qt(version, environment):
    flags = "--disable-gpu" + " --no-sandbox" * (os.geteuid() == 0)
    environment = environment | {
        "QTWEBENGINE_CHROMIUM_FLAGS": flags,
        "QT_QUICK_BACKEND": "software",
    }
    command = ["/usr/bin/python3", Path(__file__).with_name("qt_view.py"), version]
    with _running(command, env=environment) as process:
        yield Qt(process)
