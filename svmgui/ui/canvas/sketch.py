"""One frame of the figure in the making: what a layer is given to draw with."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from svmgui.core.numbers import Floats, Integers
from svmgui.lesson.scene import Scene
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labels import Labels, Layout
from svmgui.ui.canvas.pencil import Pencil
from svmgui.ui.canvas.stamps import Sheet, Stamp
from svmgui.ui.canvas.viewport import Viewport

MOST_LABELLED = 24  # points that get a label of one kind


@dataclass
class Memory:
    """What one frame leaves for the next."""

    sheet: Sheet = field(default_factory=Sheet)
    layout: Layout = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Sketch:
    scene: Scene
    viewport: Viewport
    pencil: Pencil
    on_screen: bool = False  # an export has no handles, highlights or advice
    hover: frozenset[int] = field(default_factory=frozenset)
    memory: Memory | None = None  # the canvas's; an export has none
    held: Floats | None = None  # the handle that the keyboard has hold of
    marks: list[tuple[Stamp, Floats]] = field(default_factory=list)  # that wait to be stamped

    @cached_property
    def lit(self) -> Integers:
        """The rows that are selected or under the mouse."""
        hovered = self.scene.document.rows(self.hover - self.scene.view.selection)
        return np.array(self.scene.selected + hovered, dtype=np.int64)

    @cached_property
    def labels(self) -> Labels:
        return Labels(
            self.viewport, self.memory.layout if self.memory and self.pencil.hurried else {}
        )

    @cached_property
    def pixels(self) -> Floats:
        """Where every point is."""
        return self.viewport.to_pixels(self.scene.document.points)

    @cached_property
    def rows(self) -> Integers:
        """The points that can be seen."""
        visible = self.scene.visible
        rows: Integers = visible[self.viewport.holds(self.pixels, inset=-8)[visible]]
        return rows

    def in_view(self, rows: Integers) -> Integers:
        everything = len(self.rows) == len(self.pixels)
        return rows if everything else rows.compress(self._flagged(self.rows)[rows])

    def is_lit(self, rows: Integers) -> np.ndarray:
        return self._flagged(self.lit)[rows]

    def _flagged(self, rows: Integers) -> np.ndarray:
        flags = np.zeros(len(self.pixels), dtype=bool)
        flags[rows] = True
        return flags

    def at(self, rows: Integers) -> Floats:
        return self.pixels.T.take(rows, axis=1).T  # several times quicker than indexing

    @cached_property
    def support(self) -> Integers:
        """The points with λ > 0 that can be seen, the heaviest first."""
        model = self.scene.model
        if not model or not self.scene.has_lambdas:
            return self.rows[:0]
        rows = self.in_view(model.support)
        return rows[np.argsort(-model.lambdas[rows].astype(float), kind="stable")]

    @cached_property
    def radius(self) -> float:
        """Of a point's marker. A crowd gets smaller ones."""
        count = len(self.scene.document)
        return 7.5 if count <= 40 else 6.0 if count <= 250 else 4.5 if count <= 1500 else 2.5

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
        return way * int(self.scene.document.labels[row])

    def foremost(self, rows: Integers) -> list[int]:
        """Those of the rows that get a label: the selected and hovered, then from the first."""
        ordered = rows[np.argsort(~self.is_lit(rows), kind="stable")]
        return [int(row) for row in ordered[:MOST_LABELLED]]
