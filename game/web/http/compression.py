"""The one place where answers are compressed: with Brotli or gzip, whichever the browser takes."""

import gzip
from functools import lru_cache

import brotli
import zopfli.gzip
from flask import Flask, Response, request

from game.web.http.static_files import is_static

SHORTEST_WORTH_IT = 200
SHORTEST_WORTH_SPLITTING = 8000  # The search for blocks would take most of a first visit's time.


def compress_answer(app: Flask, response: Response) -> None:
    """For `request_finished`: saving the session, which can replace the answer, is over by then."""
    if request.method == "POST":
        return  # A board takes three packets as it is, and a fifth more work to compress.
    body = response.get_data()
    if len(body) < SHORTEST_WORTH_IT or response.mimetype == "image/png":
        return
    response.headers.add("Vary", "Accept-Encoding")
    if encoding := request.accept_encodings.best_match(("br", "gzip")):
        response.set_data((_smallest if is_static(response) else _quickest)(body, encoding))
        response.content_encoding = encoding


@lru_cache(maxsize=256)
def _smallest(body: bytes, encoding: str) -> bytes:
    if encoding == "br":
        return bytes(brotli.compress(body, quality=11, lgwin=16))
    return bytes(zopfli.gzip.compress(body, blocksplitting=len(body) > SHORTEST_WORTH_SPLITTING))


def _quickest(body: bytes, encoding: str) -> bytes:
    if encoding == "br":
        return bytes(brotli.compress(body, quality=5, lgwin=16))
    return gzip.compress(body, mtime=0)
