"""The cookie that says which seats are this visitor's: a seat's key, by its room's code."""

from flask import Response, current_app, request

from game.web.saved.cookies import DAY_SECONDS, SEATS, Cookies

MOST_HELD = 4
VERSION = "1"


def held_seats() -> dict[str, int]:
    """Return the visitor's seat key in each of their rooms, the latest room last."""
    cookies: Cookies = current_app.config["COOKIES"]
    verified = cookies.signer.loads(SEATS, cookies.value(request, SEATS))
    if not verified or verified.entries.get("v") != VERSION:
        return {}
    return {code: int(key, 16) for code, key in verified.entries.items() if code != "v"}


def hold_seat(response: Response, code: str, key: int) -> None:
    """Save the seat for a day, even with Keep off: a phone may close its browser in mid-race."""
    cookies: Cookies = current_app.config["COOKIES"]
    held = [*(seat for seat in held_seats().items() if seat[0] != code), (code, key)]
    entries = {"v": VERSION, **{room: f"{each:x}" for room, each in held[-MOST_HELD:]}}
    cookies.send_for(response, SEATS, cookies.signer.dumps(SEATS, entries), DAY_SECONDS)
