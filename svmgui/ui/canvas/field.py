"""The contours of a score over the viewport, in pixels. Straight and curved ones alike."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from solver import Solution
from svmgui.exact_math import Floats
from svmgui.models.optimum import Optimum
from svmgui.ui.canvas.contours import Curved, Flat
from svmgui.ui.canvas.viewport import Viewport


class Surface(Protocol):
    def scores_on_grid(self, xs: Floats, ys: Floats) -> Floats: ...


class Field:
    def __init__(self, model: Surface, viewport: Viewport, peaks: Floats | None = None) -> None:
        """A curved score has `peaks`, its support vectors. An optimum knows its own."""
        rect = viewport.rect
        xs, ys = np.array([rect.left(), rect.right()]), np.array([rect.top(), rect.bottom()])
        if isinstance(model, Optimum) and model.theta is None:
            peaks = model.solution.points[model.support]
        if peaks is not None:  # for a flat score, corners suffice
            # Sampling at the support vectors too finds islands that are smaller than a cell.
            peaks = viewport.to_pixels(peaks[:100])
            peaks = peaks[viewport.holds(peaks)]
            xs, ys = (
                np.union1d(np.linspace(a, b, 2 + int((b - a) / viewport.cell)), peaks[:, axis])
                for axis, (a, b) in enumerate((xs, ys))
            )
        data_x = viewport.low[0] + (xs - rect.left()) / viewport.scale[0]
        data_y = viewport.low[1] + (ys - rect.bottom()) / viewport.scale[1]
        scores = model.scores_on_grid(data_x, data_y)
        self._contours = (Flat if peaks is None else Curved)(xs, ys, scores)
        self._curves: dict[float, list[Floats]] = {}

    @staticmethod
    def of(solution: Solution, viewport: Viewport) -> "Field":
        curved = not solution.kernel.linear
        return Field(solution, viewport, solution.points[solution.support] if curved else None)

    def curves(self, level: float) -> list[Floats]:
        """Where f = level. An open curve runs from left to right."""
        if level not in self._curves:
            found = self._contours.lines(level)
            self._curves[level] = [c if c[0].tolist() <= c[-1].tolist() else c[::-1] for c in found]
        return self._curves[level]

    def region(self, low: float, high: float) -> list[Floats]:
        """The outlines, holes included, of where low < f ≤ high."""
        return self._contours.region(low, high)

    def along_boundary(self, share: float) -> Floats | None:
        """The pixel that far along the part of a straight boundary that is in view."""
        curves = self.curves(0)
        return np.dot((1 - share, share), curves[0]) if curves else None


def distances(curve: Floats) -> Floats:
    """How far along a curve each of its points is."""
    steps = curve[1:] - curve[:-1]
    return np.concatenate([[0.0], np.hypot(steps[:, 0], steps[:, 1]).cumsum()])


def resampled(curve: Floats, spacing: float) -> NDArray[np.complex128]:
    """Points x + yi at even distances along a curve."""
    distance = distances(curve)
    at = np.arange(0, min(distance[-1], 5000) + 1e-9, spacing)
    return np.asarray(np.interp(at, distance, curve[:, 0] + 1j * curve[:, 1]))
