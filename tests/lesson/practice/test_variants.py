"""Variants of an instructor's problem, and the levels whose problems are alike."""

import math
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from sklearn.svm import SVC

from solver import RBF, Polynomial
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.examples.catalogue import EXAMPLES
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.lesson.practice import own_scene, values
from svmgui.lesson.practice.answers import Answers, Question, mark
from svmgui.lesson.practice.generate import SHAPES, alike
from svmgui.lesson.practice.variants import variants
from svmgui.models.task import BinaryTask


def scene(points, labels, **settings):
    features = tuple(f"x{k + 1}" for k in range(len(points[0])))
    return edits.add(Document.empty(features, **settings), points, labels)


BENT = [(1, 2), (-1, 0), (2, -1), (0, 1), (1, 0)], [1, -1, 1, -1, -1]
SCENES = {
    "hard": EXAMPLES["seven-points"].document(),
    "three features": EXAMPLES["three-features"].document(),
    "a line": scene([(0,), (1,), (3,), (5,)], [-1, -1, 1, 1]),
    "weighted": scene(*BENT, C=0.5, class_weights=(3.0, 1.0)),
    "θ₀ has a range": scene([(0, 0), (1, 2)], [1, -1], C=0.1),
    "poly": scene(*BENT, kernel=Polynomial(2, 1, 1)),
    "rbf": scene(*BENT, kernel=RBF(0.5), C=2.0),
    "map": scene(*BENT, kernel=TypedMap("x1, x2^2, sqrt(2)*x1*x2")),
    "formula": scene(*BENT, kernel=TypedKernel("x1*z1 + 4*x2*z2")),
}


def made(document, count, seed=0):
    return list(variants(own_scene.exercise(BinaryTask(document)), count, seed))


def table(problem):
    return tuple(zip(problem.points, problem.labels, strict=True))


def typed(texts):
    """As a marker would copy them from the key: the exact form, if it gives one."""
    return [text.removeprefix("≈ ").split(" ≈")[0] for text in texts]


@pytest.mark.parametrize("name", SCENES)
def test_every_key_passes_the_marker_and_agrees_with_libsvm(name):
    original, problems = own_scene.exercise(BinaryTask(SCENES[name])), made(SCENES[name], 12)
    assert len(set(map(table, problems))) == 12
    for problem in problems:
        key = {column: typed(texts) for column, texts in values.answers(problem).items()}
        lambdas = dict(zip(key["support"], key["lambdas"], strict=True))
        given = {
            Question.LINE: [*key["theta"], key["theta0"][0]],
            Question.WIDTH: key["width"],
            Question.LAMBDAS: [lambdas.get(str(n + 1), "0") for n in range(len(problem.points))],
            Question.PREDICTION: [key["score"][0], key["label"][0]],
        }
        marks = mark(problem, Answers([int(n) - 1 for n in key["support"]], given))
        assert [m.right for m in marks.values()] == [True] * 5

        document = problem.document
        weights = dict(zip((1, -1), map(float, document.weights), strict=True))
        peer = SVC(C=min(document.C, 1e6), kernel=document.kernel.matrix, tol=1e-9)
        peer.set_params(class_weight=weights).fit(document.points.copy(), problem.labels)
        scores = peer.decision_function(np.array([*problem.points, document.query]))
        margins = [float(m * y) for m, y in zip(problem.margins, problem.labels, strict=True)]
        assert [*margins, float(problem.score)] == pytest.approx(scores, abs=1e-4)

        for same in (lambda p: sorted(p.margins), lambda p: [p.norm_squared, abs(p.score)]):
            assert list(map(float, same(problem))) == pytest.approx(
                list(map(float, same(original)))
            )


def test_a_polynomial_kernel_is_never_shifted_and_a_linear_one_is():
    def norms(name):
        return {tuple(sorted(math.hypot(*x) for x in p.points)) for p in made(SCENES[name], 20)}

    assert len(norms("poly")) == 1
    assert len(norms("weighted")) > 1


def test_renumbering_alone_comes_last():
    sets = [frozenset(table(problem)) for problem in made(SCENES["poly"], 20)]
    assert len(set(sets[:16])) == len(set(sets)) == 16  # 8 symmetries of a square × 2 labellings


def test_the_variants_run_out():
    pair = scene([(1,), (2,)], [1, -1], kernel=Polynomial(2, 1, 1))
    assert len(made(pair, 80)) == 2 * 2 * 2  # reflected or not, two labellings, two orders


def test_the_seed_picks_the_variants():
    first, again, other = (list(map(table, made(SCENES["hard"], 3, seed))) for seed in (1, 1, 2))
    assert first == again != other


def test_a_coordinate_that_would_be_printed_rounded_is_refused():
    with pytest.raises(own_scene.Unsuitable, match=r"3\.14159"):
        made(replace(SCENES["hard"], query=(math.pi, 0.0)), 2)


@pytest.mark.parametrize(
    ("level", "expected"),
    [("1", (5, 2, False, True)), ("2", (6, 3, False, True)), ("3", (6, 4, True, True)),
     ("kernel", (5, 2, False, False))],
)  # fmt: skip
def test_a_level_has_one_kind_size_and_number_of_support_vectors(level, expected):
    problems = [p for first in (1, 99_998) for p in islice(alike(SHAPES[level], first), 5)]
    shapes = {(len(p.points), len(p.support), p.document.soft, p.document.linear) for p in problems}
    assert shapes == {expected}
