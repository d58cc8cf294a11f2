"""Many lines separate the points, and the widest survives the most noise."""

from dataclasses import replace

from svmgui.exact_math import Number, square_root
from svmgui.lesson import controls
from svmgui.lesson.controls import Slider, Sliders, Toggle
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values
from svmgui.models.rival_margins import margin, widest_margin
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import PLAIN, Flag, Overlay, View


def _values(scene: Scene) -> Values | None:
    if not (optimum := scene.optimum):
        return None
    line, soft, widest = scene.student_line, scene.document.soft, widest_margin(optimum)
    margins: dict[str, Number] = {rival.name: rival.margin for rival in scene.rivals}
    if line:
        norm = square_root(line.norm_squared)
        least = margin(optimum, line.margins.astype(float)) if soft else line.margins.min()
        margins["mine"] = least / norm
    if not line or Flag.WIDEST in scene.view.flags:
        margins["widest"] = widest
    mine = margins.get("mine", 0)
    return {
        "lines": [
            {"name": name, "margin": m, "hit": m <= 0 or scene.hits(m)}
            for name, m in margins.items()
        ],
        "widest": widest,
        "percent": int(100 * mine / widest + 1e-9) if mine > 0 and widest else None,
        "nearest": max(float(2 * optimum.class_total) / scene.document.C, 1.0),
    }


def _noise_slider(scene: Scene) -> list[Slider]:
    def moved(now: Scene, position: int) -> View:
        return replace(now.view, noise=position / controls.TICKS)

    position = round(scene.view.noise * controls.TICKS)
    slider = Slider(tr("noise"), str(scene.numeral(scene.noise)), position, 120, moved)
    return [slider] if scene.rivals and not scene.document.soft else []


_NOISE = Sliders(_noise_slider)
_REVEAL_WIDEST = Toggle(
    tr_noop("Reveal the widest {hyperplane}"),
    Flag.WIDEST,
    lambda scene: scene.student_line and scene.rivals,
)

STEP = Step(
    id="many-lines",
    chapter=Chapter.MARGINS,
    title=tr_noop("Many lines"),
    values=_values,
    overlays=PLAIN | {Overlay.BOUNDARY, Overlay.RIVALS},
    subject=Subject.LINE,
    controls=(_NOISE, _REVEAL_WIDEST, controls.RESET_LINE),
    kernel_subject=Subject.OPTIMUM,
)
