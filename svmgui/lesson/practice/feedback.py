"""What the student is told: why a mark was given, and the hints."""

import re

from svmgui.exact_math import Number
from svmgui.lesson.practice.answers import Question
from svmgui.lesson.practice.exercise import Exercise
from svmgui.lesson.practice.marking import Diagnosis, Mark
from svmgui.models.messages import pair
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import numeral, relation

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


def explain(exercise: Exercise, mark: Mark) -> str:
    n = None if mark.row is None else mark.row + 1
    return _for_kernel(exercise, tr(_SAID[mark.diagnosis], n=n, value=_stated(mark.values)))


def hints(exercise: Exercise) -> list[tuple[Question, str]]:
    """In the order of the working, each with the question that it helps with."""
    support = ", ".join(str(row + 1) for row in exercise.support)
    theta = _stated(exercise.best.theta)
    said = [
        (Question.SUPPORT, _first_move(exercise)),
        (Question.SUPPORT, tr("The support vectors are points {points}.", points=support)),
        (Question.LINE, _way_to_theta(exercise)),
        (Question.LINE, tr("θ {value}. A point on the margin then gives θ₀.", value=theta)),
        (Question.WIDTH, tr("The width is 2/‖θ‖, where ‖θ‖² is the sum of the squares in θ.")),
        (
            Question.LAMBDAS,
            tr("Only support vectors have λ > 0. Solve Σλᵢyᵢφ(xᵢ) = θ together with Σλᵢyᵢ = 0."),
        ),
        (Question.PREDICTION, tr("Work out f(x) = θᵀφ(x) + θ₀ at the new point. ŷ is its sign.")),
    ]
    return [(question, _for_kernel(exercise, text)) for question, text in said]


def _first_move(exercise: Exercise) -> str:
    if exercise.document.soft:
        return tr(
            "The point with ξ > 0 is a support vector with λ = C. Set it aside, and find the "
            "widest band between the others."
        )
    if exercise.document.linear:
        return tr("Find where the convex hulls of the two classes come closest.")
    return tr("Write out φ(x) for each point, and find the closest pair of opposite class there.")


def _way_to_theta(exercise: Exercise) -> str:
    if len(exercise.support) == 2:
        return tr("θ points from φ(x⁻) to φ(x⁺): with d = φ(x⁺) − φ(x⁻), θ = 2d/‖d‖².")
    return tr("Each point on the margin gives one equation: θᵀφ(xᵢ) + θ₀ = yᵢ.")


def _stated(values: tuple[Number, ...]) -> str:
    numerals = [numeral(value) for value in values]
    return f"{relation(numerals)} {numerals[0] if len(numerals) == 1 else pair(numerals)}"


def _for_kernel(exercise: Exercise, text: str) -> str:
    """Sentences are written with φ, which a linear problem has no use for."""
    return re.sub(r"φ\((.*?)\)", r"\1", text) if exercise.document.linear else text
