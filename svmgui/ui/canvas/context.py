"""One frame of the figure in the making: what a layer is given to draw with."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from svmgui.exact_math import Flags, Floats, Integers
from svmgui.lesson.scene import Scene
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labelling import Labelling, Layout
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.sprites import Stamp, draw_shapes, draw_sprites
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

    def stamp(self, stamp: Stamp, carried: Flags) -> None:
        """Draw that mark on each point that carries it."""
        rows = np.flatnonzero(carried)
        self.stamp_each((stamp,), np.zeros_like(rows), rows)

    def stamp_each(self, stamps: tuple[Stamp, ...], kinds: Integers, rows: Integers) -> None:
        """Draw `stamps[kinds[k]]` on point `rows[k]`, in order."""
        if len(rows):
            fast = self.on_screen and (self.painter.fast or len(self.rows) > _FEW)
            (draw_sprites if fast else draw_shapes)(self.painter, stamps, kinds, self.pixels[rows])

    @cached_property
    def lit(self) -> Flags:
        """Whether each point is selected or under the mouse."""
        scene, lit = self.scene, np.zeros(len(self.pixels), dtype=bool)
        lit[scene.selected] = lit[scene.document.rows(self.hover)] = True
        return lit

    @cached_property
    def labels(self) -> Labelling:
        return Labelling(self.viewport.rect, self.layout if self.painter.fast else {})

    @cached_property
    def pixels(self) -> Floats:
        """Where every point is."""
        return self.viewport.to_pixels(self.scene.document.points)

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
        return self.scene.document.labels > 0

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
        count = len(self.scene.document)
        return 7.5 if count <= 40 else 6.0 if count <= 250 else 4.5 if count <= 1500 else 2.5

    @cached_property
    def ring_growths(self) -> Floats:
        """How much larger than the smallest each point's ring would be, in whole pixels."""
        most = 1.2 * self.radius if np.count_nonzero(self.weights > 0) <= 12 else 2.0
        shares = (self.weights / (self.weights.max(initial=0) or 1)).astype(np.float32)
        return np.asarray(np.rint(most * np.sqrt(shares)))

    @cached_property
    def field(self) -> Field | None:
        model = self.scene.model
        return Field(model, self.viewport) if model and model.norm_squared else None

    @cached_property
    def normal(self) -> Floats | None:
        """The direction of θ in pixels, where θ has one."""
        model = self.scene.model
        straight = model and model.theta is not None and model.norm_squared
        return self.viewport.direction(model.theta) if model and straight else None

    @cached_property
    def across(self) -> Floats:
        """The step in pixels from a straight boundary to its plus-plane."""
        model = self.scene.model
        if not model or self.normal is None:
            return np.zeros(2)
        step: Floats = np.array(model.theta, dtype=float) / float(model.norm_squared)
        return step * self.viewport.scale

    def outward(self, row: int) -> Floats:
        """The way from a point into its own class's side."""
        way = np.array([0.0, -1.0]) if self.normal is None else self.normal
        return way if self.positive[row] else -way

    def foremost(self, rows: Integers) -> list[int]:
        """Those of the rows that get a label: the selected and hovered, then from the first."""
        ordered = rows[np.argsort(~self.lit[rows], kind="stable")]
        return list(ordered[:MOST_LABELLED].tolist())
