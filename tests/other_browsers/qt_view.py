"""A window of Qt's Chromium, run by Debian's Python: `qt_view.py 5` or `6`.

It takes a JSON command a line, and answers each with a line.
"""

import json
import sys
from importlib import import_module

core, widgets, test, web = (
    import_module(f"PyQt{sys.argv[1]}.Qt{name}")
    for name in ("Core", "Widgets", "Test", "WebEngineWidgets")
)
app = widgets.QApplication(sys.argv)
view = web.QWebEngineView()
view.show()


def run(script):
    """None if a page load swallows the script."""
    loop, results = core.QEventLoop(), []
    view.page().runJavaScript(script, lambda result: (results.append(result), loop.quit()))
    core.QTimer.singleShot(1000, loop.quit)
    loop.exec()
    return results[0] if results else None


def click(x, y):
    no_keys = core.Qt.KeyboardModifier.NoModifier
    point = core.QPoint(x, y)
    test.QTest.mouseClick(view.windowHandle(), core.Qt.MouseButton.LeftButton, no_keys, point)


def key(name):
    test.QTest.keyClick(view.windowHandle(), getattr(core.Qt.Key, f"Key_{name}"))


def save_screenshot(path):
    run("drawn = 0; (function next() { if (++drawn < 6) requestAnimationFrame(next) })()")
    while (run("drawn") or 6) < 6:  # The window is a few frames behind the page.
        pass
    view.grab().save(path)


COMMANDS = {
    "run": run,
    "click": click,
    "visit": lambda url: view.load(core.QUrl(url)),
    "key": key,
    "resize": view.resize,
    "save_screenshot": save_screenshot,
}

for line in sys.stdin:
    command, *arguments = json.loads(line)
    print(json.dumps(COMMANDS[command](*arguments)), flush=True)
