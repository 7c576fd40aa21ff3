"""Turning templates into answers."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from flask import Flask, Response, current_app, request
from markupsafe import Markup

from game.rules.modes import MODES, Mode
from game.rules.position import Position
from game.web import words
from game.web.compression import accepted_encoding, compress
from game.web.orders import Action
from game.web.site import current_site

if TYPE_CHECKING:
    from game.web.player import Player
    from game.web.views import GameView, RaceView


def bundled_folder(name: str) -> Path:
    """`templates` and `static` are inside the package when installed, else beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def install(app: Flask, base_path: str) -> None:
    environment = app.jinja_env
    if app.debug:
        environment.cache = None  # A cached template keeps the macros that it imported.
    environment.trim_blocks = environment.lstrip_blocks = True

    # Addresses never depend on the request, and building one costs more than a move.
    @cache
    def build(endpoint: str, **values: str) -> str:
        return app.url_map.bind("", script_name=base_path or "/").build(endpoint, values)

    @cache
    def action_links(mode: str) -> dict[str, str]:
        return {action: build("play.act", mode=mode, action=action.value) for action in Action}

    app.extensions["link"] = build
    environment.globals.update(link=build, action_links=action_links, words=words, modes=MODES)
    environment.globals.update(remembered=remembered, each_cell=each_cell, render_game=render_game)
    environment.filters.update(number=words.number, rating=words.rating)


@lru_cache(maxsize=2048)
def remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """A macro's output, drawn once for each set of arguments. For parts with few variants."""
    return macro(*arguments)


def each_cell(macro: Callable[..., str], position: Position, board_id: str) -> Markup:
    """`macro(board_id, cell, value, moves frozen)` for every cell."""
    frozen, left = position.frozen, position.frozen_moves
    cells = enumerate(position.board)
    parts = [remembered(macro, board_id, at, value, at == frozen and left) for at, value in cells]
    return Markup("".join(parts))


def link(endpoint: str, **values: str) -> str:
    build: Callable[..., str] = current_app.extensions["link"]
    return build(endpoint, **values)


def html(body: str, status: int = 200) -> Response:
    return Response(body, status, content_type="text/html; charset=utf-8")


def see_other(address: str) -> Response:
    response = html("", 303)
    response.headers["Location"] = address
    return response


def render_game(view: "GameView | RaceView") -> str:
    """The fragment that pages include. As a macro, its imports are resolved only once."""
    macros = vars(current_app.jinja_env.get_template(view.template).module)
    fragment: str = macros["fragment"](view)
    return fragment


def render_fragment(template: str, **context: object) -> str:
    return current_app.jinja_env.get_template(template).render(context)


def render_page(
    template: str, player: "Player", mode: Mode | None, status: int = 200, **context: object
) -> Response:
    """A whole page, in the look of `mode`; pages of no mode wear the Christmas look."""
    body = render_fragment(
        template,
        mode=mode,
        look=mode.look if mode else "christmas",
        preferences=player.records.preferences,
        in_redis=bool(current_site().settings.redis_url),
        here=request.path if status == 200 else "/",
        **context,
    )
    response = html(body, status)
    if encoding := accepted_encoding(request):
        response.set_data(compress(response.get_data(), encoding, best=False))
        response.content_encoding = encoding
    return player.send(response)
