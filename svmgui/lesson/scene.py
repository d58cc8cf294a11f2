"""A scene is all that a view needs to draw itself: the analysis, seen through a step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, Generic, cast

import numpy as np

from svmgui.document.document import Document
from svmgui.exact_math import Flags, Floats, Integers, Number
from svmgui.geometry.margin_view import margin_view
from svmgui.geometry.projection import FeaturePair, NumberLine, Projection, typical_point
from svmgui.geometry.rivals import Rival
from svmgui.geometry.score_function import ScoreFunction
from svmgui.geometry.turned_view import TurnedView
from svmgui.models import messages
from svmgui.models.analysis import Analysis, Outcome
from svmgui.models.kernel_student_model import KernelStudentModel
from svmgui.models.multiclass import AnyOptimum, MulticlassAnalysis, MulticlassOptimum
from svmgui.models.optimum import Optimum
from svmgui.models.rival_margins import rivals_of
from svmgui.models.student_model import StudentAnswer, StudentModel
from svmgui.models.task import BinaryTask
from svmgui.models.work import Result, Work
from svmgui.text.language import tr
from svmgui.text.number_format import Numeral, Style, numeral
from svmgui.view.palette import CLASSES, MUTED
from svmgui.view.view import EVERYTHING, Flag, Overlay, Tool, View

Model = Optimum | StudentAnswer


class Subject(Enum):
    OPTIMUM = auto()
    LINE = auto()  # the student's
    NORMALISED_LINE = auto()
    # Under a kernel, the student's θ is one of these:
    SCALED_OPTIMUM = auto()
    OWN_LAMBDAS = auto()  # Σλᵢyᵢφ(xᵢ), normalised under a hard margin


@dataclass(frozen=True, eq=False)
class BackgroundTask(Generic[Result]):
    """Something about a solved scene that may take longer than a frame to find."""

    work: Callable[..., Work[Result]]
    given: "Callable[[Scene], tuple[object, ...] | None]"  # its arguments; None if not needed
    follows: bool = False  # in a drag, results keep coming, and the canvas shows the latest
    drawn_by: Overlay | None = None  # while that is shown, an exported figure waits for the result


@dataclass(frozen=True)
class Animation:
    """Frames that a step can play. They are counted from 0, and it opens on the last."""

    last: "Callable[[Scene], int]"
    seconds: float  # that the whole takes at most
    rewinds: bool = False  # from the end, it plays backward
    stepped: bool = False  # its frames are lines to read, so a clicker shows one a press


@dataclass(frozen=True, kw_only=True)
class StepSetup:
    """What a scene needs to know of its step."""

    id: str
    overlays: frozenset[Overlay] = EVERYTHING
    subject: Subject = Subject.OPTIMUM
    kernel_subject: Subject | None = None  # takes the place of `subject` under a kernel
    optimum_first: bool = False  # it shows the optimum, and its subject only under `Flag.MINE`
    all_classes: bool = False  # it can show many classes together; others always show one problem
    background_tasks: tuple[BackgroundTask[Any], ...] = ()
    animation: Animation | None = None
    # The classifier whose margin view is shown, if the step draws one other than the scene's model.
    viewed: "Callable[[Scene], ScoreFunction | None] | None" = None


@dataclass(frozen=True, eq=False)
class Scene:
    analysis: Analysis
    view: View
    step: StepSetup
    task_results: Mapping[BackgroundTask[Any], object] = field(
        default_factory=dict
    )  # None: not found yet
    partial_results: Mapping[BackgroundTask[Any], object] = field(default_factory=dict)  # so far
    # Of the tasks that follow: a result for the same points before an edit.
    earlier_results: Mapping[BackgroundTask[Any], object] = field(default_factory=dict)
    held_projection: Projection | None = None  # as it was when a drag began
    multiclass: MulticlassAnalysis | None = None  # every problem, if there are many classes
    # The same, if no problem is in focus. `analysis` then has all the points, and no optimum.
    combined: MulticlassAnalysis | None = None

    @classmethod
    def of(cls, whole: MulticlassAnalysis, view: View, step: StepSetup) -> "Scene":
        """With the problem that the view has in focus, or else with what suits the step."""
        if not whole.document.many_classes:
            return cls(whole.needed[0], view, step)
        if view.focus in whole.parts:
            return cls(whole.parts[view.focus], view, step, multiclass=whole)
        if not step.all_classes:
            return cls(whole.needed[0], view, step, multiclass=whole)
        everyone = Analysis(BinaryTask(whole.document), whole.outcome)
        return cls(everyone, view, step, multiclass=whole, combined=whole)

    def result_of(self, background_task: BackgroundTask[Result]) -> Result | None:
        return cast(Result | None, self.task_results.get(background_task))

    def so_far(self, background_task: BackgroundTask[Result]) -> Result | None:
        """Its result, or else as much as the worker has sent of it."""
        partial = cast(Result | None, self.partial_results.get(background_task))
        return self.result_of(background_task) if partial is None else partial

    def latest(self, background_task: BackgroundTask[Result]) -> Result | None:
        """Its result, or else an earlier one, while this is worked out."""
        result = self.result_of(background_task)
        earlier = cast(Result | None, self.earlier_results.get(background_task))
        return earlier if result is None else result

    @property
    def unfinished(self) -> bool:
        """Whether some of what it shows has still to be worked out."""
        waiting = self.analysis.outcome in (Outcome.PENDING, Outcome.CANCELLED)
        if self.multiclass:
            outcomes = {part.outcome for part in self.multiclass.parts.values()}
            waiting = not outcomes.isdisjoint((Outcome.PENDING, Outcome.CANCELLED))
        return waiting or any(result is None for result in self.task_results.values())

    @property
    def last_frame(self) -> int:
        return self.step.animation.last(self) if self.step.animation else 0

    @property
    def frame(self) -> int:
        return self.last_frame if self.view.frame is None else min(self.view.frame, self.last_frame)

    @property
    def document(self) -> Document:
        return self.analysis.document

    @property
    def task(self) -> BinaryTask:
        return self.analysis.task

    @property
    def optimum(self) -> Optimum | None:
        return self.analysis.optimum

    @property
    def combined_optimum(self) -> MulticlassOptimum | None:
        return self.combined.optimum if self.combined else None

    @property
    def whole_optimum(self) -> AnyOptimum | None:
        """The model of all the classes, whichever problem is in focus."""
        return self.multiclass.optimum if self.multiclass else self.optimum

    @property
    def trouble(self) -> tuple[str, str, str] | None:
        """If there is no optimum: a headline, the reason, and what to do."""
        if self.combined:
            return messages.combined_trouble(self.combined) if self.combined.unsolved else None
        return None if self.optimum else messages.trouble(self.analysis)

    def colour(self, label: Number) -> str:
        """Of the class that has that label, or that sign. The rest, being several, are grey."""
        classes = self.task.classes(1 if label > 0 else -1)
        return CLASSES[classes[0]] if len(classes) == 1 else MUTED

    @property
    def added_classes(self) -> tuple[int, int]:
        """The class that a click adds, and the one that a right-click adds. Both are on show."""
        shown, view = self.task.classes(1) + self.task.classes(-1), self.view
        place = int(view.tool is Tool.NEGATIVE)
        if view.tool is Tool.CLASS and view.tool_class in shown:
            place = shown.index(view.tool_class)
        return shown[place], shown[(place + 1) % len(shown)]

    @cached_property
    def bystanders(self) -> Integers:
        """The document's rows that are outside the problem in focus, and are drawn faintly."""
        if self.task.whole or not self.projection.axes_are_features:
            return np.empty(0, dtype=np.int64)
        return np.delete(np.arange(len(self.document)), self.task.document_rows)

    @cached_property
    def student_model(self) -> StudentAnswer | None:
        """The student's line and λ, if they are what this step is about."""
        subject, mine = self.step.subject, Flag.MINE in self.view.flags
        if self.combined:
            return None
        if Flag.DRAFT in self.view.flags and self.document.linear:
            return self.analysis.student_model
        if self.step.optimum_first:
            if not mine:
                return None
        elif mine and self.document.linear:
            subject = Subject.NORMALISED_LINE
        if not self.document.linear:
            subject = self.step.kernel_subject or subject
        if subject is Subject.OPTIMUM:
            return None
        if subject is Subject.SCALED_OPTIMUM:
            optimum = self.optimum
            return KernelStudentModel.scaled_optimum(self.task, optimum) if optimum else None
        if subject is Subject.OWN_LAMBDAS:
            if not (self.optimum or self.analysis.overlap):  # the kernel may be undefined
                return None
            own = KernelStudentModel(self.task, scale=self.document.line.scale)
            return own if self.document.soft else own.normalised()
        if subject is Subject.NORMALISED_LINE and not self.document.soft:
            return self.analysis.student_model.normalised()
        return self.analysis.student_model

    @property
    def student_line(self) -> StudentModel | None:
        """The same, if it is a line with handles."""
        return self.student_model if isinstance(self.student_model, StudentModel) else None

    @cached_property
    def model(self) -> Model | None:
        """The classifier that the canvas, the table and the status bar all describe."""
        return self.student_model or self.optimum

    @cached_property
    def score_function(self) -> ScoreFunction | None:
        """The model's f, if there is a model and θ is not 0."""
        return self.model.score_function if self.model else None

    @cached_property
    def projection(self) -> Projection:
        """What the canvas shows of the data's space."""
        points, dimension, view = self.task.points, self.document.dimension, self.view
        if self.held_projection:
            return self.held_projection
        if dimension <= 2:
            return FeaturePair((0, 1), (0.0, 0.0)) if dimension == 2 else NumberLine()
        if view.camera and dimension == 3:
            return TurnedView.around(points, view.camera, view.equal_axes)
        if view.pair and max(view.pair) < dimension:
            return FeaturePair(view.pair, typical_point(points))
        score = (self.step.viewed and self.step.viewed(self)) or self.score_function
        if score is None and (old := self.analysis.outdated):
            score = ScoreFunction.of(old)
        return margin_view(points, score, self._widest if Overlay.RIVALS in self.wanted else None)

    @cached_property
    def places(self) -> Floats:
        """Where each point is on the plane of the canvas."""
        return self.projection.project(self.task.points)

    @property
    def equal_axes(self) -> bool:
        """Whether the canvas has one scale. Where up is no feature, each axis is fitted alone."""
        if isinstance(self.projection, FeaturePair):
            return self.view.equal_axes
        return isinstance(self.projection, TurnedView)

    @cached_property
    def style(self) -> Style:
        if self.student_model:
            return Style.MIXED if self.view.fractions else Style.DECIMALS
        return self.optimum.style(self.view.fractions) if self.optimum else Style.DECIMALS

    def numeral(self, value: Number) -> Numeral:
        return numeral(value, self.style)

    @property
    def hyperplane(self) -> str:
        if isinstance(self.student_model, KernelStudentModel):
            return tr("hyperplane")
        return messages.hyperplane(self.document.dimension)

    def status(self, row: int) -> str:
        """Where a point stands, in words."""
        if self.student_model:
            planes = Overlay.BAND in self.step.overlays
            return messages.side_words(self.student_model.margins[row], planes, self.hyperplane)
        if self.optimum:
            return messages.status_words(self.optimum.statuses[row])
        if combined := self.combined_optimum:
            return messages.verdict_words(combined, row)
        overlap = self.analysis.overlap
        return tr("cannot be separated") if overlap and row in overlap.rows else ""

    @cached_property
    def wanted(self) -> frozenset[Overlay]:
        """The overlays that the step asks for, whatever the student has switched."""
        clash = self.analysis.overlap and self.document.linear and not self.student_model
        more = ((Overlay.PROBE, self.view.probing), (Overlay.HULLS, clash))
        return self.step.overlays.union(overlay for overlay, needed in more if needed)

    def shows(self, overlay: Overlay) -> bool:
        if self.combined and overlay is Overlay.HULLS:  # they belong to two classes
            return False
        return self.view.overlays.get(overlay, overlay in self.wanted)

    @cached_property
    def has_lambdas(self) -> bool:
        """The student's λ stay out of sight until the lecture has introduced them."""
        if self.student_model:
            return Overlay.LAMBDAS in self.step.overlays and Flag.DRAFT not in self.view.flags
        return self.optimum is not None

    @cached_property
    def selected(self) -> list[int]:
        """The rows of the selected points."""
        return self.task.rows(self.view.selection)

    @cached_property
    def visible(self) -> Flags:
        """Whether each point is on the canvas."""
        if Flag.ONLY_SUPPORT in self.view.flags and self.optimum:
            return self.optimum.lambdas > 0
        return np.ones(len(self.task), dtype=bool)

    @property
    def picked(self) -> int | None:
        """The point from which θ₀ is worked out: the selected one, or else one that serves."""
        serving = self.optimum.margin_support.tolist() if self.optimum else []
        return next(iter([*self.selected, *serving]), None) if serving else None

    @property
    def _widest(self) -> Floats | None:
        """The unit normal of the optimum, where a step about straight lines has one."""
        score = self.optimum and self.optimum.score_function
        return score.theta / score.norm if score and score.theta is not None else None

    @cached_property
    def rivals(self) -> list[Rival]:
        toward = np.array(self.document.line.normal, dtype=float)
        return rivals_of(self.optimum, toward) if self.optimum else []

    @property
    def noise(self) -> float:
        """The radius of the disc round each point, to the digits that are shown."""
        if not self.optimum or self.document.soft:  # whose margin is no distance to one point
            return 0.0
        widest = self.optimum.solution.margin_width / 2
        return float(f"{self.view.noise * widest:.3g}")

    def hits(self, margin: Number) -> bool:
        """Whether the discs cross a line that has this margin."""
        return bool(self.noise and self.noise > margin)
