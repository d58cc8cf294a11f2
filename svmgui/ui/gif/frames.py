"""The frames of a sweep, of a step's animation and of a drag. Each is solved, never blended."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from svmgui.document.document import Document
from svmgui.exact_math import Point, rounded
from svmgui.files.errors import FileError
from svmgui.kernels import parameter
from svmgui.kernels.parameter import Parameter
from svmgui.kernels.registry import PARAMETERS
from svmgui.lesson.controls import Sliders
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.lesson.solving import solving
from svmgui.models import messages
from svmgui.models.work import Progress, Work, part
from svmgui.state import readiness
from svmgui.text.language import notate, tr
from svmgui.text.number_format import Style, coordinate, numeral, relation, subscript
from svmgui.view.view import View

MOST_FRAMES = 100
SWEEP_FRAMES = 41  # so that over one, two or four decades, each power of ten is a frame
SWEPT = {p.name: p for p in (parameter.C, parameter.GAMMA)}
_SWEEP_SECONDS, _DRAG_SECONDS = 0.15, 0.08  # a frame
_FASTEST, _SLOWEST = 0.04, 1.2


class Frames(NamedTuple):
    scenes: list[Scene]
    labels: list[str]  # the value that changes, for each
    seconds: float  # that each is shown for


def sweep_values(document: Document, swept: Parameter, first: float, last: float) -> list[float]:
    """In equal ratios, and rounded so that a label is the very value. Raises `FileError`."""
    if swept is not parameter.C and swept.value(document) is None:
        raise FileError(tr("This kernel has no {name}.", name=swept.name))
    if swept.allows(first) and swept.allows(last):
        between = np.geomspace(first, last, SWEEP_FRAMES)[1:-1].tolist()
        for digits in range(2, 10):
            values = [first, *(float(rounded(value, digits)) for value in between), last]
            if (np.diff(values) * (last - first) > 0).all():
                return values
    limits = {"least": f"{swept.least:g}", "most": f"{swept.most:g}"}
    raise FileError(tr("A sweep needs two different numbers from {least} to {most}.", **limits))


def sweep(scene: Scene, swept: Parameter, values: Sequence[float]) -> Work[Frames]:
    scenes = yield from _solved([swept.applied(scene.document, v) for v in values], scene.view)
    labels = [f"{swept.name} {coordinate(value).stated}" for value in values]
    return Frames(scenes, labels, _SWEEP_SECONDS)


def animation(scene: Scene) -> Frames:
    """`scene` has its background tasks' results. Raises `FileError` if it has nothing to play."""
    if not (scene.step.animation and scene.last_frame):
        step = tr(STEPS[scene.step.id].title)
        raise FileError(tr("The step “{step}” has no animation for this scene.", step=step))
    numbers = spread(scene.last_frame + 1, MOST_FRAMES)
    scenes = [replace(scene, view=replace(scene.view, frame=k)) for k in numbers]
    seconds = min(max(scene.step.animation.seconds / len(scenes), _FASTEST), _SLOWEST)
    return Frames(scenes, list(map(_slider_reading, scenes)), seconds)


def drag(recorded: Sequence[Document], view: View) -> Work[Frames]:
    documents = [recorded[k] for k in spread(len(recorded), MOST_FRAMES)]
    scenes = yield from _solved(documents, view)
    moved = np.any([(d.points != documents[0].points).any(axis=1) for d in documents], axis=0)
    readings = [dict(_readings(d, np.flatnonzero(moved)[:1].tolist())) for d in documents]
    names = dict.fromkeys(name for frame in readings for name in frame)
    changing = [name for name in names if len({frame.get(name) for frame in readings}) > 1]
    labels = [",  ".join(f[name] for name in changing[:3] if name in f) for f in readings]
    return Frames(scenes, labels, _DRAG_SECONDS)


def spread(count: int, most: int) -> list[int]:
    """At most so many of `range(count)`, evenly spaced, with the first and the last."""
    numbers: list[int] = np.linspace(0, count - 1, min(count, most)).round().astype(int).tolist()
    return numbers


def _solved(documents: Sequence[Document], view: View) -> Work[list[Scene]]:
    scenes = []
    for k, document in enumerate(documents):
        yield Progress(k / len(documents))
        work = solving(document, view, readiness.for_figure)
        scenes.append((yield from part(work, k, len(documents))))
    return scenes


def _slider_reading(scene: Scene) -> str:
    """That of the slider which chooses the frame."""
    controls = (c for c in STEPS[scene.step.id].controls if isinstance(c, Sliders))
    for slider in (slider for control in controls for slider in control.of(scene)):
        if isinstance(view := slider.moved(scene, 0), View) and view.frame == 0:
            return f"{slider.name}: {slider.reading}"
    return f"{scene.frame} / {scene.last_frame}"


def _readings(document: Document, rows: list[int]) -> Iterator[tuple[object, str]]:
    """Each thing that a drag can change, with its value in words. Of the points, only `rows`."""

    def at(point: Point) -> str:
        numerals = list(map(numeral, point))
        return f"{relation(numerals)} {messages.pair(numerals)}"

    for row in rows:
        yield row, f"{tr('point {n}', n=row + 1)} {at(document.points[row].tolist())}"
    for p in PARAMETERS:
        if (value := p.value(document)) is not None:
            yield p, f"{p.name} {coordinate(value).stated}"
    yield "line", messages.equation(document.line.theta, document.line.theta0, Style.MIXED)
    yield "query", f"x {at(document.query)}"
    yield "crossing", tr("width through {point}", point=at(document.crossing).removeprefix("= "))
    for point_id, weight in document.lambdas.items():
        for row in document.rows([point_id]):
            yield ("λ", row), notate(f"λ{subscript(row + 1)} {numeral(weight, Style.MIXED).stated}")
