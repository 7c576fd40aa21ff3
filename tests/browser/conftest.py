import pytest

from tests.browser.proxy import Proxy
from tests.browser.tab import Tab, new_context
from tests.servers import game_server


@pytest.fixture(scope="session")
def server():
    with game_server() as running:
        yield running


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as running:
        yield running


@pytest.fixture
def new_tab(browser, server):
    """Opens tabs, each in a browser profile of its own. No tab may see a script error."""
    tabs = []

    # Without a GPU, snow and slides take most of a core; tests that concern motion ask for it.
    def opener(url=server.url, reduced_motion="reduce", **options):
        tabs.append(Tab(new_context(browser, reduced_motion=reduced_motion, **options), url))
        return tabs[-1]

    yield opener
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def far_tab(new_tab, proxy):
    """A tab that reaches the game through the proxy, with motion on."""
    return new_tab(proxy.url, reduced_motion="no-preference")
