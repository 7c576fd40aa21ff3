"""The modes that the host offers, and what the addresses of the others say."""

from flask import current_app, request
from werkzeug.exceptions import HTTPException

from game.rules.modes import MODES, SPRINT, Mode
from game.web.http.language import _


class ModeIsOff(HTTPException):
    code = 404


def offered_modes() -> dict[str, Mode]:
    modes: dict[str, Mode] = current_app.config["MODES"]
    return modes


def refuse_modes_that_are_off() -> None:
    """Reviews, and the practice that they lead to, belong to no mode."""
    mode = SPRINT if request.blueprint == "rooms" else (request.view_args or {}).get("mode")
    if mode and mode.name in MODES and mode.name not in offered_modes():
        raise ModeIsOff(_("The host has turned this mode off. Your games and records are kept."))
