"""The results of the studies that the current step asks for, kept while they are true."""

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
class _Inquiry:
    job: Job
    result: object = None


class TaskCache:
    def __init__(self, arrived: Callable[[], None]) -> None:
        self._arrived = arrived
        self._latest: dict[BackgroundTask[Any], _Inquiry] = {}

    def look_up(
        self, scene: Scene, seconds: float
    ) -> tuple[dict[BackgroundTask[Any], object], Job | None]:
        """What is known, or can be found in that time, and the job that would find the next."""
        inquiries = {
            study: self._inquiry(study, arguments, seconds / len(scene.step.background_tasks))
            for study in scene.step.background_tasks
            if scene.optimum and (arguments := study.given(scene)) is not None
        }
        open_jobs = (inquiry.job for inquiry in inquiries.values() if inquiry.result is None)
        return {s: inquiry.result for s, inquiry in inquiries.items()}, next(open_jobs, None)

    def _inquiry(
        self, study: BackgroundTask[Any], given: tuple[object, ...], seconds: float
    ) -> _Inquiry:
        latest = self._latest.get(study)
        if latest and all(map(_same, latest.job.arguments, given)):
            return latest

        def take(result: object) -> None:
            inquiry.result = result
            self._arrived()

        inquiry = _Inquiry(Job(study.work, given, take), within(seconds, study.work(*given)))
        self._latest[study] = inquiry
        return inquiry


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, Solution):  # a start, which changes only the time taken
        return True
    if isinstance(first, Document):
        return first.same_problem(second)
    return bool(np.array_equal(first, second) if isinstance(first, np.ndarray) else first == second)
