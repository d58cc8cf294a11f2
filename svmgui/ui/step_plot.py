"""A step's own plot, as a picture to export."""

import json
import math

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtSvg import QSvgRenderer

from svmgui.files.errors import FileError
from svmgui.geometry import turned_view
from svmgui.lesson import blocks, typst_render
from svmgui.lesson.course import STEPS
from svmgui.lesson.lifted_scene import lifted_scene
from svmgui.lesson.lifted_shapes import LiftedScene
from svmgui.lesson.scene import Scene
from svmgui.text.language import tr
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.panel.lifted_drawing import LiftedDrawing
from svmgui.ui.pictures import Picture

_WIDTH, _HEIGHT, _BORDER = 460, 300, 10  # pixels
_LIFTED = QSize(560, 400)


def step_plot(scene: Scene) -> Picture:
    """Raises `FileError` if there is none."""
    step = STEPS[scene.step.id]
    if step.lifts and (lifted := lifted_scene(scene)):
        return lifted_picture(scene, lifted, scene.frame / max(scene.last_frame, 1))
    if not (step.plot or step.lifts):
        others = ", ".join(tr(s.title) for s in STEPS.values() if s.plot or s.lifts)
        reason = tr(
            "The step “{step}” has no plot of its own. These have: {others}.",
            step=tr(step.title),
            others=others,
        )
        raise FileError(reason)
    request = json.loads(blocks.request(scene, blocks.Part.PLOT, _WIDTH, _HEIGHT))
    block = typst_render.typeset(json.dumps(request | {"printed": True}))
    if not block.text:
        reason = tr("The step “{step}” has no plot for this scene.", step=tr(step.title))
        raise FileError(" ".join((reason, *(scene.trouble or ())[1:2])))
    renderer = QSvgRenderer(block.svg)
    page = renderer.viewBoxF().translated(_BORDER, _BORDER)
    size = QSize(math.ceil(page.right()) + _BORDER, math.ceil(page.bottom()) + _BORDER)
    return Picture(size, lambda painter: renderer.render(painter.qpainter, page))


def lifted_picture(
    scene: Scene, lifted: LiftedScene, share: float, size: QSize = _LIFTED
) -> Picture:
    """`share` is how far the points have been lifted."""
    half, view = np.divide(size.toTuple(), 2), scene.view
    angles = view.lift_camera or turned_view.START
    drawing = LiftedDrawing(lifted, scene.task, angles, share, half, view.selection)

    def paint(painter: Painter) -> None:
        painter.qpainter.translate(*half.tolist())
        drawing.paint(painter)

    return Picture(size, paint)
