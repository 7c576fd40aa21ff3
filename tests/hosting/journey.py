"""What a household does through a proxy, in real browsers."""

from contextlib import closing
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.tab import Tab, new_context
from tests.browser.test_offline import open_way
from tests.browser.test_rooms import play
from tests.hosting.commands import run
from tests.servers import LOOPBACK, system_program


def self_signed(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = (
        f"req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:{LOOPBACK}"
    )
    run(system_program("openssl"), *request.split(), "-keyout", key, "-out", certificate)
    return key, certificate


def press(control):
    """By key: a page that a form has just loaded ignores taps for a moment."""
    control.press("Enter")


def join_a_room(host, guest):
    press(host.open("/sprint").button("Race on your own devices"))
    expect(link := host.page.locator("#invite .link")).to_contain_text(f"{host.url}/room/")
    guest.page.goto(link.inner_text())
    press(guest.button("Join the race"))
    expect(guest.button("Start race")).to_be_visible()


def race_and_reload_offline(browser, url, server):
    """The server is stopped for the reload, and started again."""
    with (
        closing(new_context(browser, offline_copy=True, reduced_motion="reduce")) as first,
        closing(new_context(browser, reduced_motion="reduce")) as second,
    ):
        host, guest = Tab(first, url), Tab(second, url)
        join_a_room(host, guest)
        press(guest.button("Start race"))
        for tab, rival in ((host, guest), (guest, host)):
            play(tab, 3)
            expect(rival.page.locator("[data-rival]")).to_have_attribute("data-moves", "3")
        guest.page.close()

        host.open("/").kept_offline(f"{urlsplit(url).path}/classic")
        server.kill()
        host.key(open_way(host))
        board = host.tiles()
        host.page.reload()
        host.expect_banner("1 move not saved yet")
        server.start()
        host.answered()
        assert host.open("/").tiles() == board
        secure = {each["secure"] for each in first.cookies() if each["httpOnly"]}
        assert (secure, host.faults + guest.faults) == ({url.startswith("https")}, [])
