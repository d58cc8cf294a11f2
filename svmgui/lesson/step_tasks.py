"""What the steps' background tasks share. The store runs them, and puts results in the scene."""

from svmgui.evaluation.dataset import Dataset, class_order
from svmgui.evaluation.svm import SVM
from svmgui.lesson.scene import Scene
from svmgui.lesson.values import Values
from svmgui.models import messages, model_selection


def of_points(scene: Scene, *settings: object) -> tuple[object, ...] | None:
    """The arguments of a task that solves many times; None if there are too many points."""
    few = len(scene.task) <= model_selection.MOST_POINTS
    return (scene.task.points, scene.task.labels, *settings) if few else None


def of_problem(scene: Scene) -> tuple[object, ...] | None:
    return of_points(scene, scene.task.bounds, scene.document.kernel)


def of_dataset(scene: Scene) -> tuple[object, ...]:
    """The problem on the canvas, in the folds of all the classes."""
    document, order = scene.document, class_order(scene.document)
    pair = tuple(None if k is None else order.index(k) for k in scene.task.pair)
    return Dataset.of(document), SVM.of(document), pair, document.scaling


def waiting(scene: Scene) -> Values:
    """The limit on points, if that is why no task was started, and what to do if one fails."""
    return {
        "most": None if scene.task_results else model_selection.MOST_POINTS,
        "advice": messages.rounding_advice(scene.document),
    }
