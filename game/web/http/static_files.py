"""Static files, served from memory under one fingerprint.

The fingerprint is a folder in the address, so scripts and stylesheets can name their neighbours.
"""

from hashlib import blake2b
from pathlib import Path

from flask import Blueprint, Flask, Response, abort, current_app, request, url_for

import game
from game.web.http.joined import menu_pictures, stylesheets

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript",  # Modules are always UTF-8.
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}
SERVICE_WORKER = "js/ahead/service-worker.js"

blueprint = Blueprint("static_files", __name__)


class StaticFiles:
    def __init__(self, folder: Path) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for part in ("art", "bundles", "icons", "js", "vendor")
            for path in sorted(folder.glob(f"{part}/**/*"))
            if path.suffix in CONTENT_TYPES
        }
        self.files |= stylesheets(folder) | {"menu.svg": menu_pictures(folder)}
        # Offline pages are cached by this fingerprint, so it covers templates and translations too.
        pages = [
            *folder.parent.glob("templates/**/*.html"),
            *folder.parent.glob("translations/**/*.mo"),
        ]
        release = b"".join(
            [game.__version__.encode(), *self.files.values(), *map(Path.read_bytes, sorted(pages))]
        )
        self.fingerprint = blake2b(release, digest_size=4).hexdigest()


def bundled_folder(name: str) -> Path:
    """A folder such as `static` is inside the package when installed, else beside it."""
    package = Path(game.__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


def install(app: Flask) -> None:
    def load() -> None:
        app.extensions["static_files"] = StaticFiles(bundled_folder("static"))

    load()
    if app.debug:
        app.before_request(load)
    app.add_template_global(static_url)
    app.add_template_global(static_files)
    app.add_template_global(script_url)
    app.add_template_global(imported_modules)
    app.after_request(_reload_an_outdated_page)
    app.register_blueprint(blueprint)


def static_files() -> StaticFiles:
    loaded: StaticFiles = current_app.extensions["static_files"]
    return loaded


def static_url(name: str) -> str:
    name, _, part = name.partition("#")
    fingerprint = static_files().fingerprint
    return url_for("static_files.file", fingerprint=fingerprint, name=name, _anchor=part or None)


def script_url(entry: str) -> str:
    """Return the address of the script's bundle, or on the debug server of its source."""
    return static_url(f"js/{entry}" if current_app.debug else f"bundles/{entry}")


def imported_modules() -> list[str]:
    if current_app.debug:
        return [name for name in static_files().files if name.startswith("js/")]
    return ["bundles/shared.js"]


def is_static(response: Response) -> bool:
    return response.status_code == 200 and request.blueprint == blueprint.name


@blueprint.get("/static/<fingerprint>/<path:name>")
def file(fingerprint: str, name: str) -> Response:
    loaded = static_files()
    if name not in loaded.files:
        abort(404)
    response = Response(loaded.files[name], content_type=CONTENT_TYPES[Path(name).suffix])
    # A page from before an upgrade still gets its files, but must not cache the new ones.
    current = fingerprint == loaded.fingerprint
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-store"
    if name == SERVICE_WORKER:
        response.headers["Service-Worker-Allowed"] = f"{request.script_root}/"
    return response


def _reload_an_outdated_page(response: Response) -> Response:
    """Tell a page from before an upgrade to reload: its styles and scripts may not fit."""
    from_a_page = "HX-Current-URL" in request.headers
    outdated = from_a_page and request.headers.get("X-Fingerprint") != static_files().fingerprint
    if outdated and response.status_code in (200, 409):
        response.headers["HX-Refresh"] = "true"
    return response
