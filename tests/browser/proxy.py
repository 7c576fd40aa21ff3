"""A proxy on loopback that delays requests and breaks them on demand."""

import threading
import time
from base64 import b64encode
from collections import deque
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import SHUT_RDWR

from tests.servers import LOOPBACK

BAD_GATEWAY = b"<html><body><h1>502 Bad Gateway</h1></body></html>"


class Proxy(ThreadingHTTPServer):
    """Each POST takes the next of `faults`, if any; `outage` is a fault for every request.

    "drop" never reaches the game, "lose" loses its answer, "cut" delivers the answer's headers
    alone, and "hang" never answers. A status is the proxy's own page: "302" and "401" are a sign-in
    proxy's. "garble" makes the game answer 400, and "crash" stands for its 500.
    """

    request_queue_size = 64

    def __init__(self, upstream_port, round_trip_ms=0, port=0):
        super().__init__((LOOPBACK, port), _Handler)
        self.upstream_port, self.round_trip_ms = upstream_port, round_trip_ms
        self.url = f"http://{LOOPBACK}:{self.server_port}"
        self.faults = deque()
        self.outage = None
        self.outage_path = ""  # The outage is only for paths that end so.
        self.intercepts = False  # As nginx does with `proxy_intercept_errors on`.
        self.password = None  # As "name:password", for Basic auth.
        self.decorates = False  # It adds a comment and a script to all HTML.
        self.block_cookies = False
        self.accept_encoding = None
        self.gate = threading.Event()  # Cleared, it holds every POST.
        self.gate.set()
        self.posts = []
        self.given_up = []  # The paths of hanging requests that the browser has closed.
        self.bytes_by_path = {}
        self._connections = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(SHUT_RDWR)

    def verify_request(self, request, _):
        self._connections.append(request)
        return True

    def handle_error(self, *_):
        """Browsers hang up whenever they like."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        self._relay(None, self._outage())

    def do_POST(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        proxy.posts.append((self.path, body.decode()))
        proxy.gate.wait()
        self._relay(body, self._outage() or (proxy.faults.popleft() if proxy.faults else None))

    def _outage(self):
        proxy = self.server
        wanted = proxy.password and f"Basic {b64encode(proxy.password.encode()).decode()}"
        if wanted and self.headers["Authorization"] != wanted:
            return "401"
        return proxy.outage if self.path.endswith(proxy.outage_path) else None

    def _relay(self, body, fault):
        proxy = self.server
        if fault in ("garble", "crash"):
            body += b"&turn=twice"
        self.close_connection = fault is not None
        time.sleep(proxy.round_trip_ms / 2000)
        if fault == "hang":
            self.rfile.read(1)
            proxy.given_up.append(self.path)
        if fault in ("drop", "hang"):
            return
        is_status = fault and fault.isdigit()
        status, headers, content = self._own_page(int(fault)) if is_status else self._ask(body)
        if fault == "crash":
            status = 500
        if proxy.intercepts and status >= 400:
            status, headers, content = self._own_page(status)
        time.sleep(proxy.round_trip_ms / 2000)
        if fault == "lose":
            return
        lines = [f"HTTP/1.1 {status} -", *(f"{name}: {value}" for name, value in headers), "", ""]
        answer = "\r\n".join(lines).encode() + (b"" if fault == "cut" else content)
        proxy.bytes_by_path[self.path] = len(answer)
        self.wfile.write(answer)

    def _ask(self, body):
        proxy, headers = self.server, dict(self.headers)
        if proxy.block_cookies:
            headers.pop("Cookie", None)
        if proxy.accept_encoding:
            headers["Accept-Encoding"] = proxy.accept_encoding
        if proxy.decorates:
            del headers["Accept-Encoding"]
        headers.pop("Content-Length", None)
        upstream = HTTPConnection(LOOPBACK, proxy.upstream_port)
        try:
            upstream.request(self.command, self.path, body, headers)
            answer = upstream.getresponse()
            content, told = answer.read(), answer.getheaders()
            if proxy.decorates and content and "html" in answer.headers["Content-Type"]:
                content = b"<!-- Proxy -->" + content + b'<script type="text/plain">1</script>'
                told = [each for each in told if each[0] != "content-length"]
                told.append(("Content-Length", len(content)))
            return answer.status, told, content
        except (OSError, HTTPException):
            return self._own_page(502)
        finally:
            upstream.close()

    def _own_page(self, status):
        self.close_connection = True
        headers = [("Content-Length", len(BAD_GATEWAY)), ("Connection", "close")]
        if status == 302:  # Another origin, which stands for the sign-in page.
            headers += [("Location", f"http://{LOOPBACK}:{self.server.upstream_port}/healthz")]
        if status == 401 and self.server.password:
            headers += [("WWW-Authenticate", 'Basic realm="games"')]
        return status, [("Content-Type", "text/html"), *headers], BAD_GATEWAY
