"""Brotli or gzip, whichever the browser takes."""

import gzip

import brotli
from flask import Request


def accepted_encoding(request: Request) -> str | None:
    return request.accept_encodings.best_match(("br", "gzip"))


def compress(body: bytes, encoding: str, *, best: bool) -> bytes:
    if encoding == "br":
        return bytes(brotli.compress(body, quality=11 if best else 5, lgwin=16))
    return gzip.compress(body, compresslevel=9 if best else 6, mtime=0)
