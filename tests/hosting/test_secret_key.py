import errno
import multiprocessing
import os

import pytest

from game.rules.modes import CLASSIC
from game.web.hosting.secret_key import find_key
from game.web.settings import SettingError, Settings
from tests import saved
from tests.boards import NEARLY_WON, game_at
from tests.hosting.visitor import Visitor
from tests.servers import game_server

# As hosts have it on disk. A version that reads it differently wipes every player's records.
KEY_FILE = b"0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef\n"
KEY_IN_FILE = "0123456789abcdef" * 4
STARTERS = 4


def test_a_key_is_made_once_for_its_owner_alone_and_the_log_says_where(tmp_path, capsys):
    settings = Settings(data_dir=tmp_path / "not" / "there")
    key = find_key(settings)
    assert find_key(settings) == key
    (path,) = settings.data_dir.iterdir()
    assert path.stat().st_mode & 0o777 == 0o600
    assert path.read_text() == f"{key}\n"
    assert len(bytes.fromhex(key)) == 32
    assert capsys.readouterr() == ("", f"Made a new secret key in {path}\n")


def test_installations_have_different_keys(tmp_path):
    assert find_key(Settings(data_dir=tmp_path / "a")) != find_key(
        Settings(data_dir=tmp_path / "b")
    )


def test_an_existing_key_file_is_read(tmp_path):
    (tmp_path / "secret_key").write_bytes(KEY_FILE)
    assert find_key(Settings(data_dir=tmp_path)) == KEY_IN_FILE


@pytest.mark.parametrize("form", ["{}", "{}\n", "\N{BYTE ORDER MARK}{}\r\n"])
def test_a_given_key_file_is_read_however_it_was_saved(tmp_path, form):
    (path := tmp_path / "given").write_text(form.format(KEY_IN_FILE), "utf-8")
    assert find_key(Settings(secret_key_file=path, data_dir=tmp_path)) == KEY_IN_FILE
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("content", [b"", b"short\n", KEY_IN_FILE.encode("utf-16")])
def test_a_damaged_key_file_is_refused_and_not_replaced(tmp_path, content):
    (path := tmp_path / "secret_key").write_bytes(content)
    with pytest.raises(SettingError, match=r"^DATA_DIR"):
        find_key(Settings(data_dir=tmp_path))
    assert path.read_bytes() == content


def test_a_key_is_made_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "no hard links")

    monkeypatch.setattr(os, "link", refuse)
    key = find_key(Settings(data_dir=tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == [f"{key}\n"]


def find_key_with_the_others(folder, barrier):
    barrier.wait(30)
    return find_key(Settings(data_dir=folder))


def test_processes_that_start_together_agree_on_one_key(tmp_path):
    fresh = multiprocessing.get_context("spawn")
    with fresh.Manager() as manager, fresh.Pool(STARTERS) as pool:
        barrier = manager.Barrier(STARTERS)
        for attempt in range(20):
            folder = tmp_path / str(attempt)
            keys = pool.starmap(find_key_with_the_others, [(folder, barrier)] * STARTERS, 1)
            (path,) = folder.iterdir()
            assert set(keys) == {path.read_text().strip()}


@pytest.mark.server
def test_workers_share_a_new_key_and_a_restart_keeps_it(tmp_path):
    with game_server(SECRET_KEY="", DATA_DIR=tmp_path, WORKERS=3) as server:
        visitor = Visitor(server.url)
        left = visitor.play(moves=15)  # Each move is a new connection, so any worker may get it.
        server.kill()
        server.start()
        assert visitor.get().data("board") == left.data("board")
        assert server.output.count(f"Made a new secret key in {tmp_path / 'secret_key'}") == 1
        assert find_key(Settings(data_dir=tmp_path)) not in server.output


@pytest.mark.server
def test_a_best_score_survives_a_restart():
    with game_server() as server:
        visitor = Visitor(server.url, game_at(CLASSIC, NEARLY_WON))
        visitor.move("left")
        visitor.post("/classic/new-game")
        server.kill()
        server.start()
        page = visitor.get()
        assert (page.data("best"), page.data("score")) == ("2048", "0")


@pytest.mark.server
@pytest.mark.parametrize("visit", [Visitor.get, lambda visitor: visitor.post("/classic/hint")])
def test_after_a_rotation_a_page_or_an_action_signs_its_game_and_the_records_with_the_new_key(
    visit,
):
    with game_server(SECRET_KEY=KEY_IN_FILE) as server:
        visitor = Visitor(server.url)
        visitor.post("/settings", theme="dark")
        left = visitor.play(moves=3)
    with game_server(OLD_SECRET_KEYS=KEY_IN_FILE) as server:
        visitor.url = server.url
        assert visit(visitor).data("board") == left.data("board")
        assert not visitor.get().cookies
    # These readers know only the new key.
    assert saved.game_in(visitor.cookies, CLASSIC).position.moves == 3
    assert saved.records_in(visitor.cookies[saved.RECORDS]).preferences["theme"] == "dark"
