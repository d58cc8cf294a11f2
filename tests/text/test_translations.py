"""Each catalogue against the strings in the source, which is parsed and never imported."""

import ast
from collections import Counter
from string import Formatter

import polib
import pytest

from tests.paths import ROOT


def marked(source):
    """The literals given to `tr` or `tr_noop`. Any other argument is marked where it is defined."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                func=ast.Name(id="tr" | "tr_noop") | ast.Attribute(attr="tr" | "tr_noop"),
                args=[first, *_],
            ):
                yield from literals(first)


def literals(node):
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp():
            yield from literals(node.body)
            yield from literals(node.orelse)
        case ast.JoinedStr() | ast.BinOp():
            pytest.fail(f"no catalogue can hold {ast.unparse(node)}; use placeholders")


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


@pytest.fixture(scope="module")
def strings():
    return {text for path in (ROOT / "svmgui").rglob("*.py") for text in marked(path.read_bytes())}


@pytest.fixture(scope="module", params=["ko"])
def catalogue(request):
    files = (ROOT / "resources" / "locale" / request.param).glob("*.po")
    return [entry for file in files for entry in polib.pofile(str(file))]


def test_the_search_finds_every_form_of_call():
    source = 'tr("a {n}", n=tr_noop("b")); language.tr("c" if x else "d"); tr(name); print("e")'
    assert sorted(marked(source)) == ["a {n}", "b", "c", "d"]


def test_none_is_missing(strings, catalogue):
    assert sorted(strings - {entry.msgid for entry in catalogue}) == []


def test_none_is_unused(strings, catalogue):
    assert sorted({entry.msgid for entry in catalogue} - strings) == []


def test_none_is_empty_or_ignored(catalogue):
    """The app skips fuzzy and obsolete entries, as it does empty ones."""
    assert [e.msgid for e in catalogue if not (e.translated() and e.msgstr.strip())] == []


def test_none_is_given_twice(catalogue):
    assert [text for text, n in Counter(e.msgid for e in catalogue).items() if n > 1] == []


def test_placeholders_agree(catalogue):
    assert [e.msgid for e in catalogue if placeholders(e.msgid) != placeholders(e.msgstr)] == []
