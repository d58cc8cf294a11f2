"""Working out a scene away from the window's store, for a thumbnail or a slide."""

from collections.abc import Callable
from dataclasses import replace

from svmgui.document.document import Document
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.models.multiclass import MulticlassAnalysis, completing
from svmgui.models.work import Work
from svmgui.view.view import View


def solving(document: Document, view: View, ready: Callable[[Scene], bool]) -> Work[Scene]:
    """The scene, with as many of its step's background tasks as it takes to be `ready`."""
    analysis = yield from completing(MulticlassAnalysis.begin(document))
    scene = Scene.of(analysis.concealed() if view.concealed else analysis, view, STEPS[view.step])
    tasks = {
        task: arguments
        for task in scene.step.background_tasks
        if scene.optimum and (arguments := task.given(scene)) is not None
    }
    scene = replace(scene, task_results=dict.fromkeys(tasks))
    for task, arguments in tasks.items():
        if not ready(scene):
            result = yield from task.work(*arguments)
            scene = replace(scene, task_results={**scene.task_results, task: result})
    return scene
