import numpy as np
import pytest
from sklearn.preprocessing import StandardScaler

from svmgui.document import edits, features
from svmgui.document.document import Document

RAW = np.random.default_rng(3).normal([5, 0, 1e6, -2], [2, 1e-9, 1, 40], (30, 4))
RAW[:2, 0] = 1e-20, 2e-20  # which standardise to the same float
WHOLE = edits.add(Document.empty(tuple("abcd")), RAW, [1, -1] * 15)


def using(document, *positions, standardise=False):
    chosen = features.with_used(features.of(document), positions)
    return features.apply(document, chosen, standardise)


def test_any_series_of_choices_keeps_every_value_to_the_last_bit():
    dice, document = np.random.default_rng(0), WHOLE
    for _ in range(40):
        used = sorted(dice.permutation(4)[: dice.integers(1, 5)].tolist())
        standardise = bool(dice.integers(2))
        document = using(document, *used, standardise=standardise)
        assert document.raw_features == tuple("abcd"[k] for k in used)
        assert document.raw_points.tolist() == RAW[:, used].tolist()
        if standardise:
            assert document.points == pytest.approx(StandardScaler().fit_transform(RAW[:, used]))
        else:
            assert document.points.tolist() == RAW[:, used].tolist()


def test_edits_made_while_standardised_come_back_in_the_raw_units():
    document = edits.delete(using(WHOLE, 0, 3, standardise=True), {5})
    document = edits.place(edits.add(document, [(0, 0)], [1]), 2, (1.0, document.points[2, 1]))
    points, raw = using(document, 0, 3).points, np.delete(RAW, 5, axis=0)[:, [0, 3]]
    assert points[-1] == pytest.approx(RAW.mean(axis=0)[[0, 3]])
    assert points[2, 0] == pytest.approx(RAW[:, 0].mean() + RAW[:, 0].std())
    assert np.argwhere(points[:-1] != raw).tolist() == [[2, 0]]


def test_a_point_added_since_gets_no_invented_value():
    document = edits.add(using(WHOLE, 0, 1), [(1, 2)], [1])
    chosen = features.with_used(features.of(document), {0, 2})
    assert np.flatnonzero(features.incomplete(chosen)).tolist() == [30]
    assert features.apply(document, chosen, False).points.tolist() == RAW[:, [0, 2]].tolist()
    assert len(using(document, 1)) == 31


def test_choosing_what_is_already_chosen_changes_nothing():
    document = edits.delete(using(WHOLE, 1, 2, standardise=True), {0})
    assert using(document, 1, 2, standardise=True).same_as(document)


def test_a_new_feature_never_takes_the_name_of_another():
    document = Document.empty(("x3", "b"))
    assert [f.name for f in features.with_new(features.of(document))] == ["x3", "b", "x4"]
