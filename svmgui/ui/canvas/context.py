"""What a layer is given to draw one frame of the figure with."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svmgui.exact_math import NOISE, Flags, Floats, Integers, Vector
from svmgui.geometry.margin_view import KernelMarginView
from svmgui.geometry.projection import AffineProjection
from svmgui.geometry.score_function import ScoreFunction
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labelling import Labelling, Layout
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.sprites import Sprite, draw_shapes, draw_sprites
from svmgui.ui.canvas.viewport import Viewport

MOST_LABELLED = 24  # points that get a label of one kind
CROWD = 250  # points; more overlap so much that they are drawn differently
_FEW = 24  # at rest, so few are drawn as true shapes, between pixels if need be


@dataclass(frozen=True, eq=False)
class PaintContext:
    scene: Scene
    viewport: Viewport
    painter: Painter
    on_screen: bool = False  # an export has no handles, highlights or advice
    hover: frozenset[int] = field(default_factory=frozenset)
    layout: Layout = field(default_factory=dict)  # where the last frame had its labels
    held: Floats | None = None  # the handle that the keyboard has hold of

    def mark(self, mark: Sprite, carried: Flags) -> None:
        """Draw that mark on each point that carries it."""
        rows = np.flatnonzero(carried)
        self.mark_each((mark,), np.zeros_like(rows), rows)

    def mark_each(self, marks: tuple[Sprite, ...], kinds: Integers, rows: Integers) -> None:
        """Draw `marks[kinds[k]]` on point `rows[k]`, in order."""
        if len(rows):
            fast = self.on_screen and (self.painter.fast or len(self.rows) > _FEW)
            (draw_sprites if fast else draw_shapes)(self.painter, marks, kinds, self.pixels[rows])

    @cached_property
    def lit(self) -> Flags:
        """Whether each point is selected or under the mouse."""
        scene, lit = self.scene, np.zeros(len(self.pixels), dtype=bool)
        lit[scene.selected] = lit[scene.task.rows(self.hover)] = True
        return lit

    @cached_property
    def labels(self) -> Labelling:
        return Labelling(self.viewport.rect, self.layout if self.painter.fast else {})

    @cached_property
    def pixels(self) -> Floats:
        """Where every point is."""
        return self.viewport.to_pixels(self.scene.places)

    @cached_property
    def seen(self) -> Flags:
        """Whether each point can be seen."""
        return self.scene.visible & self.viewport.holds(self.pixels, inset=-8)

    @cached_property
    def rows(self) -> Integers:
        """The points that can be seen."""
        return np.flatnonzero(self.seen)

    @cached_property
    def positive(self) -> Flags:
        return self.scene.task.labels > 0

    @cached_property
    def weights(self) -> Floats:
        """Each λ, or 0 where it is not shown."""
        model, weights = self.scene.model, np.zeros(len(self.pixels))
        if model and self.scene.has_lambdas:
            weights[model.support] = model.lambdas[model.support]
        return weights

    @cached_property
    def support(self) -> Flags:
        """Whether each point has λ > 0 and can be seen."""
        return self.seen & (self.weights > 0)

    @cached_property
    def radius(self) -> float:
        """Of a point's marker. A crowd gets smaller ones."""
        count = len(self.scene.task)
        return 7.5 if count <= 40 else 6.0 if count <= 250 else 4.5 if count <= 1500 else 2.5

    @cached_property
    def ring_growths(self) -> Floats:
        """How much larger than the smallest each point's ring would be, in whole pixels."""
        most = 1.2 * self.radius if np.count_nonzero(self.weights > 0) <= 12 else 2.0
        shares = (self.weights / (self.weights.max(initial=0) or 1)).astype(np.float32)
        return np.asarray(np.rint(most * np.sqrt(shares)))

    def to_pixels(self, points: ArrayLike | Vector) -> Floats:
        """Where a point of the data's space is drawn, or each of several."""
        return self.viewport.to_pixels(self.scene.projection.project(points))

    def field_of(self, score: ScoreFunction | None) -> Field | None:
        """None if there is no score, or this view has no contours for it."""
        if score and score not in self.fields:
            self.fields[score] = Field.of(score, self.scene.projection, self.viewport)
        return self.fields[score] if score else None

    @cached_property
    def fields(self) -> dict[ScoreFunction, Field | None]:
        """Those that the layers have asked for so far."""
        return {}

    @property
    def field(self) -> Field | None:
        return self.field_of(self.scene.score_function)

    @cached_property
    def unit_normal(self) -> Floats | None:
        """What the plane shows of θ/‖θ‖, where the boundary is straight and θ can be seen."""
        score, projection = self.scene.score_function, self.scene.projection
        if score and isinstance(projection, KernelMarginView):
            return np.array([1.0, 0.0]) if projection.is_faithful(score) else None
        if not score or score.theta is None or not isinstance(projection, AffineProjection):
            return None
        seen = projection.project_vector(score.theta / score.norm)
        return seen if np.abs(seen).max() > NOISE else None

    @cached_property
    def normal(self) -> Floats | None:
        """The direction of θ in pixels."""
        return None if self.unit_normal is None else self.viewport.direction(self.unit_normal)

    @cached_property
    def across(self) -> Floats | None:
        """The step in pixels from a straight boundary to its plus-plane.

        None in a slice, where the lines that are drawn are farther apart than the planes are.
        """
        score, projection = self.scene.score_function, self.scene.projection
        if not score or self.unit_normal is None:
            return None
        true = isinstance(projection, TurnedView) or projection.is_faithful(score)
        return self.unit_normal / score.norm * self.viewport.scale if true else None

    def along(self, across: Floats) -> Floats:
        """The direction in pixels that is at right angles, in the plane, to that step in pixels."""
        x, y = (across / self.viewport.scale).tolist()
        return self.viewport.direction((-y, x))

    def outward(self, row: int) -> Floats:
        """The way from a point into its own class's side."""
        way = np.array([0.0, -1.0]) if self.normal is None else self.normal
        return way if self.positive[row] else -way

    def rows_to_label(self, rows: Integers) -> list[int]:
        """Those of the rows that get a label: the selected and hovered, then from the first."""
        ordered = rows[np.argsort(~self.lit[rows], kind="stable")]
        return list(ordered[:MOST_LABELLED].tolist())
