"""Reading a request's fields. Anything malformed is a 400 that says why."""

import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import TypeVar
from urllib.parse import parse_qs

from flask import Request, abort
from werkzeug.wsgi import get_content_length

LARGEST_BODY = 16 * 1024
NOT_A_FORM = "Send the fields as a form."

# Any text parses as a form, but JSON, XML and prose leave these in its field names.
_NOT_IN_A_NAME = re.compile(r'[\s"{<]')

Fields = Mapping[str, list[str]]
Value = TypeVar("Value")


def from_htmx(request: Request) -> bool:
    return bool(request.environ.get("HTTP_HX_REQUEST", "").lower() == "true")


def posted_fields(request: Request) -> Fields:
    body = _body(request)
    kind = request.environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if kind == "multipart/form-data":
        return _multipart_fields(request, body)
    if body and kind not in ("application/x-www-form-urlencoded", ""):
        abort(400, NOT_A_FORM)
    fields = parse_qs(body.decode(errors="replace"), keep_blank_values=True)
    if _NOT_IN_A_NAME.search("".join(fields)):
        abort(400, NOT_A_FORM)
    return fields


def _multipart_fields(request: Request, body: bytes) -> Fields:
    parser = request.make_form_data_parser()
    parser.silent = False  # Else a broken form would count as an empty one, without its `turn`.
    try:
        form = parser.parse(BytesIO(body), request.mimetype, len(body), request.mimetype_params)[1]
    except ValueError:
        abort(400, "That multipart form is incomplete or has no boundary.")
    return form.to_dict(flat=False)


def _body(request: Request) -> bytes:
    announced = get_content_length(request.environ)
    if (announced or 0) > LARGEST_BODY:
        abort(413)
    # One read, if it can be: each hands the interpreter to another thread.
    body: bytes = request.input_stream.read(announced) if announced else request.get_data()
    if len(body) > LARGEST_BODY:
        abort(413)
    if announced and len(body) != announced:
        abort(400, "The request was cut off before its end.")
    return body


def one(fields: Fields, name: str) -> str:
    """The field's text, or "" if it is absent."""
    texts = fields.get(name) or [""]
    if len(texts) > 1:
        abort(400, f"Send {name} only once.")
    return texts[0]


def one_of(fields: Fields, name: str, allowed: Mapping[str, Value], default: Value) -> Value:
    text = one(fields, name)
    return each_of([text], name, allowed)[0] if text else default


def each_of(texts: list[str], name: str, allowed: Mapping[str, Value]) -> tuple[Value, ...]:
    try:
        return tuple([allowed[text] for text in texts])
    except KeyError:
        abort(400, f"{name} must be one of: {', '.join(allowed)}.")


def by_text(values: Iterable[Value]) -> dict[str, Value]:
    return {str(value): value for value in values}
