"""Support vectors and θ as pictures, against scikit-learn's digits."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import load_digits

from solver import RBF
from svmgui.document import edits, features
from svmgui.lesson import images
from svmgui.lesson.blocks import Part
from tests.evaluation.peers import svc
from tests.files.test_own_formats import again
from tests.lesson.states import block, example, scene

DIGITS = load_digits()
X, Y = DIGITS.data[:200], DIGITS.target[:200]


def first_digits():
    document = example("digits")
    return edits.delete(document, set(document.ids[200:].tolist()))


@pytest.mark.parametrize("standardise", [False, True])
def test_the_pictures_are_true_with_pixels_dropped_and_after_saving(standardise):
    whole, used = example("digits-3-8"), [k for k in range(63) if k != 20]
    document = features.apply(whole, features.with_used(features.of(whole), used), standardise)
    here = scene(again(document).document, "overview")
    shown, own = images.of_model(here), np.isin(DIGITS.target, (3, 8))
    X, y = DIGITS.data[own], DIGITS.target[own]
    peer = svc(standardise).fit(X[:, used], y == 3)[-1]
    theta = np.array(shown["theta"], dtype=float).ravel()
    assert np.flatnonzero(np.isnan(theta)).tolist() == [20, 63]
    assert theta[used] == pytest.approx(100 * peer.coef_[0] / abs(peer.coef_).max(), abs=0.6)
    for digit, group in zip((3, 8), shown["groups"], strict=True):
        for picture in group:
            assert picture["id"] in peer.support_
            assert picture["class"] == str(y[picture["id"]]) == str(digit)
            ink = np.array(picture["ink"], dtype=float).ravel()[used]
            assert ink == pytest.approx(100 * X[picture["id"], used] / 16, abs=0.51)
    assert "does not use" in block(here, Part.LIVE).text


def test_theta_is_that_of_the_pair_in_focus():
    assert images.of_model(scene(first_digits(), "overview"))["theta"] is None
    shown = images.of_model(scene(first_digits(), "support-vectors", focus=(1, 7)))
    own = np.isin(Y, (1, 7))
    theta = svc().fit(X[own], Y[own] == 1)[-1].coef_.reshape(8, 8)
    assert np.array(shown["theta"]) == pytest.approx(100 * theta / abs(theta).max(), abs=0.6)
    assert [{Y[picture["id"]] for picture in group} for group in shown["groups"]] == [{1}, {7}]


@pytest.mark.parametrize(("tongue", "word"), [("en", "Under a kernel"), ("ko", "커널을 쓰면")])
def test_a_kernel_has_no_picture_of_theta(tongue, word):
    here = scene(replace(example("digits-3-8"), kernel=RBF(0.001)), "overview", tongue)
    assert word in block(here, Part.LIVE).text


def test_other_data_have_no_pictures():
    assert images.of_model(scene("30 features, soft", "overview")) is None
