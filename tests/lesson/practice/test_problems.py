"""Hundreds of problems against scikit-learn and a proof in fractions, and the marker on each."""

import math
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC

from svmgui.lesson.practice.answers import Answers, Question, mark
from svmgui.lesson.practice.generate import MOST_POINTS, exercise
from svmgui.lesson.practice.marking import Diagnosis

KINDS = {
    "pair": (1, range(1, 81)),
    "triple": (2, range(1, 61)),
    "soft": (3, range(1, 60, 2)),
    "kernel": (3, range(2, 61, 2)),
}


class Key:
    """Everything that follows from a problem's λ and θ₀, worked out afresh."""

    def __init__(self, problem):
        self.problem, self.C, self.linear = problem, problem.document.C, problem.document.linear
        self.X, self.y = problem.document.points.astype(int).tolist(), problem.labels
        self.rows = range(len(self.y))
        self.lambdas, self.theta0 = list(problem.lambdas), problem.best.theta0
        self.support = [i for i in self.rows if self.lambdas[i]]
        self.margins = [self.y[i] * self.f(self.X[i]) for i in self.rows]
        self.score = self.f([int(v) for v in problem.document.query])
        self.square = sum(self.lambdas[i] * self.y[i] * self.f(self.X[i]) for i in self.rows)

    def terms(self, x):
        return x if self.linear else [x[0] ** 2, x[0] * x[1], x[1] ** 2]

    def K(self, x, z):
        return (x[0] * z[0] + x[1] * z[1]) ** (1 if self.linear else 2)

    def f(self, x):
        votes = (self.lambdas[i] * self.y[i] * self.K(self.X[i], x) for i in self.rows)
        return sum(votes) + self.theta0

    def line(self, times=1, shift=0):
        signed = np.array(self.lambdas) * self.y
        texts = [str(times * v) for v in signed @ np.array([self.terms(x) for x in self.X])]
        if not self.linear:
            texts[1] = f"({texts[1]})√2"
        return [*texts, str(times * self.theta0 + shift)]

    def mark(self, question, *texts):
        return mark(self.problem, Answers(typed={question: list(map(str, texts))}))[question]

    def pick(self, rows):
        return mark(self.problem, Answers(rows))[Question.SUPPORT]

    def with_lambda(self, row, value):
        return self.mark(
            Question.LAMBDAS, *(value if i == row else self.lambdas[i] for i in self.rows)
        )


@pytest.fixture(scope="module", params=KINDS)
def keys(request):
    level, numbers = KINDS[request.param]
    return [Key(exercise(level, number)) for number in numbers]


def test_every_key_satisfies_the_kkt_conditions_exactly(keys):
    for key in keys:
        assert np.dot(key.lambdas, key.y) == 0
        for weight, margin in zip(key.lambdas, key.margins, strict=True):
            assert 0 <= weight <= key.C
            assert margin <= 1 or weight == 0
            assert margin >= 1 or weight == key.C


def test_scikit_learn_finds_the_same_classifier(keys):
    for key in keys:
        kernel = {"kernel": "poly", "degree": 1 if key.linear else 2, "gamma": 1, "coef0": 0}
        peer = SVC(C=min(key.C, 1e3), tol=1e-9, **kernel).fit(key.X, key.y)
        scores = peer.decision_function([*key.X, key.problem.document.query])
        expected = [*np.multiply(key.margins, key.y), key.score]
        assert scores == pytest.approx(np.array(expected, dtype=float), abs=1e-4)


def test_every_problem_is_small_and_is_as_its_statement_says(keys):
    for key in keys:
        problem, touching = key.problem, key.margins.count(1)
        places = {*problem.points, problem.document.query}
        assert len(places) == len(key.X) + 1 <= MOST_POINTS + 1
        assert {v for x in places for v in x} <= set(problem.grid)
        assert all(v.denominator <= 10 for v in [*key.lambdas, key.theta0])
        assert key.score != 0
        assert sum(margin < 1 for margin in key.margins) == math.isfinite(key.C)
        assert touching == 2 if problem.level == 1 or not key.linear else touching >= 3
    assert len({str(key.X) for key in keys}) == len(keys)


def test_the_first_hint_leads_to_the_answer(keys):
    for key in keys:
        if math.isfinite(key.C):  # set the stray aside, and find the widest band
            X, y = np.delete([key.X, np.c_[key.y, key.y]], np.argmin(key.margins), axis=1)
            peer = SVC(C=1e3, kernel="linear", tol=1e-9).fit(X, y[:, 0])
            scores = np.multiply(key.margins, key.y).astype(float)
            assert peer.decision_function(key.X) == pytest.approx(scores, abs=1e-4)
        elif len(key.support) == 2:  # take the closest pair
            apart = {
                (i, k): key.K(a, a) - 2 * key.K(a, b) + key.K(b, b)
                for (i, a), (k, b) in combinations(enumerate(key.X), 2)
                if key.y[i] != key.y[k]
            }
            assert apart[tuple(key.support)] == min(apart.values())
        if not key.linear:  # and the kernel is needed
            signed = np.c_[key.X, np.ones(len(key.y))] * np.c_[key.y]
            assert linprog([0] * 3, -signed, [-1] * len(key.y), bounds=(None, None)).status == 2


def test_the_key_passes_in_fractions_and_in_rounded_decimals(keys):
    for key, rounded in product(keys, (False, True)):
        typed = {
            Question.LINE: key.line(),
            Question.WIDTH: [f"2/sqrt({key.square})"],
            Question.LAMBDAS: [str(v or "") for v in key.lambdas],
            Question.PREDICTION: [str(key.score), "+1" if key.score > 0 else "-1"],
        }
        if rounded:
            values = {
                Question.LINE: [*key.problem.best.theta, key.theta0],
                Question.WIDTH: [2 / math.sqrt(key.square)],
                Question.LAMBDAS: key.lambdas,
                Question.PREDICTION: [key.score, np.sign(key.score)],
            }
            typed = {q: [f"{float(v):#.3g}" for v in vs] for q, vs in values.items()}
        marks = mark(key.problem, Answers(key.support, typed))
        assert [given.diagnosis for given in marks.values()] == [Diagnosis.RIGHT] * 5, typed


def test_a_scaled_or_reversed_line_is_recognised(keys):
    task_results = {
        2: Diagnosis.SCALE,
        Fraction(1, 3): Diagnosis.SCALE,
        -1: Diagnosis.SIGN,
        -5: Diagnosis.SIGN_AND_SCALE,
    }
    for key, times in product(keys, task_results):
        given = key.mark(Question.LINE, *key.line(times))
        assert (given.diagnosis, given.values) == (task_results[times], (times,))
        assert key.margins[given.row] == 1


def test_a_shifted_line_fails_at_the_margin_that_it_moves_toward(keys):
    for key, way in product(keys, (1, -1)):
        given = key.mark(Question.LINE, *key.line(shift=Fraction(way, 7)))
        assert given.diagnosis is (Diagnosis.UNPAID if math.isfinite(key.C) else Diagnosis.VIOLATED)
        assert (key.y[given.row], key.margins[given.row]) == (-way, 1)
        assert given.values == (Fraction(6, 7),)


def test_a_narrower_band_leaves_a_support_vector_loose(keys):
    for key in keys:
        given = key.mark(Question.LINE, *key.line(2, shift=1))
        assert (given.diagnosis, given.values) == (Diagnosis.LOOSE, (3,))
        assert given.row in key.support
        assert key.y[given.row] == 1


def test_wrong_lambdas_name_their_condition(keys):
    for key in keys:
        free, outside = key.margins.index(1), int(np.argmax(key.margins))
        held = next(i for i in key.support if key.margins[i] == 1)
        expected = [
            (key.with_lambda(free, -1), Diagnosis.NEGATIVE, free),
            (key.with_lambda(outside, "1/9"), Diagnosis.OUTSIDE, outside),
            (key.with_lambda(held, key.lambdas[held] / 2), Diagnosis.UNBALANCED, None),
        ]
        halved = key.mark(Question.LAMBDAS, *(v / 2 for v in key.lambdas))
        if math.isfinite(key.C):
            expected.append((halved, Diagnosis.BELOW_C, int(np.argmin(key.margins))))
            expected.append((key.with_lambda(free, key.C + 1), Diagnosis.ABOVE_C, free))
        else:
            expected.append((halved, Diagnosis.MISDIRECTED, None))
        assert [(m.diagnosis, m.row) for m, _, _ in expected] == [e[1:] for e in expected]


def test_slips_in_the_width_and_the_prediction_are_named(keys):
    for key in keys:
        assert key.mark(Question.WIDTH, f"1/√({key.square})").diagnosis is Diagnosis.HALF
        assert key.mark(Question.WIDTH, 99).diagnosis is Diagnosis.WIDTH
        if key.square not in (1, 4):
            assert key.mark(Question.WIDTH, 2 / key.square).diagnosis is Diagnosis.NO_ROOT
        sign = np.sign(key.score)
        assert key.mark(Question.PREDICTION, key.score, -sign).diagnosis is Diagnosis.LABEL
        assert key.mark(Question.PREDICTION, 99, sign).diagnosis is Diagnosis.SCORE
        if key.theta0:
            given = key.mark(Question.PREDICTION, key.score - key.theta0, sign)
            assert given.diagnosis is Diagnosis.NO_INTERCEPT


def can_be_the_support(key, rows):
    """Whether an optimal λ is positive at exactly those rows: maximise the least of them."""
    signed = np.c_[[key.terms(x) for x in key.X], np.ones(len(key.y))].T * key.y
    bounds = [(0, min(key.C, 1e6) if key.margins[i] <= 1 and i in rows else 0) for i in key.rows]
    bounds = [(key.C, b) if key.margins[i] < 1 else (a, b) for i, (a, b) in enumerate(bounds)]
    if any(a > b for a, b in bounds):
        return False
    least = np.c_[-np.eye(len(key.y))[rows], np.ones(len(rows))]
    equal = np.c_[signed, np.zeros(len(signed))], signed @ np.array(key.lambdas, dtype=float)
    best = linprog([*(0 for _ in key.rows), -1], least, [0] * len(rows), *equal, [*bounds, (0, 1)])
    return best.status == 0 and best.x[-1] > 1e-7


def test_picks_are_right_just_when_some_optimal_lambda_has_them(keys):
    for key in keys[:12]:
        for row in key.rows:
            picked = sorted({*key.support} ^ {row})
            given = key.pick(picked)
            assert given.right == can_be_the_support(key, picked)
            if len({key.y[i] for i in picked}) == 1:
                assert given.diagnosis is Diagnosis.ONE_CLASS
            elif row in picked and not given.right:
                idle = key.margins[row] == 1
                assert (given.diagnosis, given.row) == (
                    Diagnosis.IDLE if idle else Diagnosis.OUTSIDE,
                    row,
                )
            elif given.diagnosis in (Diagnosis.MISSING, Diagnosis.MISSING_SOFT):
                assert given.row not in picked
                assert key.y[given.row] * given.drawn.score(key.X[given.row]) == given.values[0] < 1


def test_a_number_is_the_same_problem_in_every_version():
    """A printed sheet names its problems by number. These were worked by hand from one."""
    for level, number, theta0, lambdas in (
        (1, 93381, "9/5", "1/5 1/5 0 0 0"),
        (2, 93383, "3/5", "0 1/5 0 2/5 0 1/5"),
        (3, 93385, "-2", "5/2 4 0 13/8 0 25/8"),
        (3, 93386, "-4/3", "1/9 0 0 0 1/9"),
    ):
        problem = exercise(level, number)
        assert (str(problem.best.theta0), " ".join(map(str, problem.lambdas))) == (theta0, lambdas)
