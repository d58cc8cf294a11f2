"""The glossary, and that no step uses a term before the step that explains it."""

import re
from functools import cache

import pytest

from svmgui.lesson import glossary
from svmgui.lesson.blocks import Part
from svmgui.lesson.course import STEPS
from svmgui.paths import RESOURCES
from svmgui.text import language
from svmgui.view.view import Flag
from tests.lesson.states import block, scene

ORDER = list(STEPS)
LECTURE = ORDER[1 : ORDER.index("prediction") + 1]  # the overview is a look ahead at all of it
# Where the lecture names something to come, on purpose. The overview has shown support vectors.
AHEAD = {
    "separability": {"soft-margin", "kernel"},  # the two ways on, when the hulls meet
    "kkt": {"support-vector"},
    "support-vectors": {"hard-margin", "soft-margin"},
}


def is_ahead(term, step):
    return ORDER.index(term.step) > ORDER.index(step)


@cache
def blocks(step, tongue, state):
    with language.using(tongue, "theta"):
        here = scene(state, step, tongue, unfolded=99, flags=frozenset({Flag.ANSWER}))
        return [block(here, part) for part in Part]


def linked(shown, tongue):
    return {glossary.terms(tongue)[link.partition(":")[2]] for link in shown.terms}


def written(shown, tongue):
    """Lines are called A, B and C, so a capital is taken for a symbol only in a formula's link."""
    found = glossary.mentions(shown.text, tongue)
    return {term for term, at in found if shown.text[at.start : at.stop] not in ("C", "f(x)")}


@pytest.mark.parametrize("tongue", language.LANGUAGES)
@pytest.mark.parametrize("step", STEPS)
def test_a_term_comes_before_its_step_only_as_a_link(step, tongue):
    for shown in blocks(step, tongue, "seven points"):
        unlinked = written(shown, tongue) - linked(shown, tongue)
        assert [term.id for term in unlinked if is_ahead(term, step)] == []


@pytest.mark.parametrize("tongue", language.LANGUAGES)
@pytest.mark.parametrize("step", LECTURE)
def test_the_lecture_does_not_lean_on_links(step, tongue):
    used = {
        term for shown in blocks(step, tongue, "seven points") for term in linked(shown, tongue)
    }
    assert {term.id for term in used if is_ahead(term, step)} == AHEAD.get(step, set())


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_a_soft_margin_and_a_kernel_bring_their_symbols_as_links(tongue):
    early = {link for shown in blocks("primal", tongue, "RBF, soft") for link in shown.terms}
    assert {"symbol:slack", "symbol:soft-margin", "symbol:feature-map"} <= early


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_each_term_is_in_the_step_that_it_leads_to(tongue):
    terms = glossary.terms(tongue).values()
    places = [ORDER.index(term.step) for term in terms]
    assert places == sorted(places)

    def is_there(term):
        state = "500 features" if term.id == "hyperplane" else "seven points"
        pages = blocks(term.step, tongue, state)
        return any(f"term:{term.id}" in shown.terms for shown in pages)

    assert [term.id for term in terms if not is_there(term)] == []


def test_the_longest_name_wins_and_a_symbol_stands_alone():
    def found(text, tongue):
        return [term.id for term, _ in glossary.mentions(text, tongue)]

    assert found("Soft margins, a margin, marginal", "en") == ["soft-margin", "margin"]
    assert found("Class 1: λ = C", "en") == ["multiplier", "soft-margin"]
    assert found("비활성이고 소프트 마진에서는", "ko") == ["inactive", "soft-margin"]
    language.set_language("en", "w")
    assert found("α, and w but not we", "en") == ["multiplier", "normal-vector"]


def test_a_point_is_bold_and_a_coordinate_is_not():
    """A plain x with a point's index, or as the argument of f, φ or K, is a point."""
    plain_point = re.compile(r"(?<![\w(])x(_[iks]\b|_#\w+\.n|\^[+-])|\b(f|phi|K|lifted)\(x[_,)]")
    # With one feature, the kernel's example is written for plain numbers.
    allowed = "phi(x) = (1, thin sqrt(2) x"
    files = sorted((RESOURCES / "lessons").rglob("*.typ"))
    lines = ((file.name, line) for file in files for line in file.read_text("utf-8").splitlines())
    formulas = ((name, f) for name, line in lines for f in line.split("$")[1::2])
    assert [(n, f) for n, f in formulas if plain_point.search(f) and allowed not in f] == []
