"""Many lines separate the points, and the widest survives the most noise."""

from dataclasses import replace

from svmgui.exact_math import square_root
from svmgui.lesson import controls
from svmgui.lesson.controls import Slider, Sliders, Toggle
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import PLAIN, Flag, Overlay, View


def _values(scene: Scene) -> Values | None:
    if not scene.optimum:
        return None
    line = scene.analysis.student_model
    mine = line.margins.min() / square_root(line.norm_squared)
    widest = 1 / square_root(scene.optimum.norm_squared)
    margins = [(rival.name, rival.margin) for rival in scene.rivals] + [("mine", mine)]
    if Flag.WIDEST in scene.view.flags:
        margins.append(("widest", widest))
    return {
        "lines": [
            {"name": name, "margin": m, "hit": m <= 0 or scene.hits(m)} for name, m in margins
        ],
        "widest": widest,
        "percent": int(100 * mine / widest + 1e-9) if line.separates else None,
    }


def _noise_slider(scene: Scene) -> list[Slider]:
    def moved(now: Scene, position: int) -> View:
        return replace(now.view, noise=position / controls.TICKS)

    position = round(scene.view.noise * controls.TICKS)
    slider = Slider(tr("noise"), str(scene.numeral(scene.noise)), position, 120, moved)
    return [slider] if scene.rivals else []


_NOISE = Sliders(_noise_slider)
_REVEAL_WIDEST = Toggle(
    tr_noop("Reveal the widest {hyperplane}"), Flag.WIDEST, lambda scene: scene.rivals
)

STEP = Step(
    id="many-lines",
    chapter=Chapter.MARGINS,
    title=tr_noop("Many lines"),
    values=_values,
    overlays=PLAIN | {Overlay.BOUNDARY, Overlay.RIVALS},
    subject=Subject.LINE,
    controls=(_NOISE, _REVEAL_WIDEST, controls.RESET_LINE),
    linear_only=True,
    hard_only=True,
)
