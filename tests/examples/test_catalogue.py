"""The Examples menu, against the published answers."""

import json

import numpy as np
import pytest
from sklearn import datasets

from svmgui.examples.catalogue import EXAMPLES, TEXTBOOKS
from svmgui.models import messages
from svmgui.text import language
from tests.paths import ROOT
from tests.student import COLUMNS

BOOKS = json.loads((ROOT / "tests" / "cases" / "textbook.json").read_text("utf-8"))


def test_each_textbook_example_shows_its_books_answer(launch):
    student = launch(step="dual")
    offered = [example for example in EXAMPLES.values() if example.group == TEXTBOOKS]
    for example, book in zip(offered, BOOKS, strict=True):
        student.choose(example.title())
        assert student.places == [tuple(place) for place in book["points"]]
        assert f"={book['fractions']['objective']}" in student.reads()
        if book["expect"]["lambdas"]:
            assert student.column(COLUMNS.multiplier) == book["fractions"]["lambdas"]
        assert len(student.context().rows) == len(book["points"]), "all are in view"


def test_iris(launch):
    student = launch()
    student.choose("Petals: setosa and versicolor")
    assert "f(x) = (22/17)x₁ + (14/17)x₂ − 322/85" in student.summary
    assert "Anderson" in student.store.document.credit
    student.choose("Petals: versicolor and virginica")
    assert "(4.8, 1.8) carries both labels" in student.summary
    student.keys("Ctrl+Z", "Ctrl+Z")
    assert "f(x) = −x₁ + 2x₂ − 2" in student.summary


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("iris-all", datasets.load_iris),
        ("wine", datasets.load_wine),
        ("breast-cancer", datasets.load_breast_cancer),
        ("digits", datasets.load_digits),
    ],
)
def test_the_real_data_are_those_that_scikit_learn_ships(name, load):
    document, (X, y) = EXAMPLES[name].document(), load(return_X_y=True)
    assert np.array_equal(document.raw_points, X)
    assert np.array_equal(document.class_index, y)
    assert document.credit
    assert bool(document.scaling) == (name in ("wine", "breast-cancer"))


@pytest.mark.parametrize(("name", "kept"), [("wine", ["OD280/OD315"]), ("breast-cancer", [])])
def test_the_measured_features_have_korean_names(name, kept):
    with language.using("ko", "theta"):
        names = messages.raw_feature_names(EXAMPLES[name].document())
    assert [word for word in names if word.isascii()] == kept
    assert len(set(names)) == len(names)
