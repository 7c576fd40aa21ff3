"""The headers on every answer."""

from flask import Response

from game.web.http.static_files import is_static

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'; "
    "object-src 'none'"
)

_FOR_PAGES = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": POLICY,
    # Stricter would make browsers send "Origin: null" with our own forms.
    "Referrer-Policy": "same-origin",
    "X-Frame-Options": "SAMEORIGIN",
}


def add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if not is_static(response):
        response.headers.extend(_FOR_PAGES)
    return response
