"""hyper2048: a server-rendered 2048. Settings come from the environment."""

import argparse
import os
import sys
from dataclasses import replace
from functools import partial

from flask import Flask
from werkzeug.exceptions import HTTPException

from game import __version__
from game.web import assets, errors, ledger, play, preferences, rendering, review, rulebook, service
from game.web.cross_site import refuse_cross_site
from game.web.forms import LARGEST_BODY
from game.web.headers import surround
from game.web.saved.cookie_store import CookieStore
from game.web.saved.signing import Cookie, Seal
from game.web.secret_key import find_key
from game.web.server import serve
from game.web.settings import PARSERS, SettingError, Settings, read_settings
from game.web.site import Clock, Site, system_clock


def create_app(settings: Settings | None = None, clock: Clock = system_clock) -> Flask:
    settings = settings or read_settings(os.environ)
    keys = (find_key(settings), *settings.old_secret_keys)
    games, records = (
        Cookie(f"{settings.cookie_name}_{job}", settings.base_path or "/", Seal(keys, job))
        for job in ("games", "records")
    )
    app = Flask(__name__, static_folder=None, template_folder=rendering.bundled_folder("templates"))
    app.extensions["site"] = Site(settings, clock, games, records)
    # One byte over, so that a body of unannounced length is seen to be too large.
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY + 1
    if settings.redis_url:
        # Imported here: Redis would cost every other installation memory.
        from game.web.saved.redis_store import RedisStore

        app.session_interface = RedisStore(app, settings.redis_url, games)
    else:
        app.session_interface = CookieStore(games)
    rendering.install(app, settings.base_path)
    assets.install(app)
    for module in (play, ledger, rulebook, review, preferences, service):
        app.register_blueprint(module.blueprint)
    app.before_request(refuse_cross_site)
    app.register_error_handler(HTTPException, errors.handle)
    app.wsgi_app = surround(app.wsgi_app, settings)  # type: ignore[method-assign,assignment]
    return app


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="hyper2048",
        description="Serve the game.",
        epilog=f"Settings come from the environment: {', '.join(PARSERS)}.",
    )
    parser.add_argument("--host", help="the address to listen on (BIND_HOST, default 127.0.0.1)")
    parser.add_argument("--port", help="the port to listen on (PORT, default 2048)")
    parser.add_argument("--version", action="version", version=f"hyper2048 {__version__}")
    flags = parser.parse_args()
    given = {name: text for name, text in (("BIND_HOST", flags.host), ("PORT", flags.port)) if text}
    try:
        settings = read_settings({**os.environ, **given})
        settings = replace(settings, secret_key=find_key(settings))
        if settings.redis_url:
            create_app(settings)  # Only Redis itself can check its options; workers mustn't fail.
        serve(partial(create_app, settings), settings)
    except SettingError as problem:
        sys.exit(f"hyper2048: {problem}")


if __name__ == "__main__":
    main()
