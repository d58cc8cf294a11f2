from dataclasses import replace
from fractions import Fraction

import numpy as np

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.examples.catalogue import EXAMPLES
from tests.student import labels_of

THREE = edits.add(Document(), [(0.1, 0), (1, 1), (2, 2)], [1, -1, 1])


def test_an_id_is_never_given_out_twice():
    document = edits.add(edits.delete(THREE, {2}), (5, 5), -1)
    assert document.ids.tolist() == [0, 1, 3]
    assert edits.add(edits.clear(document), (0, 0), 1).ids.tolist() == [4]


def test_edits_find_a_point_by_id_and_leave_the_old_document_alone():
    two = edits.delete(THREE, {0})
    assert edits.place(two, 2, (7, 8)).points.tolist() == [[1, 1], [7, 8]]
    assert labels_of(edits.flip(two, {1, 0})).tolist() == [1, 1]
    assert (two.points.tolist(), labels_of(two).tolist()) == ([[1, 1], [2, 2]], [-1, 1])


def test_shifting_adds_in_decimal():
    shifted = edits.shift(THREE, {0}, (Fraction("0.2"), Fraction(-1)))
    assert shifted.points.tolist() == [[0.3, -1], [1, 1], [2, 2]]


def test_a_shift_is_the_exact_sum_rounded_once():
    points = np.random.default_rng(0).normal(size=(200, 2)) * np.logspace(-30, 8, 200)[:, None]
    document, by = edits.add(Document(), points, np.ones(200)), Fraction("-0.30000000000000004")
    exact = [[float(Fraction(repr(v)) + by) for v in point] for point in points.tolist()]
    assert edits.shift(document, range(200), (by, by)).points.tolist() == exact


def test_a_deleted_point_takes_its_lambda_with_it():
    assert edits.delete(replace(THREE, lambdas={0: 1.0, 1: 2.0}), {1}).lambdas == {0: 1.0}


def test_clearing_forgets_the_names_but_not_the_settings():
    cleared = edits.clear(replace(EXAMPLES["iris"].document(), C=3.0))
    assert (len(cleared), cleared.features, cleared.credit, cleared.C) == (0, ("x1", "x2"), "", 3)
