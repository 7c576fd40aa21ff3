"""Static files: compressed, and served from memory under one fingerprint.

The fingerprint is a folder in the address, so scripts and stylesheets can name their neighbours.
"""

from hashlib import blake2b
from pathlib import Path

from flask import Blueprint, Flask, Response, abort, current_app, request

from game.web.bundles import bundles
from game.web.compression import accepted_encoding, compress
from game.web.rendering import bundled_folder, link

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}

blueprint = Blueprint("assets", __name__)


class Assets:
    def __init__(self, folder: Path) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for part in ("art", "icons", "vendor")
            for path in sorted(folder.glob(f"{part}/*"))
            if path.suffix in CONTENT_TYPES
        } | bundles(folder)
        self.fingerprint = blake2b(b"".join(self.files.values()), digest_size=4).hexdigest()
        self._compressed: dict[tuple[str, str], bytes] = {}

    def compressed(self, name: str, encoding: str) -> bytes:
        if (name, encoding) not in self._compressed:
            self._compressed[name, encoding] = compress(self.files[name], encoding, best=True)
        return self._compressed[name, encoding]


def install(app: Flask) -> None:
    def load() -> None:
        app.extensions["assets"] = Assets(bundled_folder("static"))

    load()
    if app.debug:
        app.before_request(load)
    app.jinja_env.globals["asset"] = asset_link
    app.register_blueprint(blueprint)


def asset_link(name: str) -> str:
    return link("assets.file", fingerprint=current_app.extensions["assets"].fingerprint, name=name)


@blueprint.get("/static/<fingerprint>/<path:name>")
def file(fingerprint: str, name: str) -> Response:
    assets: Assets = current_app.extensions["assets"]
    if name not in assets.files:
        abort(404)
    response = Response(assets.files[name], content_type=CONTENT_TYPES[Path(name).suffix])
    if not name.endswith(".png"):
        response.headers["Vary"] = "Accept-Encoding"
        if encoding := accepted_encoding(request):
            response.set_data(assets.compressed(name, encoding))
            response.content_encoding = encoding
    # A page from before an upgrade still gets its files, but they aren't cached under its name.
    current = fingerprint == assets.fingerprint
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-store"
    return response
