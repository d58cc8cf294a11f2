"""Many classes as two-class problems, and class weights."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.svm import SVC

from solver import RBF
from svmgui.document import classes, edits, features
from svmgui.document.document import Document, Strategy, plain_features
from svmgui.examples.catalogue import EXAMPLES
from svmgui.models import messages
from svmgui.models.analysis import Outcome, analyse
from svmgui.models.multiclass import MulticlassAnalysis, analyse_all

IRIS = EXAMPLES["iris-species"].document()


def test_wine_agrees_with_svc():
    X, y = load_wine(return_X_y=True)
    named = Document.empty(plain_features(13), classes=("0", "1", "2"), class_weights="balanced")
    wine = features.standardised(edits.add_to_classes(replace(named, C=0.3, kernel=RBF(0.1)), X, y))
    theirs = SVC(
        C=0.3,
        gamma=0.1,
        class_weight="balanced",
        decision_function_shape="ovo",
        tol=1e-7,
        max_iter=10**6,
    )
    theirs.fit(wine.points, y)
    optimum = analyse_all(wine).optimum
    assert optimum.scores == pytest.approx(theirs.decision_function(wine.points), abs=1e-5)
    assert optimum.support.tolist() == sorted(theirs.support_)


def test_an_edit_leaves_only_the_pairs_that_it_touches_to_be_solved():
    before = analyse_all(IRIS)
    after = MulticlassAnalysis.begin(edits.delete(IRIS, {0}), before)
    pending = [pair for pair, part in after.parts.items() if part.outcome is Outcome.PENDING]
    assert pending == [(0, 1), (0, 2)]
    assert all(after.parts[pair].start is before.parts[pair].start for pair in pending)
    kept = after.parts[1, 2].optimum
    assert kept.solution is before.parts[1, 2].optimum.solution
    assert kept.task.number(0) == 50, "the numbers are those of the edited document"


def test_the_pair_that_cannot_be_separated_is_named():
    hard = analyse_all(replace(IRIS, C=np.inf))
    assert messages.combined_trouble(hard)[1] == "No boundary separates versicolor from virginica."
    against_rest = analyse_all(replace(IRIS, C=np.inf, strategy=Strategy.OVR))
    assert messages.combined_trouble(against_rest)[1] == (
        "No boundary separates versicolor from the rest. Other problems with no answer: 1."
    )


@pytest.mark.parametrize("strategy", Strategy)
def test_empty_classes_take_no_part(strategy):
    three = classes.add(Document(strategy=strategy, C=1.0, class_weights="balanced"))
    assert analyse_all(three).outcome is Outcome.EMPTY
    one = edits.add_to_classes(three, (0, 0), 2)
    assert analyse_all(one).outcome is Outcome.ONE_CLASS
    assert analyse_all(edits.add_to_classes(one, (2, 0), 1)).optimum.predicted.tolist() == [2, 1]


def test_balanced_weights_stay_fractions():
    """One point against three, all paying: λ = C · 4/(2·1) and C · 4/(2·3), which just balance."""
    points = [(0, 0), (1, 0), (1, 1), (1, -1)]
    posed = edits.add(Document(C=0.1, class_weights="balanced"), points, [-1, 1, 1, 1])
    assert analyse(posed).optimum.lambdas.tolist() == [Fraction(1, 5), *[Fraction(1, 15)] * 3]


def test_removing_a_class_takes_its_points_and_its_weight():
    two = classes.remove(replace(IRIS, class_weights=(1.0, 2.0, 3.0)), 1)
    assert (two.classes, two.class_weights) == (("setosa", "virginica"), (1.0, 3.0))
    assert two.class_sizes.tolist() == [50, 50]
    assert classes.remove(classes.add(Document()), 2).same_as(Document())
