"""The results of a step's background tasks, each kept until its arguments change."""

from collections.abc import Callable
from dataclasses import dataclass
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
    result: object = None


class TaskCache:
    def __init__(self, on_result: Callable[[], None]) -> None:
        self._on_result = on_result
        self._latest: dict[BackgroundTask[Any], _CachedTask] = {}

    def look_up(
        self, scene: Scene, seconds: float
    ) -> tuple[dict[BackgroundTask[Any], object], Job | None]:
        """The results that are cached or take less than `seconds`, and a job for a missing one."""
        entries = {
            task: self._entry(task, arguments, seconds / len(scene.step.background_tasks))
            for task in scene.step.background_tasks
            if scene.optimum and (arguments := task.given(scene)) is not None
        }
        open_jobs = (entry.job for entry in entries.values() if entry.result is None)
        return {s: entry.result for s, entry in entries.items()}, next(open_jobs, None)

    def _entry(
        self, task: BackgroundTask[Any], given: tuple[object, ...], seconds: float
    ) -> _CachedTask:
        latest = self._latest.get(task)
        if latest and all(map(_same, latest.job.arguments, given)):
            return latest

        def store_result(result: object) -> None:
            entry.result = result
            self._on_result()

        entry = _CachedTask(Job(task.work, given, store_result), within(seconds, task.work(*given)))
        self._latest[task] = entry
        return entry


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, Solution):  # a warm start, which does not change the result
        return True
    if isinstance(first, Document):
        return first.same_problem(second)
    return bool(np.array_equal(first, second) if isinstance(first, np.ndarray) else first == second)
