"""θ₀, from a point on the margin."""

from svmgui.exact_math import total
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, choose, point, remarks, votes
from svmgui.text.language import tr_noop
from svmgui.view.view import MULTIPLIERS, Overlay


def _values(scene: Scene) -> Values | None:
    optimum, row = scene.optimum, scene.picked
    if not optimum:
        return None
    values = remarks(optimum) | {"theta0": optimum.theta0, "picked": None}
    if row is None:
        return values

    def gives(s: int) -> Values:
        y = int(scene.task.labels[s])
        reach = total([y * optimum.margins[s], -optimum.theta0])
        return point(scene, s, reach=reach, gives=total([y, -reach]))

    return (values | votes(scene, optimum, scene.task.points[row])) | {
        "picked": gives(row),
        "valid": row in optimum.on_margin,
        "every": [gives(s) for s in choose(scene, optimum.margin_support, 4)],
    }


STEP = Step(
    id="intercept",
    chapter=Chapter.PREDICTION,
    title=tr_noop("The intercept"),
    values=_values,
    overlays=MULTIPLIERS | {Overlay.PICK},
)
