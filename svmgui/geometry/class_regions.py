"""Where each of many classes wins, as functions whose contours at 0 are the borders."""

import numpy as np

from solver import OneAgainstOne, OneAgainstRest
from svmgui.exact_math import Floats, Integers

TIE = -1


def winners(rule: OneAgainstOne | OneAgainstRest, scores: Floats) -> tuple[Integers, Floats]:
    """For each row of scores, the class that wins outright or `TIE`, and how clearly.

    The second is above 0, and falls to 0 at a border in step with the score that makes that
    border. So a border can be placed between two samples by interpolation, as a contour is.
    """
    votes = rule.votes(scores)
    order = np.argsort(-votes, axis=1, kind="stable")[:, :2]
    first, second = np.take_along_axis(votes, order, axis=1).T
    tiny = np.finfo(float).tiny
    if isinstance(rule, OneAgainstRest):
        return np.where(first > second, order[:, 0], TIE), np.maximum(first - second, tiny)
    # Only a problem of a class that is within two votes of the lead can change the result.
    contending = votes >= first[:, None] - 2
    a, b = np.array(rule.pairs).T
    nearest = np.abs(scores).min(axis=1, where=contending[:, a] | contending[:, b], initial=np.inf)
    return np.where(first > second, order[:, 0], TIE), np.maximum(nearest, tiny)
