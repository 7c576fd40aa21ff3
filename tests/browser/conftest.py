from collections import defaultdict

import pytest

from tests.browser.proxy import Proxy
from tests.browser.tab import PHONE, Tab, new_context
from tests.servers import free_port, game_server, python_server

# A profile with any other option is used once.
REUSABLE = {"java_script_enabled", "is_mobile", "has_touch", "locale"}


@pytest.fixture(scope="session")
def server():
    with game_server() as running:
        yield running


@pytest.fixture
def debug_server():
    """It serves the scripts as they are written, so a test can import them."""
    with python_server("-m", "flask", "--app", "app", "run", "--debug", "--no-reload") as running:
        yield running


@pytest.fixture(scope="session")
def proxy_port():
    """Always the same, so that the browser's cache of files holds."""
    return free_port()


@pytest.fixture
def proxy(server, proxy_port):
    with Proxy(server.port, port=proxy_port) as running:
        yield running


@pytest.fixture(scope="session")
def wiped_tabs():
    """By their options. A new profile costs more than most tests, so tabs are used again."""
    return defaultdict(list)


@pytest.fixture
def new_tab(browser, server, wiped_tabs):
    """Opens tabs, each in a browser profile of its own. No tab may see a script error."""
    tabs = []

    # Without a GPU, snow and slides take most of a core; tests that concern motion ask for it.
    def opener(url=server.url, size=PHONE, reduced_motion="reduce", ahead=True, **options):
        wiped = wiped_tabs[repr((ahead, sorted(options.items())))]
        tab = wiped.pop() if wiped else Tab(new_context(browser, **options), url)
        tab.url, tab.is_reusable = url, options.keys() <= REUSABLE
        tab.resize(*size)
        tab.page.emulate_media(
            reduced_motion=reduced_motion, color_scheme=options.get("color_scheme", "light")
        )
        if not ahead:
            tab.block("*/ahead/*")
        tabs.append((tab, wiped))
        return tab

    yield opener
    faults = [fault for tab, _ in tabs for fault in tab.faults]
    for tab, wiped in tabs:
        if tab.is_reusable and not (faults or tab.page.is_closed()):
            wiped.append(tab.wipe())
        else:
            tab.context.close()
    assert faults == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def far_tab(new_tab, proxy):
    """A tab that reaches the game through the proxy."""
    return new_tab(proxy.url)


@pytest.fixture
def moving_tab(new_tab, proxy):
    """The same, with motion on."""
    return new_tab(proxy.url, reduced_motion="no-preference")


@pytest.fixture(params=["ahead", "htmx"])
def either_tab(request, new_tab, proxy):
    """The same, with and without the layer that plays ahead."""
    return new_tab(proxy.url, ahead=request.param == "ahead")
