"""`make test-image`. It takes minutes, so its name keeps it out of `make test`."""

import pytest

from tests.hosting.commands import run
from tests.hosting.engines import find_engine, succeeds
from tests.hosting.visitor import Visitor
from tests.servers import free_port, wait_until

pytestmark = [pytest.mark.server, pytest.mark.timeout(3600)]


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    engine = find_engine(tmp_path_factory.mktemp("image"))
    yield engine
    engine.clean_up()


@pytest.fixture(scope="module")
def config(engine):
    return engine.build()


def test_the_image_declares_its_user_volume_and_address(config):
    assert config["User"] == "10001:10001"
    assert list(config["Volumes"]) == ["/data"]
    assert list(config["ExposedPorts"]) == ["2048/tcp"]
    assert "BIND_HOST=0.0.0.0" in config["Env"]
    assert not [setting for setting in config["Env"] if "SECRET" in setting]


def test_a_game_outlives_its_container(engine, config):
    port = free_port()
    _, *health_check = config["Healthcheck"]["Test"]

    with engine.container(port) as first:
        wait_until(lambda: "hyper2048 is at" in first.output, "the first container")
        # So the image held no key, and its user can write to a new volume.
        assert "Made a new secret key in /data/secret_key" in first.output
        visitor = Visitor(first.url)
        left = visitor.play(moves=12)
        assert visitor.broken_files(visitor.get()) == []
        assert visitor.post("/classic/hint").data("hint")
        assert "Spiel" in visitor.request("GET", "/", headers={"Accept-Language": "de"}).text
        assert run(*engine.inside(port, "id", "-u")) == "10001"
        run(*engine.inside(port, *health_check))
        assert not succeeds(*engine.inside(free_port(), *health_check))
        engine.terminate(first)
        assert first.process.wait(30) == 0, first.output

    with engine.container(port) as second:
        wait_until(lambda: "hyper2048 is at" in second.output, "the second container")
        assert "new secret key" not in second.output
        assert visitor.get().data("board") == left.data("board")
        assert visitor.play(moves=1).data("moves") == "13"
        engine.terminate(second)
        assert second.process.wait(30) == 0, second.output
