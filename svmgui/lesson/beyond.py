"""The steps after the lecture, and their controls."""

from collections.abc import Callable
from dataclasses import replace

from svmgui.examples.generators import QUADRATIC
from svmgui.geometry import lifting
from svmgui.lesson import step_tasks
from svmgui.lesson.controls import Button, Slider, Sliders, Toggle
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import MARGIN_BAND, MULTIPLIERS, PLAIN, Animation, Step
from svmgui.lesson.values import beyond
from svmgui.models import model_selection
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import Flag, Overlay, View

BEYOND = tr_noop("Beyond")
_LIFT_FRAMES = 50


def _scrubber(name: str, reading: Callable[[Scene], str]) -> Sliders:
    def moved(scene: Scene, position: int) -> View:
        frame = None if position == scene.last_frame else position
        return replace(scene.view, frame=frame, flags=scene.view.flags - {Flag.PLAYING})

    return Sliders(
        lambda s: [Slider(tr(name), reading(s), s.frame, s.last_frame, moved)] * bool(s.last_frame)
    )


def _fold_slider(scene: Scene) -> list[Slider]:
    count = min(model_selection.FOLDS, len(scene.document))
    if not scene.task_results:
        return []
    fold = scene.view.fold % count
    reading = f"{fold + 1} / {count}"
    return [Slider(tr("held out"), reading, fold, count - 1, lambda s, k: replace(s.view, fold=k))]


def _last_pivot(scene: Scene) -> int:
    """After the pivots comes the verified answer."""
    pivots = scene.result_of(step_tasks.PIVOTS)
    return len(pivots) + 1 if pivots else 0


def _pivot_reading(scene: Scene) -> str:
    done = scene.frame == scene.last_frame
    return tr("done") if done else f"{scene.frame} / {scene.last_frame - 1}"


def _last_lift(scene: Scene) -> int:
    square = lifting.is_square(scene.document.kernel) and len(scene.document) > 1
    return _LIFT_FRAMES if scene.optimum or square else 0


_PLAY = Toggle(tr_noop("Play / pause"), Flag.PLAYING, lambda scene: scene.last_frame)
_SOFTEN = Button(
    tr_noop("Use a soft margin"),
    lambda s: replace(s.document, C=1.0),
    lambda s: not s.document.soft,
)
_SQUARE = Button(
    tr_noop("Use the squared inner product"),
    lambda scene: replace(scene.document, kernel=QUADRATIC),
    lambda scene: not lifting.is_square(scene.document.kernel),
)
_LIFT = _scrubber(tr_noop("lift"), lambda scene: f"{scene.frame / _LIFT_FRAMES:.0%}")

STEPS = (
    Step(
        "soft-margin",
        BEYOND,
        tr_noop("Soft margin"),
        beyond.soft_margin,
        MULTIPLIERS | {Overlay.MARKS},
        controls=(_SOFTEN,),
        example="outlier",
        background_tasks=(step_tasks.PATH,),
    ),
    Step(
        "kernel-trick",
        BEYOND,
        tr_noop("Kernel trick"),
        beyond.kernel_trick,
        MARGIN_BAND | {Overlay.RINGS, Overlay.LAMBDAS, Overlay.BUMP},
        controls=(_PLAY, _SQUARE, _LIFT),
        example="rings",
        animation=Animation(_last_lift, seconds=2, rewinds=True),
        lifts=True,
    ),
    Step(
        "generalisation",
        BEYOND,
        tr_noop("Generalisation"),
        beyond.generalisation,
        PLAIN | {Overlay.HELD_OUT},
        controls=(Sliders(_fold_slider),),
        example="moons",
        background_tasks=(step_tasks.TRIALS, step_tasks.ERROR_MAP),
    ),
    Step(
        "solver",
        BEYOND,
        tr_noop("The solver"),
        beyond.solver_at_work,
        PLAIN | {Overlay.REPLAY},
        controls=(_PLAY, _scrubber(tr_noop("pivot"), _pivot_reading)),
        example="outlier",
        background_tasks=(step_tasks.PIVOTS,),
        animation=Animation(_last_pivot, seconds=25),
    ),
)
