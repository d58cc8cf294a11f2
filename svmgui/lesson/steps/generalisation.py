"""Errors on held-out points: cross-validation and leave-one-out."""

from dataclasses import replace

import numpy as np

from svmgui.document.document import BALANCED
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.splits import FOLDS
from svmgui.evaluation.svm import SVM
from svmgui.evaluation.tuning import ScoreMap, untuned
from svmgui.geometry.score_function import ScoreFunction
from svmgui.lesson import evaluation_values, held_out
from svmgui.lesson.controls import EVALUATE, Slider, Sliders
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.step_tasks import of_dataset, of_problem, waiting
from svmgui.lesson.values import Values
from svmgui.models import model_selection
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import PLAIN, Overlay


def _of_all_classes(scene: Scene) -> tuple[object, ...] | None:
    """The map stays as it is when a click on it changes C and gamma."""
    if EVALUATE.flag in scene.view.flags:  # that page has its own
        return None
    return Dataset.of(scene.document), untuned(SVM.of(scene.document))


TRIALS = BackgroundTask(held_out.folds, of_dataset, drawn_by=Overlay.HELD_OUT)
LEFT_OUT = BackgroundTask(model_selection.left_out, of_problem)
SCORE_MAP = BackgroundTask(held_out.score_map, _of_all_classes)


def held_out_fold(scene: Scene) -> held_out.Fold | None:
    folds = scene.result_of(TRIALS)
    return folds[scene.view.fold % len(folds)] if isinstance(folds, list) else None


def fold_score(scene: Scene) -> ScoreFunction | None:
    """The f of the model that was trained without the held-out fold."""
    fold = held_out_fold(scene)
    return fold.score if fold else None


def _values(scene: Scene) -> Values | None:
    if not scene.optimum:
        return None
    document = scene.document
    folds, alone, found = (
        scene.result_of(TRIALS),
        scene.result_of(LEFT_OUT),
        scene.so_far(SCORE_MAP),
    )
    values = waiting(scene) | {
        "most": None if LEFT_OUT in scene.task_results else model_selection.MOST_POINTS,
        "failed": any(result is False for result in (folds, alone, found)),
        "support": len(scene.optimum.support),
        "refitted": bool(document.scaling)
        or (document.soft and document.class_weights == BALANCED),
        "many": document.many_classes,
        "trials": None,
        "alone": None,
        "map": None,
    }
    if isinstance(folds, list):
        tested = [int(np.isin(fold.wrong, fold.held_out).sum()) for fold in folds]
        k = scene.view.fold % len(folds)
        values["trials"] = {
            "fold": k + 1,
            "held": len(folds[k].held_out),
            "training": len(folds[k].wrong) - tested[k],
            "tested": tested,
        }
    if isinstance(alone, model_selection.LeftOut):
        values["alone"] = {"wrong": len(alone.wrong), "pinned": alone.pinned}
    if isinstance(found, ScoreMap):
        values["map"] = evaluation_values.of_map(found, document.C, document.kernel)
    return values


def _fold_slider(scene: Scene) -> list[Slider]:
    folds = scene.result_of(TRIALS)
    count = len(folds) if isinstance(folds, list) else min(FOLDS, len(scene.task))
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
    result=_values,
    plot=_values,
    overlays=PLAIN | {Overlay.HELD_OUT},
    controls=(Sliders(_fold_slider), EVALUATE),
    viewed=fold_score,
    example="moons",
    background_tasks=(TRIALS, LEFT_OUT, SCORE_MAP),
)
