"""The kernel trick, with the points lifted into a higher dimension."""

from dataclasses import replace

from solver import Polynomial
from svmgui.examples.generators import QUADRATIC
from svmgui.kernels.registry import with_kernel
from svmgui.kernels.typed import TypedMap
from svmgui.lesson import controls
from svmgui.lesson.controls import Button
from svmgui.lesson.lifted_scene import bump_row, sheet_kind
from svmgui.lesson.scene import Animation, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, kernel_values, point, remarks, weighted
from svmgui.models import lifting, mapping
from svmgui.models.optimum import Optimum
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
        "images": None,
        "bump": None if (row := bump_row(scene)) is None else scene.task.number(row),
        "sheet": sheet_kind(scene) if scene.document.dimension > 2 else None,
        "map": _map(scene, optimum, [i, k]) if isinstance(kernel, TypedMap) else None,
    }
    if _draws_features(scene):
        images = lifting.images(kernel, task.points[[i, k]]).tolist()
        values["images"] = [[numeral(v, Style.DECIMALS) for v in image] for image in images]
    return values


def _map(scene: Scene, optimum: Optimum, rows: list[int]) -> Values:
    images = mapping.images(scene.task, rows, scene.style)
    return {
        "drawn": lifting.is_short_map(scene.document.kernel),
        "theta": [vars(component) for component in mapping.theta(optimum, scene.style) or ()],
        "images": [list(map(vars, image)) for image in images],
    }


def _draws_features(scene: Scene) -> bool:
    return lifting.can_draw_features(scene.document.kernel, scene.document.dimension)


def _last_lift(scene: Scene) -> int:
    drawn = _draws_features(scene) or lifting.is_short_map(scene.document.kernel)
    return _LIFT_FRAMES if scene.optimum or (drawn and len(scene.task) > 1) else 0


_SQUARE = Button(
    tr_noop("Use the squared inner product"),
    lambda scene: replace(scene.document, kernel=QUADRATIC),
    lambda scene: scene.document.dimension > 1 and not lifting.is_square(scene.document.kernel),
)
_DEGREE_TWO = Button(
    tr_noop("Use a kernel of degree 2"),
    lambda scene: replace(scene.document, kernel=Polynomial(2, 1.0, 1.0)),
    lambda scene: scene.document.dimension == 1 and not _draws_features(scene),
)
_OWN_MAP = Button(
    tr_noop("Type your own φ"),
    lambda scene: with_kernel(scene.document, "map"),
    lambda scene: not isinstance(scene.document.kernel, TypedMap),
)
_LIFT = controls.frame_slider(tr_noop("lift"), lambda scene: f"{scene.frame / _LIFT_FRAMES:.0%}")

STEP = Step(
    id="kernel-trick",
    chapter=Chapter.BEYOND,
    title=tr_noop("Kernel trick"),
    values=_values,
    overlays=MARGIN_BAND | {Overlay.RINGS, Overlay.LAMBDAS, Overlay.BUMP},
    controls=(controls.PLAY, _SQUARE, _DEGREE_TWO, _OWN_MAP, _LIFT),
    example="rings",
    animation=Animation(_last_lift, seconds=2, rewinds=True),
    lifts=True,
)
