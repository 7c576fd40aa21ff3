"""What was written against a released main keeps working."""

import json
import sys
from pathlib import Path

import pytest

from tests.hosting.commands import run
from tests.released.names import public_names
from tests.servers import ROOT, clean_environment, game_server

HERE = Path(__file__).parent


def test_no_public_name_or_argument_is_removed_reordered_or_newly_required():
    today = public_names()
    for name, released in json.loads((HERE / "names.json").read_text()).items():
        kept, added = today[name][: len(released)], today[name][len(released) :]
        assert all(now in (then, f"{then}=") for now, then in zip(kept, released, strict=True)), (
            name
        )
        assert all(each.endswith("=") for each in added), name


def test_the_python_program_prints_what_it_did():
    printed = run(sys.executable, HERE / "program.py", env=clean_environment(PYTHONPATH=ROOT))
    assert printed.splitlines() == (HERE / "program.txt").read_text().strip().splitlines()


@pytest.mark.server
def test_the_bot_gets_the_answers_that_it_did():
    stored = json.loads((ROOT / "tests/web/formats/1.json").read_text())
    cookies = "hyper2048_games={games cookie}; hyper2048_records={records cookie}".format(**stored)
    with game_server() as server:
        printed = run(sys.executable, HERE / "bot.py", server.url, cookies)
    assert printed.splitlines() == (HERE / "bot.txt").read_text().strip().splitlines()
