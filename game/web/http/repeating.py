"""Answering a request afresh, when another changed its game before it could save."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request

MOST_TRIES = 8

_BODY_TO_REPEAT = "hyper2048.repeat"


def ask_to_repeat(request: Request) -> None:
    """This try's answer goes out only if it was the last."""
    request.environ[_BODY_TO_REPEAT] = request.get_data() if request.method == "POST" else b""


def repeating(app: WSGIApplication) -> WSGIApplication:
    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started: list[Any] = []
        for _ in range(MOST_TRIES):
            attempt = dict(environ)
            answer = app(attempt, lambda *arguments: started.append(arguments))  # type: ignore
            if _BODY_TO_REPEAT not in attempt:
                break
            environ["wsgi.input"] = BytesIO(attempt[_BODY_TO_REPEAT])
        start_response(*started[-1])
        return answer

    return call
