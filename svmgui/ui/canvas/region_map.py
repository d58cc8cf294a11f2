"""The regions of many classes over the viewport, in pixels."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from solver import Solution
from svmgui.exact_math import Floats
from svmgui.geometry.class_regions import TIE, winners
from svmgui.geometry.projection import FeaturePair, NumberLine, Projection
from svmgui.geometry.score_function import ScoreFunction
from svmgui.models.multiclass import Voting
from svmgui.ui.canvas.contours import Curved
from svmgui.ui.canvas.viewport import Viewport


@dataclass(frozen=True)
class RegionMap:
    regions: dict[int, list[Floats]]  # the outlines of where each class wins outright
    ties: list[Floats]  # the outlines of where none does
    borders: list[Floats]


@dataclass(frozen=True)
class _Plane:
    """A projection that is equal to any other with the same axes, as the key of a cache."""

    axes: object
    projection: Projection = field(compare=False)


def shows_regions(projection: Projection) -> bool:
    """Only where the axes are features: exactly if there are no others, and else as a slice."""
    return isinstance(projection, FeaturePair | NumberLine)


def region_map(
    voting: Voting, solutions: tuple[Solution, ...], projection: Projection, viewport: Viewport
) -> RegionMap | None:
    """None if that projection cannot show the regions."""
    if not shows_regions(projection):
        return None
    pair = isinstance(projection, FeaturePair) and (projection.features, projection.through)
    return _traced(voting, solutions, _Plane(pair, projection), viewport)


@lru_cache(maxsize=2)  # moving the mouse repaints the same regions
def _traced(
    voting: Voting, solutions: tuple[Solution, ...], plane: _Plane, viewport: Viewport
) -> RegionMap:
    left, top, right, bottom = viewport.edges
    xs, ys = (
        np.linspace(a, b, 2 + int((b - a) / viewport.cell))
        for a, b in ((left, right), (top, bottom))
    )
    across = viewport.low[0] + (xs - left) / viewport.scale[0]
    up = viewport.low[1] + (ys - bottom) / viewport.scale[1]
    scores = np.empty((len(solutions), len(ys), len(xs)))
    for layer, solution in zip(scores, solutions, strict=True):
        score = ScoreFunction.of(solution)
        layer[:] = plane.projection.scores_on_grid(score, across, up) if score else solution.theta0
    winner, clearness = winners(voting.rule, scores.reshape(len(solutions), -1).T)
    clearness[np.isnan(scores).any(axis=0).ravel()] = np.nan  # where a typed kernel has no value
    contours = {
        k: Curved(xs, ys, np.where(winner == k, clearness, -clearness).reshape(len(ys), -1))
        for k in np.unique(winner).tolist()
    }
    outlines = {k: traced.region(0, np.inf) for k, traced in contours.items()}
    ties = outlines.pop(TIE, [])
    borders = [line for k, traced in contours.items() if k != TIE for line in traced.lines(0)]
    return RegionMap({voting.classes[k]: found for k, found in outlines.items()}, ties, borders)
