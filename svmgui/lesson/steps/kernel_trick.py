"""The kernel trick, with the points lifted into three dimensions."""

from dataclasses import replace

from svmgui.examples.generators import QUADRATIC
from svmgui.lesson import controls
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Animation, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, kernel_values, point, remarks, weighted
from svmgui.models import lifting
from svmgui.text.language import tr_noop
from svmgui.text.number_format import Style, numeral
from svmgui.view.view import MARGIN_BAND, Overlay

_LIFT_FRAMES = 50


def _values(scene: Scene) -> Values | None:
    optimum, kernel = scene.optimum, scene.document.kernel
    if not optimum:
        return None
    i, k = list(dict.fromkeys([*scene.selected, *optimum.support.tolist()]))[:2]
    task, terms = optimum.task, lifting.monomials(optimum)
    gap = task.x[i] - task.x[k]
    values = (weighted(scene, optimum) | remarks(optimum)) | {
        "pair": [point(scene, i), point(scene, k)],
        "kernel": kernel_values(kernel),
        "product": numeral(task.x[i] @ task.x[k], Style.DECIMALS),
        "distance": numeral(gap @ gap, Style.DECIMALS),
        "value": numeral(task.gram([i], task.x[[k]])[0, 0], Style.DECIMALS),
        "monomials": terms and [{"powers": powers, "factor": c} for powers, c in terms.items()],
        "theta0": optimum.theta0,
        "square": None,
        "bump": next((row + 1 for row in scene.selected if optimum.lambdas[row]), None),
    }
    if lifting.is_square(kernel):
        lift = lifting.into_features(kernel, optimum)
        images = lift.place(scene.task.points[[i, k]]).tolist()
        values["square"] = {"images": [[numeral(v, Style.DECIMALS) for v in p] for p in images]}
    return values


def _last_lift(scene: Scene) -> int:
    square = lifting.is_square(scene.document.kernel) and len(scene.task) > 1
    return _LIFT_FRAMES if scene.optimum or square else 0


_SQUARE = Button(
    tr_noop("Use the squared inner product"),
    lambda scene: replace(scene.document, kernel=QUADRATIC),
    lambda scene: not lifting.is_square(scene.document.kernel),
)
_LIFT = controls.frame_slider(tr_noop("lift"), lambda scene: f"{scene.frame / _LIFT_FRAMES:.0%}")

STEP = Step(
    id="kernel-trick",
    chapter=Chapter.BEYOND,
    title=tr_noop("Kernel trick"),
    values=_values,
    overlays=MARGIN_BAND | {Overlay.RINGS, Overlay.LAMBDAS, Overlay.BUMP},
    controls=(controls.PLAY, _SQUARE, _LIFT),
    example="rings",
    animation=Animation(_last_lift, seconds=2, rewinds=True),
    lifts=True,
)
