"""Painting frames with the same axes and the same colours, and writing them as a GIF."""

import io
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from svmgui.files.errors import FileError
from svmgui.lesson.caption import caption
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.models.work import Progress, Work
from svmgui.text.language import tr
from svmgui.ui import pictures, progress
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.painter import Text
from svmgui.ui.canvas.plot_view import PlotView, extent
from svmgui.ui.canvas.viewport import Viewport
from svmgui.ui.gif.frames import Frames, spread
from svmgui.ui.pictures import Picture
from svmgui.ui.step_plot import step_plot

MOST_PIXELS = 250_000_000  # in all the frames; each takes a byte, and another while it is written
_SAMPLED = 5  # frames, from which the palette is chosen
_FLAT_COLOURS = 48
_END_SECONDS = 1.0  # added to the last frame, before the GIF starts again


def gif(
    parent: QWidget,
    canvas: PlotView,
    frames: Frames,
    scale: float = 1,
    captioned: bool = False,
) -> bytes:
    """Raises `FileError` if it would be too large, or `progress.Cancelled`."""
    drawn = _pictures(canvas, frames, captioned)
    size = drawn[0].size * scale
    if len(drawn) * size.width() * size.height() > MOST_PIXELS:
        reason = tr(
            "{n} frames of {width} × {height} pixels are too many. Make the picture smaller.",
            n=len(drawn),
            width=size.width(),
            height=size.height(),
        )
        raise FileError(reason)
    label = tr("Drawing the frames…")
    images = progress.run_between_events(parent, label, _painting(drawn, scale))
    return progress.run(parent, tr("Exporting…"), partial(_encoded, images, frames.seconds))


def _pictures(canvas: PlotView, frames: Frames, captioned: bool) -> list[Picture]:
    """All of one size, with room for the longest caption."""
    scenes = frames.scenes
    draw: Callable[[Scene], Picture] = step_plot
    if not (STEPS[scenes[0].step.id].lifts and scenes[0].frame != scenes[-1].frame):
        viewport = _steady(scenes, canvas.plot, canvas.size())
        draw = partial(pictures.of_scene, viewport=viewport, size=canvas.size())
    plain = list(map(draw, scenes))
    lines = [
        picture.lines(Text(label, size=18, bold=True))[:1]
        + picture.lines(Text(caption(scene) if captioned else ""))
        for picture, scene, label in zip(plain, scenes, frames.labels, strict=True)
    ]
    most = max(map(len, lines))
    return [
        p.above(own + [Text("")] * (most - len(own))) for p, own in zip(plain, lines, strict=True)
    ]


def _steady(scenes: list[Scene], seen: Viewport, size: QSize) -> Viewport:
    """What the canvas shows or, where the axes follow the model, a range that holds every frame."""
    area = QRectF(0, 0, size.width(), size.height())
    for scene in scenes:  # the legend may take another row
        area &= figure.plot_area(scene, size.toSizeF())
    if scenes[0].projection.axes_are_features or scenes[0].equal_axes:
        low, high = seen.to_data([area.bottomLeft().toTuple(), area.topRight().toTuple()])
    else:
        corners = np.array([extent(scene) for scene in scenes])
        low, high = corners[:, 0].min(axis=0), corners[:, 1].max(axis=0)
    return Viewport(area, tuple(low.tolist()), tuple(high.tolist()))


def _painting(drawn: list[Picture], scale: float) -> Work[list[Image.Image]]:
    """In one palette, so that no colour flickers."""
    samples = []
    for k in spread(len(drawn), _SAMPLED):
        yield Progress(0)
        samples.append(np.asarray(_rgb(drawn[k].image(min(scale, 1)))))
    palette = _palette(Image.fromarray(np.vstack(samples)))
    images: list[Image.Image] = []
    for picture in drawn:
        yield Progress(len(images) / len(drawn))
        image = _rgb(picture.image(scale))
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
    return images


def _palette(sample: Image.Image) -> Image.Image:
    """The commonest colours are kept as they are: a quantiser would merge the pale tints."""
    counted = sorted(sample.getcolors(sample.width * sample.height) or [], reverse=True)
    flat = np.ravel([colour for _, colour in counted[:_FLAT_COLOURS]]).tolist()
    palette = sample.quantize(256 - _FLAT_COLOURS, Image.Quantize.FASTOCTREE)
    others = (palette.getpalette() or [])[: 3 * (256 - _FLAT_COLOURS)]
    palette.putpalette(flat + others)
    return palette


def _rgb(image: QImage) -> Image.Image:
    packed = image.convertToFormat(QImage.Format.Format_RGB888)
    size, pixels = (packed.width(), packed.height()), bytes(packed.constBits())
    return Image.frombytes("RGB", size, pixels, "raw", "RGB", packed.bytesPerLine())


def _encoded(images: list[Image.Image], seconds: float) -> bytes:
    durations = [round(1000 * seconds, -1)] * len(images)
    durations[-1] += 1000 * _END_SECONDS
    file = io.BytesIO()
    images[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=images[1:],
        duration=durations,
        loop=0,
        optimize=False,
    )
    return file.getvalue()
