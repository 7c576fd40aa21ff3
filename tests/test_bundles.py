"""The committed bundles are what `make bundles` makes of static/js."""

import re

import pytest

from tests.hosting.commands import run
from tests.servers import ROOT
from tests.web.client import Player

BUNDLES = ROOT / "static/bundles"


def files_in(folder):
    return {path.relative_to(folder): path.read_text() for path in folder.rglob("*.js")}


def test_the_bundles_are_up_to_date(tmp_path):
    run("make", "-C", ROOT, "bundles", f"BUNDLES={tmp_path / 'bundles'}")
    committed, fresh = files_in(BUNDLES), files_in(tmp_path / "bundles")
    stale = [str(name) for name in committed | fresh if committed.get(name) != fresh.get(name)]
    assert stale == [], "Run `make bundles`, and commit what it writes."


@pytest.mark.parametrize("path", ["/classic", "/magic", "/learn", "/sprint", "/ledger", "/analyse"])
def test_a_page_preloads_all_that_its_scripts_import(path):
    html = Player().get(path).html
    entries = re.findall(r'type="module" src="/static/\w+/([^"]+)', html)
    preloaded = re.findall(r'modulepreload" href="/static/\w+/([^"]+)', html)
    imported = {
        (script.parent / name).resolve()
        for script in (ROOT / "static" / name for name in entries + preloaded)
        for name in re.findall(r'(?:from|import)"(\.[^"]+)"', script.read_text())
    }
    assert imported == {ROOT / "static" / name for name in preloaded}
    assert len(imported) == 2
