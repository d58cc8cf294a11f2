"""What the student is told: why a mark was given, and the hints."""

import re
from collections.abc import Sequence

from svmgui.exact_math import Number
from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.marking import Diagnosis, Mark
from svmgui.text.language import notate, tr, tr_noop
from svmgui.text.number_format import Numeral, numeral, relation

_SAID = {
    Diagnosis.RIGHT: tr_noop("Correct."),
    Diagnosis.ROUGH: tr_noop("Close. Give it exactly, or rounded to three significant digits."),
    Diagnosis.ONE_CLASS: tr_noop(
        "Stationarity fails: Σλᵢyᵢ = 0 needs a support vector from each class."
    ),
    Diagnosis.MISSING: tr_noop(
        "Primal feasibility fails at point {n}: the best band for your picks alone gives it "
        "y·f(x) {value}, which is below 1."
    ),
    Diagnosis.MISSING_SOFT: tr_noop(
        "Complementary slackness fails at point {n}: the best band for your picks alone gives it "
        "y·f(x) {value}, and a point below 1 must have λ = C."
    ),
    Diagnosis.OUTSIDE: tr_noop(
        "Complementary slackness fails at point {n}: it lies outside the margin, so its λ is 0."
    ),
    Diagnosis.IDLE: tr_noop(
        "Stationarity fails at point {n}: it touches the margin, but with these picks "
        "its λ has to be 0."
    ),
    Diagnosis.FLAT: tr_noop(
        "With θ = 0 the score is the same everywhere, so there is no boundary."
    ),
    Diagnosis.SIGN: tr_noop(
        "The right boundary with the wrong sign: f must be positive on the +1 side. "
        "Point {n} has y·f(x) {value}."
    ),
    Diagnosis.SCALE: tr_noop(
        "The right boundary at the wrong scale. Point {n} is on the margin and must have "
        "y·f(x) = 1, but you have y·f(x) {value}."
    ),
    Diagnosis.SIGN_AND_SCALE: tr_noop(
        "The right boundary with the wrong sign and scale. Point {n} is on the margin and must "
        "have y·f(x) = 1, but you have y·f(x) {value}."
    ),
    Diagnosis.VIOLATED: tr_noop(
        "Primal feasibility fails at point {n}: y·f(x) {value}, which is below 1."
    ),
    Diagnosis.UNPAID: tr_noop(
        "Complementary slackness fails at point {n}: y·f(x) {value}, but only a point with "
        "λ = C may be below 1."
    ),
    Diagnosis.LOOSE: tr_noop(
        "Complementary slackness fails at point {n}: it has λ > 0, yet you leave it outside "
        "the margin, with y·f(x) {value}."
    ),
    Diagnosis.TILTED: tr_noop(
        "Stationarity fails: your planes pass through the support vectors, but θ is not "
        "Σλᵢyᵢφ(xᵢ). Turn the band and it gets wider."
    ),
    Diagnosis.TILTED_SOFT: tr_noop(
        "Stationarity fails: the points are on the right sides of your planes, but θ is not "
        "Σλᵢyᵢφ(xᵢ)."
    ),
    Diagnosis.INTERCEPT: tr_noop(
        "That is not θ₀. Find the λ first: θ₀ then puts every point with 0 < λ < C at y·f(x) = 1."
    ),
    Diagnosis.OFF_THE_MARGIN: tr_noop(
        "These λ balance, but they are not optimal: with them, no θ₀ gives every point the "
        "y·f(x) that its λ calls for."
    ),
    Diagnosis.HALF: tr_noop("That is the margin, 1/‖θ‖. The width is twice as much."),
    Diagnosis.NO_ROOT: tr_noop("That is 2/‖θ‖². Take the root: the width is 2/‖θ‖."),
    Diagnosis.WIDTH: tr_noop("That is not 2/‖θ‖, the distance between the two planes."),
    Diagnosis.NEGATIVE: tr_noop(
        "Dual feasibility fails at point {n}: no λ is negative. The sign belongs to y."
    ),
    Diagnosis.ABOVE_C: tr_noop("Dual feasibility fails at point {n}: no λ is above C."),
    Diagnosis.BELOW_C: tr_noop(
        "Complementary slackness fails at point {n}: it has ξ > 0, so its λ is C."
    ),
    Diagnosis.UNBALANCED: tr_noop(
        "Stationarity fails: Σλᵢyᵢ must be 0, but you have Σλᵢyᵢ {value}."
    ),
    Diagnosis.MISDIRECTED: tr_noop(
        "Stationarity fails: you have Σλᵢyᵢφ(xᵢ) {value}, which is not the optimal θ."
    ),
    Diagnosis.NO_INTERCEPT: tr_noop("You have left θ₀ out of the score."),
    Diagnosis.SCORE: tr_noop("That is not the score. Put the new point into f(x) = θᵀφ(x) + θ₀."),
    Diagnosis.LABEL: tr_noop("The score is right. ŷ is its sign: +1 or −1."),
    Diagnosis.CARRIED: tr_noop("This follows from your θ and θ₀. Put those right first."),
}

# The step of the lesson that explains each question, and each diagnosis that has a better one.
STEP_FOR = {
    Question.SUPPORT: "support-vectors",
    Question.LINE: "primal",
    Question.WIDTH: "width",
    Question.LAMBDAS: "kkt",
    Question.PREDICTION: "prediction",
}
_STEP_FOR_DIAGNOSES = {
    "score": (Diagnosis.FLAT, Diagnosis.SIGN),
    "functional-margin": (Diagnosis.SCALE, Diagnosis.SIGN_AND_SCALE),
    "primal": (Diagnosis.MISSING, Diagnosis.VIOLATED),
    "lagrangian": (Diagnosis.NEGATIVE,),
    "stationarity": (
        Diagnosis.ONE_CLASS,
        Diagnosis.TILTED,
        Diagnosis.TILTED_SOFT,
        Diagnosis.UNBALANCED,
        Diagnosis.MISDIRECTED,
    ),
    "kkt": (Diagnosis.OUTSIDE, Diagnosis.LOOSE),
    "intercept": (Diagnosis.INTERCEPT,),
    "soft-margin": (Diagnosis.MISSING_SOFT, Diagnosis.UNPAID, Diagnosis.ABOVE_C, Diagnosis.BELOW_C),
}


def step_for(question: Question, mark: Mark) -> str | None:
    """The id of the step that explains the mistake, if it is one of understanding."""
    if mark.diagnosis in (Diagnosis.RIGHT, Diagnosis.ROUGH, Diagnosis.CARRIED):
        return None
    steps = (step for step, found in _STEP_FOR_DIAGNOSES.items() if mark.diagnosis in found)
    return next(steps, STEP_FOR[question])


def explain(exercise: Exercise, mark: Mark) -> str:
    n = None if mark.row is None else mark.row + 1
    return _for_kernel(exercise, tr(_SAID[mark.diagnosis], n=n, value=stated(mark.values)))


def hints(exercise: Exercise) -> list[tuple[Question, str]]:
    """In the order of the working, each with the question that it helps with."""
    said = [
        (Question.SUPPORT, _first_move(exercise)),
        (Question.SUPPORT, support_vectors(exercise)),
        *(_by_theta(exercise) if exercise.has_theta else _by_kernel(exercise)),
        (Question.PREDICTION, tr("Work out f(x) = θᵀφ(x) + θ₀ at the new point. ŷ is its sign.")),
    ]
    return [(question, _for_kernel(exercise, text)) for question, text in said]


def support_vectors(exercise: Exercise) -> str:
    support = ", ".join(str(row + 1) for row in exercise.support)
    return tr("The support vectors are points {points}.", points=support)


def stated(values: Sequence[Number]) -> str:
    """With the sign that makes it true: = 1/2, or ≈ (0.3333, 1)."""
    numerals = [numeral(value) for value in values]
    return f"{relation(numerals)} {in_full(numerals)}"


def in_full(numerals: Sequence[Numeral]) -> str:
    return str(numerals[0]) if len(numerals) == 1 else f"({', '.join(map(str, numerals))})"


def _by_theta(exercise: Exercise) -> list[tuple[Question, str]]:
    theta = stated(exercise.best.theta)
    if 1 in exercise.margins:
        given = tr("θ {value}. A point on the margin then gives θ₀.", value=theta)
    else:
        given = f"θ {theta}. {_theta0_from_bounds()}"
    return [
        (Question.LINE, _way_to_theta(exercise)),
        (Question.LINE, notate(given)),
        (Question.WIDTH, tr("The width is 2/‖θ‖, where ‖θ‖² is the sum of the squares in θ.")),
        (
            Question.LAMBDAS,
            tr("Only support vectors have λ > 0. Solve Σλᵢyᵢφ(xᵢ) = θ together with Σλᵢyᵢ = 0."),
        ),
    ]


def _by_kernel(exercise: Exercise) -> list[tuple[Question, str]]:
    """Without θ, the λ come first."""
    equations = tr(
        "Each support vector on the margin gives one equation, ΣλⱼyⱼK(xⱼ, xᵢ) + θ₀ = yᵢ. "
        "Solve them together with Σλᵢyᵢ = 0."
    )
    if exercise.document.soft:
        equations += " " + tr("A support vector inside the margin has λ = C.")
    on_margin = tr("At a point on the margin, θ₀ = yᵢ − ΣλⱼyⱼK(xⱼ, xᵢ).")
    return [
        (Question.LAMBDAS, equations),
        (Question.LINE, on_margin if 1 in exercise.margins else _theta0_from_bounds()),
        (Question.WIDTH, tr("The width is 2/‖θ‖, where ‖θ‖² = ΣΣλᵢλⱼyᵢyⱼK(xᵢ, xⱼ).")),
    ]


def _theta0_from_bounds() -> str:
    return tr("Any θ₀ will do that leaves y·f(x) ≤ 1 where λ = C, and y·f(x) ≥ 1 where λ = 0.")


def _first_move(exercise: Exercise) -> str:
    if exercise.document.soft and exercise.level:
        return tr(
            "The point with ξ > 0 is a support vector with λ = C. Set it aside, and find the "
            "widest band between the others."
        )
    if exercise.document.soft:
        count = sum(margin < 1 for margin in exercise.margins)
        return tr(
            "Points with ξ > 0 are support vectors with λ = C, and their number here is {n}. "
            "Any other support vector is on the margin.",
            n=count,
        )
    if exercise.document.linear:
        return tr("Find where the convex hulls of the two classes come closest.")
    if exercise.level:
        return tr(
            "Write out φ(x) for each point, and find the closest pair of opposite class there."
        )
    return tr(
        "Work out K for each pair of points. Start from the closest pair of opposite class: "
        "the squared distance is K(x, x) − 2K(x, z) + K(z, z)."
    )


def _way_to_theta(exercise: Exercise) -> str:
    margins = [exercise.margins[row] for row in exercise.support]
    if margins == [1, 1]:
        return tr("θ points from φ(x⁻) to φ(x⁺): with d = φ(x⁺) − φ(x⁻), θ = 2d/‖d‖².")
    if exercise.level:
        return tr("Each point on the margin gives one equation: θᵀφ(xᵢ) + θ₀ = yᵢ.")
    return tr(
        "Write θ = Σλᵢyᵢφ(xᵢ), with λ = C inside the margin. Each support vector on it gives "
        "θᵀφ(xᵢ) + θ₀ = yᵢ, and Σλᵢyᵢ = 0 is the last equation."
    )


def _for_kernel(exercise: Exercise, text: str) -> str:
    """Sentences are written with θᵀφ. A linear problem has no φ, and some problems have no θ."""
    if not exercise.has_theta:
        return text.replace(notate("θᵀφ(x)"), notate("ΣλᵢyᵢK(xᵢ, x)"))
    return re.sub(r"φ\((.*?)\)", r"\1", text) if exercise.document.linear else text
