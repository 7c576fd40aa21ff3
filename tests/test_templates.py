"""Templates stay readable and escaped."""

import re

import pytest
from jinja2 import Environment, nodes

from tests.servers import ROOT

TEMPLATES = {
    str(path.relative_to(ROOT)): path.read_text("utf-8")
    for path in ROOT.glob("templates/**/*.html")
}


def parts(text, kind):
    return list(Environment().parse(text).find_all(kind))


MACROS = {macro.name for text in TEMPLATES.values() for macro in parts(text, nodes.Macro)}


@pytest.mark.parametrize("name", sorted(TEMPLATES))
def test_a_template_is_narrow_escaped_and_names_its_arguments(name):
    text = TEMPLATES[name]
    assert max(map(len, text.splitlines())) <= 120
    assert not parts(text, nodes.ScopedEvalContextModifier), "autoescape is changed"
    assert "safe" not in [each.name for each in parts(text, nodes.Filter)]
    for call in parts(text, nodes.Call):
        called = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
        assert called not in MACROS or not call.args, f"line {call.lineno}"


def test_every_form_that_posts_has_the_token():
    forms = [form for text in TEMPLATES.values() for form in text.split("<form")[1:]]
    posting = [form for form in forms if re.match(r'[^<]*method="(post|\{\{)', form)]
    assert posting
    assert [form[:80] for form in posting if "token_field()" not in form.split("</form>")[0]] == []
