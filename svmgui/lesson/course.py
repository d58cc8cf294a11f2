"""The lecture, step by step."""

from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.steps import (
    baselines,
    by_hand,
    dual,
    duality_gap,
    functional_margin,
    generalisation,
    geometric_margin,
    imbalance,
    intercept,
    kernel_trick,
    kkt,
    lagrangian,
    many_classes,
    many_lines,
    multiplier,
    overview,
    prediction,
    primal,
    scaling,
    score,
    separability,
    smo,
    soft_margin,
    solver,
    stationarity,
    support_vectors,
    two_points,
    valid_kernels,
    width,
)

_MODULES = (
    overview,
    score,
    many_lines,
    functional_margin,
    geometric_margin,
    width,
    primal,
    separability,
    multiplier,
    lagrangian,
    stationarity,
    dual,
    duality_gap,
    two_points,
    kkt,
    support_vectors,
    intercept,
    prediction,
    by_hand,
    soft_margin,
    kernel_trick,
    valid_kernels,
    generalisation,
    solver,
    smo,
    scaling,
    many_classes,
    imbalance,
    baselines,
)
STEPS: dict[str, Step] = {module.STEP.id: module.STEP for module in _MODULES}
CHAPTERS = {chapter: [s for s in STEPS.values() if s.chapter is chapter] for chapter in Chapter}
LECTURE = [step for step in STEPS.values() if not step.chapter.further]
FURTHER_READING = [step for step in STEPS.values() if step.chapter.further]


def neighbour(step: str, by: int) -> Step | None:
    """The step that many after this one, if the lecture has one."""
    index = list(STEPS).index(step) + by
    return list(STEPS.values())[index] if 0 <= index < len(STEPS) else None
