"""The lecture, step by step."""

from svmgui.lesson import beyond, step_tasks
from svmgui.lesson import controls as c
from svmgui.lesson.step import EVERYTHING, LINE, MARGIN_BAND, MULTIPLIERS, PLAIN, Step, Subject
from svmgui.lesson.values import dual, kkt, lagrangian, margins, prediction, primal
from svmgui.text.language import tr_noop
from svmgui.view.view import Overlay

MARGINS = tr_noop("Margins")
PRIMAL = tr_noop("Primal")
LAGRANGIAN = tr_noop("Lagrangian")
DUAL = tr_noop("Dual")
KKT = tr_noop("KKT")
PREDICTION = tr_noop("Prediction")

_ALL = (
    Step("overview", MARGINS, tr_noop("Overview"), margins.overview),
    Step(
        "score",
        MARGINS,
        tr_noop("The score"),
        margins.score,
        LINE | {Overlay.THETA, Overlay.ORIGIN, Overlay.PROBE},
        Subject.LINE,
        (c.REVERSE, c.RESET_LINE),
    ),
    Step(
        "many-lines",
        MARGINS,
        tr_noop("Many lines"),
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
        tr_noop("Functional margin"),
        margins.point_margins,
        LINE | {Overlay.PLANES, Overlay.FUNCTIONAL},
        Subject.LINE,
        (c.SCALE, c.RESET_LINE),
        example="scale",
    ),
    Step(
        "geometric-margin",
        MARGINS,
        tr_noop("Geometric margin"),
        margins.point_margins,
        LINE | {Overlay.PLANES, Overlay.FEET},
        Subject.LINE,
        (c.SCALE, c.RESET_LINE),
        example="scale",
    ),
    Step(
        "width",
        MARGINS,
        tr_noop("The width"),
        margins.width,
        MARGIN_BAND | {Overlay.CROSSING},
        Subject.LINE,
        (c.SCALE, c.NORMALISE, c.RESET_LINE),
    ),
    Step(
        "primal",
        PRIMAL,
        tr_noop("Primal problem"),
        primal.primal,
        MARGIN_BAND | {Overlay.WIDTH, Overlay.THETA, Overlay.RINGS, Overlay.SLACK},
    ),
    Step(
        "separability",
        PRIMAL,
        tr_noop("Separability"),
        primal.separability,
        PLAIN | {Overlay.BOUNDARY, Overlay.PLANES, Overlay.RINGS, Overlay.HULLS},
        controls=(c.GO_SOFT, c.GO_KERNEL),
        linear_only=True,
        hard_only=True,
    ),
    Step(
        "lagrangian",
        LAGRANGIAN,
        tr_noop("The Lagrangian"),
        lagrangian.lagrangian,
        MULTIPLIERS,
        Subject.LINE,
        (c.LAMBDAS, c.SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        linear_only=True,
    ),
    Step(
        "stationarity",
        LAGRANGIAN,
        tr_noop("Stationarity"),
        lagrangian.stationarity,
        LINE | {Overlay.THETA, Overlay.RINGS, Overlay.LAMBDAS},
        Subject.LINE,
        (c.LAMBDAS, c.SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        linear_only=True,
    ),
    Step("dual", DUAL, tr_noop("Dual problem"), dual.dual, details=dual.matrices),
    Step(
        "duality-gap",
        DUAL,
        tr_noop("Duality gap"),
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
        tr_noop("KKT conditions"),
        kkt.kkt,
        MULTIPLIERS | {Overlay.MARKS},
        controls=(c.JUDGE_MINE, c.BALANCED_LAMBDAS, c.SOFT_SCALE, c.BEST_LINE, c.BEST_LAMBDAS),
        example="lfd-problem-8.2",
    ),
    Step(
        "support-vectors",
        KKT,
        tr_noop("Support vectors"),
        kkt.support_vectors,
        MULTIPLIERS | {Overlay.MARKS, Overlay.GHOST},
        controls=(c.ONLY_SUPPORT,),
        background_tasks=(step_tasks.GHOST, kkt.SUPPORT_ALONE),
    ),
    Step(
        "intercept",
        PREDICTION,
        tr_noop("The intercept"),
        prediction.intercept,
        MULTIPLIERS | {Overlay.PICK},
    ),
    Step(
        "prediction",
        PREDICTION,
        tr_noop("Prediction"),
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
