"""Making a handout of the scene."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from svmgui.files import handout
from svmgui.lesson.scene import Scene
from svmgui.state import readiness
from svmgui.state.store import Store
from svmgui.text.language import tr
from svmgui.ui import pictures, progress
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.plot_view import PlotView, extent
from svmgui.ui.canvas.viewport import Viewport
from svmgui.ui.message_boxes import busy
from svmgui.view import palette

_FIGURE = QSize(800, 480)  # pixels; across a page, its labels are then as large as the text


def handout_pdf(parent: QWidget, store: Store, canvas: PlotView, lecture: bool) -> bytes:
    progress.wait_for_scene(parent, store, readiness.for_handout)
    scene = handout.subject(store.scene)
    with busy(), palette.using("light"):
        drawn = _figure(scene, _in_view(scene, canvas))
    return progress.run(
        parent, tr("Making the handout…"), partial(handout.pdf, scene, drawn, lecture)
    )


def _in_view(scene: Scene, canvas: PlotView) -> Viewport:
    """The canvas's range, unless it is of another plane, such as the margin view of a guess."""
    if np.array_equal(scene.places, canvas.store.scene.places):
        return canvas.plot
    low, high = extent(scene)
    return Viewport(figure.plot_area(scene, _FIGURE.toSizeF()), tuple(low), tuple(high))


def _figure(scene: Scene, seen: Viewport) -> bytes:
    """All that the canvas has in view, undistorted."""
    area = figure.plot_area(scene, _FIGURE.toSizeF())
    spare = np.divide((area.width(), area.height()), (seen.rect.width(), seen.rect.height()))
    middle, half = np.add(seen.low, seen.high) / 2, np.subtract(seen.high, seen.low) / 2
    half *= spare / spare.min()
    viewport = Viewport(area, tuple(middle - half), tuple(middle + half))
    return pictures.of_scene(scene, viewport, _FIGURE).svg()
