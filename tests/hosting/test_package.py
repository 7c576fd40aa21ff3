import sys
import venv
from zipfile import ZipFile

import pytest

from game import __version__
from game.web.http.static_files import StaticFiles
from tests.hosting.commands import run
from tests.hosting.visitor import Visitor
from tests.servers import LOOPBACK, ROOT, Program, clean_environment, free_port

pytestmark = [pytest.mark.server, pytest.mark.timeout(400)]


@pytest.mark.full
def test_the_wheel_serves_the_whole_game_from_a_clean_environment(tmp_path):
    """One test, because building and installing take most of its time."""
    # This builds the sdist and then the wheel from it, so both must be complete.
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        installed = {name.partition("/")[0] for name in archive.namelist()}
    assert installed == {"game", f"hyper2048-{__version__}.dist-info"}

    venv.create(clean := tmp_path / "clean", symlinks=True)
    run(sys.executable, "-m", "pip", "--python", clean, "install", "--no-compile", wheel)
    command = clean / "bin" / "hyper2048"
    elsewhere = {"cwd": tmp_path, "env": clean_environment(DATA_DIR="data", PYTHONPATH="")}
    assert run(command, "--version", **elsewhere) == f"hyper2048 {__version__}"
    assert "REDIS_URL" in run(command, "--help", **elsewhere)

    port = free_port()
    elsewhere["env"] |= {"BIND_HOST": "flags win", "PORT": "flags win"}
    with Program([command, "--host", LOOPBACK, "--port", str(port)], port, **elsewhere) as server:
        visitor = Visitor(server.url)
        visitor.play(moves=5)
        assert visitor.move(visitor.post("/classic/hint").data("hint")).data("moves") == "6"
        german = visitor.request("GET", "/rules", headers={"Accept-Language": "de"})
        assert "Spiel" in german.text
        for path in ("/", "/free", "/workshop", "/magic", "/sprint", "/ledger", "/rules"):
            page = visitor.get(path)
            assert (page.status, visitor.broken_files(page)) == (200, [])
        # The fingerprint is a hash of every static file, template and translation.
        assert f"/static/{StaticFiles(ROOT / 'static').fingerprint}/bundles/" in page.text
