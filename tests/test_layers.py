"""Imports point one way: web → coach → rules, and down the list of web's folders."""

import ast
import sys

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
