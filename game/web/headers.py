"""What surrounds Flask: the base path, the proxy's word, and the headers on every answer."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from game.web.settings import Settings

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'; object-src 'none'"  # noqa: E501

_FOR_FILES = [("X-Content-Type-Options", "nosniff")]
_FOR_PAGES = [
    *_FOR_FILES,
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", POLICY),
    # Stricter would make browsers send "Origin: null" with our own forms.
    ("Referrer-Policy", "same-origin"),
    ("X-Frame-Options", "SAMEORIGIN"),
]


def surround(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    base = settings.base_path

    def surrounded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        # The proxy may or may not have taken the base path off.
        if base and (path == base or path.startswith(f"{base}/")):
            path = environ["PATH_INFO"] = path.removeprefix(base) or "/"
        environ["SCRIPT_NAME"] = base

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            is_file = path.startswith("/static/") and status.startswith("200")
            return start_response(status, headers + (_FOR_FILES if is_file else _FOR_PAGES), error)

        answer = app(environ, start)
        try:
            return [b"".join(answer)]  # Granian sends a list in one piece, which is faster.
        finally:
            if hasattr(answer, "close"):
                answer.close()

    return ProxyFix(surrounded, x_proto=1, x_host=1) if settings.trust_proxy else surrounded
