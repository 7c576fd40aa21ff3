"""Imports point one way: web → coach → rules, and down the lists of folders."""

import ast
import re
import sys
from graphlib import TopologicalSorter

import pytest

from tests.servers import ROOT

INPUT_AND_OUTPUT = {"os", "sys", "io", "pathlib", "time", "datetime", "random", "secrets", "socket"}
WEB = ["pages", "playing", "saved", "text", "http", "hosting", "settings"]


def imported_by(package, depth=2):
    """The top-level packages that it imports, and its own project's to that depth."""
    names = set()
    folder = ROOT / "game" / package
    for path in folder.rglob("*.py") if folder.is_dir() else [folder.with_suffix(".py")]:
        if path.name == "train.py":
            continue
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return {".".join(name.split(".")[: depth if name.startswith("game") else 1]) for name in names}


@pytest.mark.parametrize(
    ("package", "allowed"), [("rules", {"game.rules"}), ("coach", {"game.rules", "game.coach"})]
)
def test_a_layer_imports_only_the_standard_library_and_the_layers_below(package, allowed):
    assert imported_by(package) - sys.stdlib_module_names == allowed


def test_the_rules_touch_no_file_clock_or_dice():
    assert not imported_by("rules") & INPUT_AND_OUTPUT


def test_the_web_layer_has_no_part_outside_the_list():
    assert {path.stem for path in (ROOT / "game/web").glob("[a-z]*")} == set(WEB)


@pytest.mark.parametrize("part", WEB)
def test_a_part_of_the_web_layer_imports_only_those_after_it(part):
    earlier = {f"game.web.{each}" for each in WEB[: WEB.index(part)]}
    assert not imported_by(f"web/{part}", depth=3) & {"app", *earlier}


def test_storage_knows_nothing_of_the_server():
    assert not imported_by("web/saved", depth=3) & {"game.web.hosting", "granian"}


def test_the_pages_and_the_templates_have_the_same_folders():
    pages = {path.parent.name for path in ROOT.glob("game/web/pages/*/__init__.py")}
    assert pages == {path.name for path in (ROOT / "templates").iterdir()}


def test_a_script_imports_only_from_its_own_folder_and_those_after_it_and_never_in_a_circle():
    order = ["ahead", "pages", "main.js", "input", "requests", "board", "js", "vendor"]

    def rank(path):
        return next(order.index(name) for name in reversed(path.parts) if name in order)

    graph = {
        path: {
            (path.parent / name).resolve()
            for name in re.findall(r'"(\.[./\w-]+\.js)"', path.read_text())
        }
        for path in ROOT.glob("static/js/**/*.js")
    }
    pairs = [(path, each) for path, imported in graph.items() for each in imported]
    assert len(pairs) > 100
    assert [(path, each) for path, each in pairs if rank(each) < rank(path)] == []
    TopologicalSorter(graph).prepare()
