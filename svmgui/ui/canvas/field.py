"""The contours of a score over the viewport, in pixels. Straight and curved ones alike."""

import numpy as np
from numpy.typing import NDArray

from svmgui.exact_math import Floats
from svmgui.geometry.projection import AffineProjection, Projection
from svmgui.geometry.score_function import ScoreFunction
from svmgui.ui.canvas.contours import Curved, Flat
from svmgui.ui.canvas.viewport import Viewport


class Field:
    def __init__(self, contours: Flat | Curved, faithful: bool) -> None:
        self._contours = contours
        self.faithful = faithful  # or else it is a slice, which the points lie off
        self._curves: dict[float, list[Floats]] = {}

    @classmethod
    def of(cls, score: ScoreFunction, projection: Projection, viewport: Viewport) -> "Field | None":
        """None if that projection cannot show that score."""
        rect = viewport.rect
        xs, ys = np.array([rect.left(), rect.right()]), np.array([rect.top(), rect.bottom()])
        curved = score.support is not None and isinstance(projection, AffineProjection)
        if score.support is not None and curved:  # for a flat score, the corners suffice
            # Sampling at the support vectors too finds islands that are smaller than a cell.
            peaks = viewport.to_pixels(projection.project(score.support[:100]))
            peaks = peaks[viewport.holds(peaks)]
            xs, ys = (
                np.union1d(np.linspace(a, b, 2 + int((b - a) / viewport.cell)), peaks[:, axis])
                for axis, (a, b) in enumerate((xs, ys))
            )
        across = viewport.low[0] + (xs - rect.left()) / viewport.scale[0]
        up = viewport.low[1] + (ys - rect.bottom()) / viewport.scale[1]
        if (scores := projection.scores_on_grid(score, across, up)) is None:
            return None
        return cls((Curved if curved else Flat)(xs, ys, scores), projection.is_faithful(score))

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
