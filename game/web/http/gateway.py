"""What stands between the server and Flask: the base path, the proxy's word, and lenience."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from game.web.http.forms import URL_ENCODED
from game.web.settings import Settings


def gateway(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        _mount(environ, settings.base_path)
        _tidy(environ)
        answer = app(environ, start_response)
        try:
            return [b"".join(answer)]  # Granian sends a list in one piece.
        finally:
            if hasattr(answer, "close"):
                answer.close()

    return ProxyFix(call, x_proto=1, x_host=1) if settings.trust_proxy else call


def _mount(environ: WSGIEnvironment, base: str) -> None:
    """The proxy may or may not have taken the base path off."""
    path = environ.get("PATH_INFO", "")
    if base and (path == base or path.startswith(f"{base}/")):
        environ["PATH_INFO"] = path.removeprefix(base) or "/"
    environ["SCRIPT_NAME"] = base


def _tidy(environ: WSGIEnvironment) -> None:
    # A script may send its form without naming a type.
    environ["CONTENT_TYPE"] = environ.get("CONTENT_TYPE") or URL_ENCODED
    # Servers join repeated Cookie headers with commas, and another app's stray quotes could
    # swallow our cookies, which hold neither.
    if cookies := environ.get("HTTP_COOKIE"):
        environ["HTTP_COOKIE"] = cookies.replace(",", ";").replace('"', "")
