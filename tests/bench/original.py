"""Serves the original 2048, from the folder `PEER`, gzipped and over HTTP/1.1."""

import gzip
import json
import mimetypes
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.servers import LOOPBACK

TILES = ".tile-container"


@contextmanager
def serving(folder):
    """Yields its address."""
    files = {
        f"/{path.relative_to(folder)}": gzip.compress(path.read_bytes())
        for path in Path(folder).rglob("*.*")
        if path.is_file()
    }

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def log_message(self, *_):
            pass

        def do_GET(self):
            path = "/index.html" if self.path == "/" else self.path
            body = files.get(path, gzip.compress(b""))
            self.send_response(200 if path in files else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0])
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(body))
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer((LOOPBACK, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}"
        server.shutdown()


def saving(position):
    """A script that has it start from this board."""
    cells = [
        [
            {"position": {"x": x, "y": y}, "value": tile} if (tile := column[y]) else None
            for y in range(4)
        ]
        for x, column in enumerate(position.board[x::4] for x in range(4))
    ]
    game = {"grid": {"size": 4, "cells": cells}, "score": position.score.total}
    return f"localStorage.gameState = {json.dumps(json.dumps(game))}"
