"""The game in a dashboard's frame, and over plain HTTP after a visit by HTTPS."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests import saved
from tests.servers import LOOPBACK, game_server


@pytest.fixture(scope="module")
def framed_game():
    with game_server(FRAME_ANCESTORS="http://game.test:*") as server:
        yield server


class _Dashboard(BaseHTTPRequestHandler):
    """`/ADDRESS` is a page that frames that address."""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f'<iframe src="{self.path[1:]}" width=420 height=620></iframe>'.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def dashboard():
    with ThreadingHTTPServer((LOOPBACK, 0), _Dashboard) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://game.test:{server.server_port}"
        server.shutdown()


def frame_of(tab, host, game):
    return tab.open(f"/http://{host}:{game.port}/classic").page.frame_locator("iframe")


def test_it_plays_in_a_dashboard_on_the_same_site(new_tab, dashboard, framed_game):
    tab = new_tab(dashboard)
    frame = frame_of(tab, "game.test", framed_game)
    way = "left" if frame.locator("[data-board]").get_attribute("data-left") else "right"
    frame.locator(f"button[value={way}]").click()
    expect(frame.locator("[data-board]")).to_have_attribute("data-moves", "1")
    expect(frame.locator("main")).to_have_attribute("data-unsent", "0")
    tab.page.reload()
    expect(frame.locator("[data-board]")).to_have_attribute("data-moves", "1")


@pytest.mark.full
@pytest.mark.parametrize(
    ("host", "script"),
    [(LOOPBACK, True), ("other.test", True), ("other.test", False)],
    ids=["told by the browser", "found by a script", "found by a press"],
)
def test_on_another_site_it_offers_its_own_tab(new_tab, dashboard, framed_game, host, script):
    tab = new_tab(dashboard, java_script_enabled=script)
    frame = frame_of(tab, host, framed_game)
    if not script:
        frame.locator("button[value=left]").click()
    with tab.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in its own tab").click()
    expect(opened.value.locator("[data-board]")).to_be_visible()


@pytest.mark.full
@pytest.mark.parametrize("script", [True, False])
def test_plain_http_after_https_names_the_cause_and_the_way_out_works(new_tab, server, script):
    tab = new_tab(f"http://game.test:{server.port}", java_script_enabled=script)
    name = saved.cookie_name("classic")
    tab.context.add_cookies(
        [{"name": name, "value": "x", "url": "https://game.test", "secure": True}]
    )
    for cleared in (False, True):
        tab.open("/classic")
        tab.page.locator(f"button[value={'left' if tab.data('left') else 'right'}]").click()
        if cleared:
            tab.expect("moves", 1)
        else:
            expect(tab.page.locator("#notice")).to_contain_text("Open the game with https://")
            tab.context.clear_cookies()
