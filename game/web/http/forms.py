"""Reading a request's fields. Anything malformed is a 400 that says why."""

import re
from collections.abc import Iterable, Mapping
from typing import NoReturn, TypeAlias, TypeVar

from flask import Request, abort, request
from werkzeug.datastructures import CombinedMultiDict, MultiDict
from werkzeug.formparser import FormDataParser

from game.web.hosting.limits import LARGEST_BODY
from game.web.http.language import N_, _

URL_ENCODED = "application/x-www-form-urlencoded"
NOT_A_FORM = N_("Send the fields as a form.")
CUT_OFF = N_("The request was cut off before its end.")

# Any text parses as a form, but JSON, XML and prose leave these in its field names.
_NOT_IN_A_NAME = re.compile(r'[\s"{<]')

Fields: TypeAlias = "MultiDict[str, str]"
Value = TypeVar("Value")

YES_OR_NO = {"yes": True, "no": False}


class StrictRequest(Request):
    def make_form_data_parser(self) -> FormDataParser:
        parser = super().make_form_data_parser()
        parser.silent = False  # Otherwise a broken form would count as an empty one.
        return parser


def from_htmx() -> bool:
    return request.headers.get("HX-Request", "").lower() == "true"


def whole_form() -> Fields:
    """Return `request.form`, after checking that the body is a whole form within the limit."""
    announced = request.content_length or 0
    # Reading stops at this length. One byte more shows that a body with no length is too large.
    request.max_content_length = announced or LARGEST_BODY + 1
    if announced > LARGEST_BODY or len(body := request.get_data()) > LARGEST_BODY:
        abort(413)
    if len(body) < announced:
        abort(400, _(CUT_OFF))
    kind = request.mimetype
    if body and kind not in (URL_ENCODED, "multipart/form-data"):
        abort(400, _(NOT_A_FORM))
    try:
        form = request.form
    except ValueError:
        abort(400, _("That form is incomplete or malformed."))
    if kind == URL_ENCODED and _NOT_IN_A_NAME.search("".join(form)):
        abort(400, _(NOT_A_FORM))
    return form


def form_and_query() -> Fields:
    """Return the form's fields and the query's, as in `hx-post="/magic/freeze?cell=5"`."""
    return CombinedMultiDict([whole_form(), request.args])


def one(fields: Fields, name: str) -> str:
    """The field's text, or "" if it is absent."""
    texts = fields.getlist(name) or [""]
    if len(texts) > 1:
        abort(400, _("Send {field} only once.", field=name))
    return texts[0]


def one_of(fields: Fields, name: str, allowed: Mapping[str, Value], default: Value) -> Value:
    return each_of(fields, name, allowed)[0] if one(fields, name) else default


def required(fields: Fields, name: str, allowed: Mapping[str, Value]) -> Value:
    return each_of(fields, name, allowed)[0] if one(fields, name) else refuse_choice(name, allowed)


def is_yes(fields: Fields, name: str) -> bool:
    return one_of(fields, name, YES_OR_NO, False)


def each_of(fields: Fields, name: str, allowed: Mapping[str, Value]) -> tuple[Value, ...]:
    try:
        return tuple(allowed[text] for text in fields.getlist(name))
    except KeyError:
        refuse_choice(name, allowed)


def refuse_choice(name: str, allowed: Iterable[str]) -> NoReturn:
    abort(400, _("{field} must be one of: {values}.", field=name, values=", ".join(allowed)))


def by_text(values: Iterable[Value]) -> dict[str, Value]:
    return {str(value): value for value in values}
