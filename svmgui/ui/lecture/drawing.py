"""Pictures of a lecture's scenes, which need not be on screen: thumbnails and slides."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from svmgui.exact_math import Pair
from svmgui.files.errors import FileError
from svmgui.files.lecture import slides
from svmgui.files.lecture.document import Lecture
from svmgui.lesson.course import STEPS
from svmgui.lesson.lifted_scene import lifted_scene
from svmgui.lesson.mapped_scene import mapped_scene
from svmgui.lesson.scene import Scene
from svmgui.lesson.solving import solving
from svmgui.models import lifting
from svmgui.models.work import Progress, Work, part
from svmgui.state import readiness
from svmgui.text.language import tr, using
from svmgui.ui import pictures, progress
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.canvas.plot_view import extent
from svmgui.ui.canvas.viewport import Viewport
from svmgui.ui.step_plot import lifted_picture
from svmgui.view import palette
from svmgui.view.view import Overlay

Corners = tuple[Pair, Pair]

_FIGURE, _LIFTED = QSize(560, 460), QSize(420, 290)  # pixels, of about a point each on a slide
_BEFORE_REDUCING = QSize(400, 260)


def thumbnail(scene: Scene, frame: Corners | None, size: QSize) -> QImage:
    """The plot alone, as its axes and its legend would be too small to read."""
    unlabelled = {**scene.view.overlays, Overlay.LEGEND: False, Overlay.NUMBERS: False}
    scene = replace(scene, view=replace(scene.view, presenting=False, overlays=unlabelled))
    viewport = _viewport(scene, frame, _BEFORE_REDUCING)
    image = QImage(_BEFORE_REDUCING, QImage.Format.Format_RGB32)
    with QPainter(image) as qpainter:
        figure.paint(PaintContext(scene, viewport, Painter(qpainter)), image.size().toSizeF())
    return image.copy(viewport.rect.toRect()).scaled(
        size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def slides_pdf(parent: QWidget, lecture: Lecture, language: str) -> bytes:
    """Raises `FileError` or `progress.Cancelled`."""
    if not len(lecture):
        raise FileError(tr("The lecture has no scenes."))
    label = tr("Making the slides…")
    scenes = progress.run_steps(parent, label, _solving_all(lecture, language))
    drawn = progress.run_between_events(parent, label, _drawing_all(lecture, scenes))
    return progress.run_steps(parent, label, slides.making(drawn, language))


def _solving_all(lecture: Lecture, language: str) -> Work[list[Scene]]:
    scenes = []
    for k, entry in enumerate(lecture.scenes):
        yield Progress(k / len(lecture))
        view = replace(entry.view, language=language)
        work = solving(entry.opened.document, view, readiness.for_window)
        scenes.append((yield from part(work, k, len(lecture))))
    return scenes


def _drawing_all(lecture: Lecture, scenes: list[Scene]) -> Work[list[slides.Slide]]:
    """It changes the theme and the notation between its yields, so it needs the window's thread."""
    drawn: list[slides.Slide] = []
    for entry, scene in zip(lecture.scenes, scenes, strict=True):
        yield Progress(len(drawn) / len(scenes))
        with palette.using("light"), using(scene.view.language, scene.view.notation):
            svg = pictures.of_scene(
                scene, _viewport(scene, entry.opened.frame, _FIGURE), _FIGURE
            ).svg()
            drawn.append(slides.Slide.of(entry, scene, svg, _lifted(scene)))
    return drawn


def _viewport(scene: Scene, frame: Corners | None, size: QSize) -> Viewport:
    """All that is within the frame, or else all the points."""
    area, (low, high) = figure.plot_area(scene, size.toSizeF()), frame or extent(scene)
    middle, half = np.add(low, high) / 2, np.subtract(high, low) / 2
    if scene.equal_axes:
        sides = np.array([area.width(), area.height()])
        half = sides * (half / sides).max()
    return Viewport(area, tuple(middle - half), tuple(middle + half))


def _lifted(scene: Scene) -> bytes | None:
    """The lifted points, if the window would show them, in the lesson or beside the canvas."""
    picture, share = None, 1.0
    if STEPS[scene.step.id].lifts:
        picture, share = lifted_scene(scene), scene.frame / max(scene.last_frame, 1)
    elif lifting.is_short_map(scene.document.kernel) and not scene.combined:
        picture = mapped_scene(scene)
    return lifted_picture(scene, picture, share, _LIFTED).svg() if picture else None
