"""Errors on held-out points: cross-validation and leave-one-out."""

from dataclasses import replace

import numpy as np

from svmgui.geometry.score_function import ScoreFunction
from svmgui.kernels.parameter import GAMMA
from svmgui.kernels.registry import entry_of
from svmgui.lesson.controls import Slider, Sliders
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.step_tasks import of_points, of_problem, waiting
from svmgui.lesson.values import Values
from svmgui.models import model_selection
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import coordinate
from svmgui.view.view import PLAIN, Overlay


def _of_kernel_family(scene: Scene) -> tuple[object, ...] | None:
    """The map stays as it is when a click on it changes C and gamma."""
    kernel = scene.document.kernel
    if typical := entry_of(kernel).typical_gamma:
        kernel = GAMMA.set_on(kernel, typical(scene.task.points))
    return of_points(scene, kernel, scene.task.weights)


TRIALS = BackgroundTask(model_selection.trials, of_problem)
ERROR_MAP = BackgroundTask(model_selection.error_map, _of_kernel_family)


def held_out_fold(scene: Scene) -> model_selection.Fold | None:
    trials = scene.result_of(TRIALS)
    if not isinstance(trials, model_selection.Trials):
        return None
    return trials.folds[scene.view.fold % len(trials.folds)]


def fold_score(scene: Scene) -> ScoreFunction | None:
    """The f of the model that was trained without the held-out fold."""
    fold = held_out_fold(scene)
    return ScoreFunction.of(fold.solution) if fold and fold.solution else None


def _values(scene: Scene) -> Values | None:
    optimum, trials = scene.optimum, scene.result_of(TRIALS)
    if not optimum:
        return None
    values = waiting(scene) | {"trials": None, "failed": trials is False, "map": _map(scene)}
    if isinstance(trials, model_selection.Trials):
        tested = [int(np.isin(fold.wrong, fold.held_out).sum()) for fold in trials.folds]
        k = scene.view.fold % len(trials.folds)
        values["trials"] = {
            "fold": k + 1,
            "held": len(trials.folds[k].held_out),
            "training": len(trials.folds[k].wrong) - tested[k],
            "tested": tested,
            "pinned": trials.pinned,
            "alone": len(trials.left_out_wrong),
            "support": len(optimum.support),
        }
    return values


def _map(scene: Scene) -> Values | None:
    found, document = scene.result_of(ERROR_MAP), scene.document
    if not found:
        return None
    rows = [
        {
            "gamma": (gamma := GAMMA.of(kernel)) and coordinate(gamma),
            "setting": f",gamma={gamma!r}" if gamma else "",
            "current": kernel == document.kernel,
            "errors": errors,
        }
        for kernel, errors in zip(found.kernels, found.errors, strict=True)
    ]
    columns = [
        {"power": round(np.log10(C)), "setting": f"C={C!r}", "current": C == document.C}
        for C in found.Cs
    ]
    return {"rows": rows, "columns": columns}


def _fold_slider(scene: Scene) -> list[Slider]:
    count = min(model_selection.FOLDS, len(scene.task))
    if not scene.task_results:
        return []
    fold = scene.view.fold % count
    reading = f"{fold + 1} / {count}"
    return [Slider(tr("held out"), reading, fold, count - 1, lambda s, k: replace(s.view, fold=k))]


STEP = Step(
    id="generalisation",
    chapter=Chapter.BEYOND,
    title=tr_noop("Generalisation"),
    values=_values,
    overlays=PLAIN | {Overlay.HELD_OUT},
    controls=(Sliders(_fold_slider),),
    viewed=fold_score,
    example="moons",
    background_tasks=(TRIALS, ERROR_MAP),
)
