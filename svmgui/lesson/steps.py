"""The lecture, step by step."""

from svmgui.lesson import beyond, step_tasks
from svmgui.lesson import controls as c
from svmgui.lesson.step import EVERYTHING, LINE, MULTIPLIERS, PLAIN, STREET, Step, Subject
from svmgui.lesson.values import dual, kkt, lagrangian, margins, prediction, primal
from svmgui.text.language import later
from svmgui.view.view import Overlay

MARGINS = later("Margins")
PRIMAL = later("Primal")
LAGRANGIAN = later("Lagrangian")
DUAL = later("Dual")
KKT = later("KKT")
PREDICTION = later("Prediction")

_ALL = (
    Step("overview", MARGINS, later("Overview"), margins.overview),
    Step(
        "score",
        MARGINS,
        later("The score"),
        margins.score,
        LINE | {Overlay.THETA, Overlay.ORIGIN, Overlay.PROBE},
        Subject.LINE,
        (c.REVERSE, c.RESET_LINE),
    ),
    Step(
        "many-lines",
        MARGINS,
        later("Many lines"),
        margins.many_lines,
        PLAIN | {Overlay.BOUNDARY, Overlay.RIVALS},
        Subject.LINE,
        (c.NOISE, c.REVEAL_WIDEST, c.RESET_LINE),
        linear_only=True,
        hard_only=True,
    ),
    Step(
        "functional-margin",
        MARGINS,
        later("Functional margin"),
        margins.point_margins,
        LINE | {Overlay.PLANES, Overlay.FUNCTIONAL},
        Subject.LINE,
        (c.SCALE, c.RESET_LINE),
        example="scale",
    ),
    Step(
        "geometric-margin",
        MARGINS,
        later("Geometric margin"),
        margins.point_margins,
        LINE | {Overlay.PLANES, Overlay.FEET},
        Subject.LINE,
        (c.SCALE, c.RESET_LINE),
        example="scale",
    ),
    Step(
        "width",
        MARGINS,
        later("The width"),
        margins.width,
        STREET | {Overlay.CROSSING},
        Subject.LINE,
        (c.SCALE, c.NORMALISE, c.RESET_LINE),
    ),
    Step(
        "primal",
        PRIMAL,
        later("Primal problem"),
        primal.primal,
        STREET | {Overlay.WIDTH, Overlay.THETA, Overlay.RINGS, Overlay.SLACK},
    ),
    Step(
        "separability",
        PRIMAL,
        later("Separability"),
        primal.separability,
        PLAIN | {Overlay.BOUNDARY, Overlay.PLANES, Overlay.RINGS, Overlay.HULLS},
        controls=(c.GO_SOFT, c.GO_KERNEL),
        linear_only=True,
        hard_only=True,
    ),
    Step(
        "lagrangian",
        LAGRANGIAN,
        later("The Lagrangian"),
        lagrangian.lagrangian,
        MULTIPLIERS,
        Subject.LINE,
        (c.LAMBDAS, c.SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        linear_only=True,
    ),
    Step(
        "stationarity",
        LAGRANGIAN,
        later("Stationarity"),
        lagrangian.stationarity,
        LINE | {Overlay.THETA, Overlay.RINGS, Overlay.LAMBDAS},
        Subject.LINE,
        (c.LAMBDAS, c.SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        linear_only=True,
    ),
    Step("dual", DUAL, later("Dual problem"), dual.dual, details=dual.matrices),
    Step(
        "duality-gap",
        DUAL,
        later("Duality gap"),
        dual.duality_gap,
        MULTIPLIERS,
        Subject.NORMALISED_LINE,
        (c.BALANCED_LAMBDAS, c.SOFT_SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        example="li-hang-7.1",
        linear_only=True,
    ),
    Step(
        "kkt",
        KKT,
        later("KKT conditions"),
        kkt.kkt,
        MULTIPLIERS | {Overlay.MARKS},
        controls=(c.JUDGE_MINE, c.BALANCED_LAMBDAS, c.SOFT_SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        example="lfd-problem-8.2",
    ),
    Step(
        "support-vectors",
        KKT,
        later("Support vectors"),
        kkt.support_vectors,
        MULTIPLIERS | {Overlay.MARKS, Overlay.GHOST},
        controls=(c.ONLY_SUPPORT,),
        studies=(step_tasks.GHOST, kkt.SUPPORT_ALONE),
    ),
    Step(
        "intercept",
        PREDICTION,
        later("The intercept"),
        prediction.intercept,
        MULTIPLIERS | {Overlay.PICK},
    ),
    Step(
        "prediction",
        PREDICTION,
        later("Prediction"),
        prediction.prediction,
        EVERYTHING - {Overlay.WIDTH, Overlay.THETA} | {Overlay.PROBE, Overlay.LINKS},
        details=lambda scene: {},
    ),
    *beyond.STEPS,
)

STEPS = {step.id: step for step in _ALL}


def neighbour(step: str, by: int) -> Step | None:
    """The step that many after this one, if the lecture has one."""
    index = list(STEPS).index(step) + by
    return _ALL[index] if 0 <= index < len(_ALL) else None
