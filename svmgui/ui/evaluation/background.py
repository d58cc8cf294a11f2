"""One long computation of the Evaluate page, in a worker process of its own."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, Signal

from svmgui.evaluation.errors import CannotEvaluate, or_error
from svmgui.models.work import Result, Work
from svmgui.state.budgets import Budgets
from svmgui.state.worker import Job, Worker


class Background(QObject, Generic[Result]):
    """The store's worker would drop this job whenever an edit had to be solved."""

    changed = Signal()

    def __init__(self, parent: QObject, work: Callable[..., Work[Result]]) -> None:
        super().__init__(parent)
        self._work = work
        self._arguments: tuple[object, ...] | None = None
        self._due = False
        self.result: Result | None = None  # the latest, which may be partial or outdated
        self.error: CannotEvaluate | None = None
        self.outdated = False  # `result` is for other arguments
        self.finished = False
        self.worker = Worker(self, Budgets())
        self.worker.failed.connect(self.changed)

    @property
    def stopped(self) -> bool:
        return bool(self._arguments) and not (self._due or self.finished or self.worker.busy)

    def request(self, arguments: tuple[object, ...] | None, wait: bool = False) -> None:
        """Work for those arguments, unless that is done, under way or was stopped.

        With `wait`, it starts at the next request without.
        """
        if arguments != self._arguments:
            self._arguments, self.error = arguments, None
            self._due, self.outdated, self.finished = True, True, False
            self.worker.request(None)
        if self._due and not wait:
            self._due = False
            self.resume()

    def resume(self) -> None:
        if self.stopped and self._arguments:
            job = Job(
                or_error,
                (self._work, *self._arguments),
                then=lambda found: self._receive(job, found, finished=True),
                meanwhile=lambda found: self._receive(job, found, finished=False),
            )
            self.worker.request(job)

    def forget(self) -> None:
        self.request(None)
        self.result = None

    def _receive(self, job: Job, found: Result | CannotEvaluate, finished: bool) -> None:
        if job.arguments[1:] != self._arguments:  # an outdated job may still finish
            return
        if isinstance(found, CannotEvaluate):
            self.result, self.error = None, found
        else:
            self.result = found
        self.outdated, self.finished = False, finished
        if finished:
            self.worker.request(None)
        self.changed.emit()
