"""Numbers that several steps show. Typst receives them as data."""

from collections.abc import Collection, Sequence
from itertools import chain, filterfalse, islice

import numpy as np
from numpy.typing import ArrayLike

from solver import Kernel
from svmgui.exact_math import Floats, Number, Point, all_as_typed, square_root, total
from svmgui.kernels.registry import entry_of
from svmgui.kernels.typed import Typed, TypedMap
from svmgui.lesson.scene import Model, Scene
from svmgui.models.messages import shown_C
from svmgui.models.multiclass import MulticlassOptimum
from svmgui.models.optimum import Optimum
from svmgui.models.student_model import StudentAnswer
from svmgui.text.formula.printing import TYPST
from svmgui.text.number_format import Numeral, Style, coordinate, numeral
from svmgui.view.shapes import SHAPES

Values = dict[str, object]

MOST_TERMS = 5
MOST_ROWS = 7
_MOST_FEATURES = 4  # that a formula writes out in full
_LONGEST_COORDINATE = 7  # characters


def shown_features(dimension: int) -> list[int]:
    """The features that formulas write out: all of a few, or else the first two and the last."""
    return list(range(dimension)) if dimension <= _MOST_FEATURES else [0, 1, dimension - 1]


def shortened(vector: Sequence[Number] | Floats) -> list[Number]:
    """The components that formulas write out. kit/vectors.typ puts dots for the others."""
    return [vector[k] for k in shown_features(len(vector))]


def place(at: Sequence[Number] | Floats) -> list[Numeral]:
    """Shortened coordinates as they were typed, or rounded if they have many digits."""
    written = map(coordinate, shortened(at))
    return [
        n if len(n.digits) <= _LONGEST_COORDINATE else numeral(n.value, Style.DECIMALS)
        for n in written
    ]


def point(scene: Scene, row: int, **more: object) -> Values:
    return {
        "n": scene.task.number(row),
        "id": int(scene.task.ids[row]),
        "y": int(scene.task.labels[row]),
        "x": place(scene.task.points[row]),
        **more,
    }


def outline(index: int) -> list[list[int]]:
    """The shape of that class, in hundredths of its radius."""
    corners: list[list[int]] = np.rint(100 * SHAPES[index]).astype(int).tolist()
    return corners


def choose(scene: Scene, ranked: Collection[int], most: int = MOST_TERMS) -> list[int]:
    """The first `most` of the ranked rows, selected points first, sorted by row.

    If only one row would be left out, it is kept too.
    """
    if len(ranked) > most + 1:
        selected = set(scene.selected).__contains__
        ranked = list(islice(chain(filter(selected, ranked), filterfalse(selected, ranked)), most))
    return sorted(map(int, ranked))


def in_turn(scene: Scene, ranked: ArrayLike) -> list[int]:
    """The ranked rows with the classes taking turns, so that a short list holds both."""
    rows = np.asarray(ranked, dtype=int)
    positive = scene.task.labels[rows] > 0
    turn = np.where(positive, positive.cumsum(), (~positive).cumsum())
    return list(rows[turn.argsort(kind="stable")].tolist())


def nearest_first(model: Model) -> list[int]:
    return list(model.margins.astype(float).argsort(kind="stable").tolist())


def heaviest(scene: Scene, model: Model, most: int = MOST_TERMS) -> list[int]:
    """The rows with λ > 0 that a shortened sum keeps."""
    weights = model.lambdas[model.support].astype(float)
    return choose(scene, in_turn(scene, model.support[(-weights).argsort(kind="stable")]), most)


def weighted(scene: Scene, model: Model) -> Values:
    """The terms of a sum over λᵢ > 0."""
    rows = heaviest(scene, model)
    terms = [point(scene, row, weight=model.lambdas[row]) for row in rows]
    return {"terms": terms, "rest": len(model.support) - len(rows)}


def classifier(model: Model) -> Values:
    norm = square_root(model.norm_squared)
    return {
        "theta": model.theta and shortened(model.theta),
        "theta0": model.theta0,
        "norm2": model.norm_squared,
        "width": 2 / norm if norm else None,
    }


def charges(optimum: Optimum) -> list[Values]:
    """ΣCᵢξᵢ, as a term for each value of C. Of more than two, those that are 0 are left out."""
    task = optimum.task
    if not task.document.weighted:
        return [{"C": shown_C(task.C_of(0)), "slack": optimum.slack}] * task.document.soft
    sums = list(task.slack_by_C(optimum.margins).items())
    kept = sums if len(sums) <= 2 else [term for term in sums if term[1]] or sums[:1]
    return [{"C": shown_C(C), "slack": slack} for C, slack in kept]


def combined_counts(optimum: MulticlassOptimum) -> Values:
    """What all the classes' problems come to."""
    return {
        "classes": len(optimum.voting.classes),
        "problems": len(optimum.optima),
        "support": len(optimum.support),
        "correct": int((~optimum.wrong).sum()),
        "points": len(optimum.document),
    }


def kernel_values(kernel: Kernel) -> Values:
    """What a file of resources/lessons/kernels needs."""
    if isinstance(kernel, Typed):
        typed = {"formula": kernel.written(TYPST), "map": isinstance(kernel, TypedMap)}
        return {"name": "typed", "settings": typed}
    entry = entry_of(kernel)
    settings = {name: coordinate(value) for name, value in entry.settings(kernel).items()}
    return {"name": entry.name, "settings": settings}


def remarks(optimum: Optimum) -> Values:
    """The ways in which an optimum can be unusual."""
    low, high = optimum.best.theta0_range
    return {
        "flat": not optimum.norm_squared,
        "range": [low, high] if low != high else None,
        "unique": bool(optimum.best.lambdas_unique),
    }


def checks(student_model: StudentAnswer) -> list[Values]:
    return [
        {
            "residual": check.residual,
            "fault": check.fault and check.fault.name.lower().replace("_", "-"),
            "n": None if check.row is None else student_model.task.number(check.row),
            "id": None if check.row is None else int(student_model.task.ids[check.row]),
        }
        for check in student_model.checks
    ]


def point_margins(scene: Scene) -> Values | None:
    if not len(scene.task):
        return None
    line = scene.analysis.student_model
    norm, ranked = square_root(line.norm_squared), nearest_first(line)
    rows = choose(scene, ranked, MOST_ROWS)
    return classifier(line) | {
        "rows": [
            point(scene, i, functional=line.margins[i], geometric=line.margins[i] / norm)
            for i in rows
        ],
        "rest": len(ranked) - len(rows),
        "least": line.margins[ranked[0]] / norm,
    }


def votes(scene: Scene, optimum: Optimum, at: Point) -> Values:
    """Σλᵢyᵢ K(xᵢ, x), term by term."""
    support, cast = optimum.support, optimum.votes(at)
    rows = choose(scene, in_turn(scene, support[(-abs(cast)).argsort(kind="stable")]))
    by_row = dict(zip(support.tolist(), cast.tolist(), strict=True))
    similarities = optimum.task.gram(rows, all_as_typed(at)[None, :])[:, 0]
    return {
        "terms": [
            point(
                scene,
                row,
                weight=optimum.lambdas[row],
                similarity=numeral(similarity, Style.DECIMALS),
                vote=by_row[row],
            )
            for row, similarity in zip(rows, similarities, strict=True)
        ],
        "rest": len(by_row) - len(rows),
        "others": total(np.delete(cast, support.searchsorted(rows))),
    }
