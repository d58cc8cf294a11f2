"""The student's own scene as a problem: setting it, stating it, and giving its answers."""

import math
from dataclasses import replace

import numpy as np

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.document.line import Line
from svmgui.kernels.registry import entry_of
from svmgui.lesson.practice.exercise import MOST_COMPONENTS, Exercise
from svmgui.lesson.practice.feedback import stated, support_vectors
from svmgui.models import messages
from svmgui.models.analysis import analyse
from svmgui.models.task import BinaryTask
from svmgui.text.language import notate, tr
from svmgui.text.number_format import Style, coordinate, numeral, signed_label, stated_root

MOST_POINTS, MOST_FEATURES = 20, MOST_COMPONENTS


class Unsuitable(ValueError):
    """The message says why the scene cannot be a problem."""


def exercise(task: BinaryTask) -> Exercise:
    """Without the student's line and λ, which may be the optimum's. Raises `Unsuitable`."""
    document = task.document
    if len(task) > MOST_POINTS or document.dimension > MOST_FEATURES:
        raise Unsuitable(
            tr(
                "It is too large to work by hand. A problem has at most {points} points and "
                "{features} features, and this has {n} and {d}.",
                points=MOST_POINTS,
                features=MOST_FEATURES,
                n=len(task),
                d=document.dimension,
            )
        )
    analysis = analyse(document := _two_classes(task))
    if not analysis.optimum:
        why = f"{messages.reason(analysis)} {messages.advice(analysis)}"
        raise Unsuitable(f"{tr('It has no answer.')} {why}")
    if not analysis.optimum.norm_squared:
        raise Unsuitable(tr("θ = 0: the score is the same everywhere, so there is no boundary."))
    if math.isnan(analysis.optimum.score(document.query)):  # a typed kernel is undefined there
        document = replace(document, query=tuple(task.points[0].tolist()))
    return Exercise(replace(document, line=Line.through(tuple(task.x[0])), lambdas={}))


def _two_classes(task: BinaryTask) -> Document:
    """The task's points alone. Balanced weights become numbers, which stay if points go."""
    document, sides = task.document, (task.classes(1), task.classes(-1))
    weights = [{float(document.weights[k]) for k in side} for side in sides]
    if document.weighted and len(weights[1]) > 1:
        raise Unsuitable(tr("The classes on the −1 side have different weights. Make them equal."))
    return replace(
        edits.delete(document, set(document.ids.tolist()) - set(task.ids.tolist())),
        classes=tuple(", ".join(document.classes[k] for k in side) for side in sides),
        class_index=(task.labels < 0).astype(np.int64),
        class_weights=tuple(map(min, weights)) if document.weighted else None,
    )


def statement(problem: Exercise) -> str:
    document = problem.document
    if document.soft:
        said = [
            tr("Find the soft-margin SVM of these points, with C = {C}.", C=coordinate(document.C)),
            tr("If θ₀ has a range, any value in it is right."),
        ]
    else:
        said = [tr("Find the hard-margin SVM of these points.")]
    if not document.linear:
        said.insert(1, f"{entry_of(document.kernel).equation(document.kernel)}.")
    if document.weighted:
        plus, minus = (numeral(problem.bounds[problem.labels.index(y)]).stated for y in (1, -1))
        said.insert(
            1, tr("With the weights, C {plus} for +1 and C {minus} for −1.", plus=plus, minus=minus)
        )
    if not problem.optimum.short:
        said.append(tr("Give decimals to three significant digits."))
    score = "θᵀx" if document.linear else "θᵀφ(x)" if problem.has_theta else "ΣλᵢyᵢK(xᵢ, x)"
    return " ".join(said) + notate(f"\nf(x) = {score} + θ₀")


def key(problem: Exercise) -> str:
    """The answer to each question, on a line each."""
    low, high = problem.theta0_range
    line = [f"θ {stated(problem.best.theta)}"] if problem.has_theta else []
    line.append(f"θ₀ {stated([problem.theta0])}")
    if low != high:
        line.append(tr("the middle of its range, whose ends {value}", value=stated([low, high])))
    lambdas = [f"λ {stated(problem.lambdas)}"]
    if not problem.optimum.best.lambdas_unique:
        lambdas.append(tr("one of many"))
    answers = (
        support_vectors(problem),
        ",  ".join(line),
        f"2/‖θ‖ {stated_root(4 / problem.norm_squared, Style.FRACTIONS)}",
        ",  ".join(lambdas),
        f"f(x) {stated([problem.score])},  ŷ = {signed_label(1 if problem.score > 0 else -1)}",
    )
    return notate("\n".join(f"({part}) {a}" for part, a in zip("abcde", answers, strict=True)))
