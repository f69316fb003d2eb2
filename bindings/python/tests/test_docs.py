"""The manual's examples run, and the docstrings are all there."""

import ast
import doctest
import inspect
import re
from pathlib import Path

import pytest
from support import ROOT

import thinker


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    assert {language for language, _ in blocks} == {"pycon", "python"}
    session = "\n".join(code for language, code in blocks if language == "pycon")
    examples = doctest.DocTestParser().get_doctest(session, {}, "python.md", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
    for language, code in blocks:
        if language == "python":
            exec(code, {})


def test_the_examples_in_docstrings():
    result = doctest.testmod(thinker)
    assert result.failed == 0
    assert result.attempted >= 9


@pytest.mark.parametrize("name", [name for name in thinker.__all__ if not name.isupper()])
def test_everything_public_has_a_docstring(name):
    public = getattr(thinker, name)
    members = vars(public) if inspect.isclass(public) else {}
    methods = [
        member
        for key, member in members.items()
        if not key.startswith("_")
        and (inspect.isroutine(member) or inspect.isdatadescriptor(member))
    ]
    assert all(inspect.getdoc(each) for each in [public, *methods])


def test_the_stub_repeats_the_docstrings():
    def pairs(nodes, owner):
        for node in nodes:
            if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.name.startswith("_"):
                is_setter = "setter" in "".join(map(ast.unparse, node.decorator_list))
                if hasattr(owner, node.name) and not is_setter:
                    yield node, getattr(owner, node.name)
                    yield from pairs(node.body, getattr(owner, node.name))

    stub = Path(thinker.__file__).with_name("_native.pyi").read_text(encoding="utf-8")
    found = list(pairs(ast.parse(stub).body, thinker))
    assert len(found) > 70
    for node, compiled in found:
        assert ast.get_docstring(node) == inspect.getdoc(compiled)
