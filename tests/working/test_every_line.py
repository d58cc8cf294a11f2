"""Printed workings of random problems, redone line by line by an independent reader."""

import math
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from solver import RBF, Linear, Polynomial
from svmgui.models.analysis import analyse
from svmgui.working import method
from svmgui.working.method import work
from svmgui.working.notation import plain_text
from svmgui.working.problem import Guess
from svmgui.working.script.whole import script
from tests.lesson.states import clouds, example, points
from tests.working.reader import Reader


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


KERNELS = {Linear(): dot, Polynomial(2, 1, 1): lambda a, b: (dot(a, b) + 1) ** 2}


def problems(seed, count, kernels=tuple(KERNELS), prices=(math.inf, math.inf, 0.1, 1.0, 4.0)):
    """On a small grid, so that ties, twins and points in a row are common."""
    random = Random(seed)
    while count:
        n, d, kernel = random.randint(2, 7), random.choice((1, 2, 2, 3)), random.choice(kernels)
        reach, unit = (3, random.choice((1, 1, 2))) if kernel.linear else (1 + (d == 1), 1)
        x = [[Fraction(random.randint(-reach, reach), unit) for _ in range(d)] for _ in range(n)]
        signs = [random.choice("+-") for _ in x]
        places = [[float(v) for v in place] for place in x]
        document = points(signs, places, C=random.choice(prices), kernel=kernel)
        if optimum := analyse(document).optimum:
            count -= 1
            roles = [random.choice("mo" + "c" * document.soft) for _ in x]
            yield x, optimum, Guess.of(*([i for i in range(n) if roles[i] == r] for r in "mc"))


def reader_of(x, optimum):
    document = optimum.task.document
    C = Fraction(str(document.C)) if document.soft else math.inf
    return Reader(x, optimum.task.labels.tolist(), C, KERNELS[document.kernel])


def printed(optimum, guess=None):
    return plain_text(script(work(optimum, guess)))


def test_every_equation_is_true_from_right_guesses_and_wrong_ones():
    seen = Counter()
    for x, optimum, wrong in problems(seed=1, count=200):
        for guess in (None, wrong):
            text = printed(optimum, guess)
            try:
                reader = reader_of(x, optimum).follow(text)
            except Exception as error:
                raise AssertionError(text) from error
            assert reader.lambdas == list(optimum.lambdas) or not optimum.best.lambdas_unique
            assert reader.answer["θ₀"] == optimum.theta0
            assert ("λ is not unique" in text) != optimum.best.lambdas_unique, text
            low, high = optimum.best.theta0_range
            assert ("is optimal. Below is the middle one" in text) == (low < high)
            seen += reader.seen
    kinds = ["negative", "above C", "inside", "clear", "contradiction", "unbalanced", "family"]
    assert min(seen[k] for k in (*kinds, "range of θ₀", "substitution", "combination")) >= 10, seen


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("9λ₁ + 18λ₃", "9λ₁ + 17λ₃"),
        ("8(λ₁ + λ₃)", "8(λ₁ − λ₃)"),
        ("= 2 > 1", "= 3 > 1"),
        ("θ₀ = −2", "θ₀ = 2"),
    ],
)
def test_the_reader_notices_a_slip(right, slip):
    optimum = analyse(example("li-hang-7.2")).optimum
    x, text = optimum.task.x.tolist(), printed(optimum)
    reader_of(x, optimum).follow(text)
    with pytest.raises(AssertionError):
        reader_of(x, optimum).follow(text.replace(right, slip, 1))


def test_in_a_plane_the_picture_gives_the_right_guess():
    for x, optimum, _ in problems(2, 100, [Linear()], [math.inf]):
        assert len(work(optimum).rounds) == 1 or len(x[0]) > 2


def test_an_irrational_kernel_is_worked_in_decimals():
    for _, optimum, wrong in problems(3, 40, [RBF(0.5)]):
        for guess in (None, wrong):
            last = work(optimum, guess).rounds[-1]
            assert last.margins == pytest.approx(list(optimum.margins), abs=1e-7)
    text = printed(analyse(points("+-+", [(0,), (1,), (3,)], kernel=RBF(0.5))).optimum)
    assert "λ₁ − 0.6065λ₂ + 0.01111λ₃ + θ₀ ≈ 1" in text  # exp(−1/2) and exp(−9/2)
    assert "λ₁ − λ₂ + λ₃ = 0" in text


def test_after_too_many_rounds_the_guess_is_the_solvers_and_says_so(monkeypatch):
    monkeypatch.setattr(method, "MOST_ROUNDS", 1)
    optimum = analyse(example("li-hang-7.2")).optimum
    text = printed(optimum, Guess.of([1, 3]))
    assert "take the solver's guess" in text
    assert reader_of(optimum.task.x.tolist(), optimum).follow(text).answer["θ₀"] == -2


def test_past_eight_unknowns_the_system_is_followed_by_its_solution():
    x = [(0, k) for k in range(5)] + [(2, k) for k in range(4)]
    optimum = analyse(points("-----++++", x)).optimum
    text = printed(optimum)
    assert "With 10 unknowns, the elimination is left out." in text
    assert reader_of(x, optimum).follow(text).scores == [-1] * 5 + [1] * 4


def test_of_large_data_it_says_what_is_left_out():
    text = printed(analyse(clouds(500, 1, C=1.0)).optimum)
    assert "500 points are too many to work by hand" in text
    assert "The guess, the elimination and the check are left out" in text
    assert len(text.splitlines()) < 30


def test_each_class_has_its_own_c_under_class_weights():
    """Two points 1 apart need λ = 2. The lower C binds, and the other point stays on its margin."""
    document = points("+-", [(1,), (0,)], C=0.5, class_weights=(3.0, 1.0))
    text = printed(analyse(document).optimum)
    assert "λ₁ = 2 > 3/2" in text
    assert "λ₂ = 2 > 1/2" in text
    assert text.endswith("λ₁ = 1/2\nλ₂ = 1/2\nf(x) = (1/2)x₁ + 1/2\nθ = 1/2\nθ₀ = 1/2")
