"""The results of a step's background tasks, each kept until its arguments change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from solver import Solution
from svmgui.document.document import Document
from svmgui.lesson.scene import BackgroundTask, Scene
from svmgui.models.work import within
from svmgui.state.worker import Job


@dataclass(eq=False)
class _CachedTask:
    job: Job
    subject: object  # `_subject` of its scene
    result: object = None
    partial: object = None


class TaskCache:
    def __init__(self, on_result: Callable[[], None]) -> None:
        self._on_result = on_result
        self._latest: dict[BackgroundTask[Any], _CachedTask] = {}
        self._finished: dict[BackgroundTask[Any], _CachedTask] = {}  # the last to get a result

    def look_up(
        self, scene: Scene, seconds: float, dragging: bool = False
    ) -> tuple[Scene, Job | None]:
        """The scene with what is cached or takes less than `seconds`, and a job for what is not."""
        seconds /= len(scene.step.background_tasks) or 1
        entries = {
            task: self._entry(task, arguments, _subject(scene), seconds, dragging)
            for task in scene.step.background_tasks
            if scene.optimum and (arguments := task.given(scene)) is not None
        }
        earlier = {
            task: old.result
            for task, entry in entries.items()
            if task.follows and (old := self._finished.get(task)) and old.subject == entry.subject
        }
        results = {task: entry.result for task, entry in entries.items()}
        scene = replace(scene, task_results=results, earlier_results=earlier)
        for task, entry in entries.items():
            if entry.result is None:
                so_far = {task: entry.partial} if entry.partial else {}
                return replace(scene, partial_results=so_far), entry.job
        return scene, None

    def _entry(
        self,
        task: BackgroundTask[Any],
        given: tuple[object, ...],
        subject: object,
        seconds: float,
        dragging: bool,
    ) -> _CachedTask:
        latest = self._latest.get(task)
        if latest and all(map(_same, latest.job.arguments, given)):
            return latest
        if latest and latest.result is None and task.follows and dragging:
            return latest  # a job that was replaced in every frame might never finish

        def store_result(result: object) -> None:
            entry.result, self._finished[task] = result, entry
            self._on_result()

        def store_partial(partial: object) -> None:
            entry.partial = partial
            self._on_result()

        job = Job(task.work, given, store_result, store_partial)
        entry = _CachedTask(job, subject, within(seconds, task.work(*given)))
        self._latest[task] = entry
        if entry.result is not None:
            self._finished[task] = entry
        return entry


def _subject(scene: Scene) -> object:
    """What stays the same while points are moved, or a setting is changed."""
    return scene.document.features, scene.document.classes, scene.task.pair, len(scene.task)


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, Solution):  # a warm start, which does not change the result
        return True
    if isinstance(first, Document):
        return first.same_problem(second)
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):  # C may be one or many
        return np.array_equal(first, second)
    return bool(first == second)
