"""Imports point one way: web → coach → rules."""

import ast
import sys

import pytest

from tests.servers import ROOT

INPUT_AND_OUTPUT = {"os", "sys", "io", "pathlib", "time", "datetime", "random", "secrets", "socket"}


def imported_by(package):
    names = set()
    for path in (ROOT / "game" / package).rglob("*.py"):
        if path.name == "train.py":
            continue
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                names.add(node.module)
    return {".".join(name.split(".")[: 2 if name.startswith("game") else 1]) for name in names}


@pytest.mark.parametrize(
    ("package", "allowed"), [("rules", {"game.rules"}), ("coach", {"game.rules", "game.coach"})]
)
def test_a_layer_imports_only_the_standard_library_and_the_layers_below(package, allowed):
    assert imported_by(package) - sys.stdlib_module_names == allowed


def test_the_rules_touch_no_file_clock_or_dice():
    assert not imported_by("rules") & INPUT_AND_OUTPUT
