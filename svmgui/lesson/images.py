"""Support vectors and θ as pictures, for resources/lessons/kit/images.typ."""

import math

import numpy as np

from svmgui.document.pixels import Pixels
from svmgui.exact_math import Floats
from svmgui.lesson.scene import Scene
from svmgui.lesson.values import Values
from svmgui.models import messages
from svmgui.view import palette

MOST_OF_A_SIDE, MOST_COMBINED = 6, 20


def of_model(scene: Scene) -> Values | None:
    """None unless the features are pixels, and there is a solution."""
    document, optimum, combined = scene.document, scene.optimum, scene.combined_optimum
    if not (pixels := Pixels.of(document)):
        return None
    theta = None
    if combined:
        ranked = combined.support[(-combined.supports[combined.support]).argsort(kind="stable")]
        classes = combined.voting.classes
        each = MOST_COMBINED // len(classes)
        rows = np.concatenate([ranked[document.class_index[ranked] == k][:each] for k in classes])
        groups = [rows[: MOST_COMBINED // 2], rows[MOST_COMBINED // 2 :]]
    elif optimum:
        ranked = optimum.support[
            (-optimum.solution.lambdas[optimum.support]).argsort(kind="stable")
        ]
        task = scene.task
        groups = [
            task.document_rows[ranked[task.labels[ranked] == y][:MOST_OF_A_SIDE]] for y in (1, -1)
        ]
        if (score := optimum.score_function) and score.theta is not None:
            theta = _percent(pixels.image(score.theta / np.abs(score.theta).max()))
    else:
        return None
    raw = document.raw_points
    low, reach = raw.min(), np.ptp(raw) or 1.0

    def picture(row: int) -> Values:
        index = int(document.class_index[row])
        return {
            "id": int(document.ids[row]),
            "class": messages.class_word(document, index),
            "colour": palette.shade(palette.CLASSES[index]),
            "ink": _percent(pixels.image((raw[row] - low) / reach)),
        }

    return {
        "groups": [[picture(row) for row in group.tolist()] for group in groups],
        "support": len(ranked),
        "theta": theta,
        "sides": [messages.side_title(scene.task, y) for y in (1, -1)],
        "standardised": document.scaling is not None,
        "unused": len(pixels.places) < math.prod(pixels.shape),
    }


def _percent(image: Floats) -> list[list[int | None]]:
    return [[None if math.isnan(v) else round(100 * v) for v in row] for row in image.tolist()]
