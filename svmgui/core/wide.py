"""Solving a document with any number of features, for the command line and the exports."""

import numpy as np

from solver import InvalidProblem, NotSeparable, PrecisionError, solve, solve_exact
from svmgui.core import wording
from svmgui.core.analysis import Analysis, Outcome, analyse
from svmgui.core.document import Document
from svmgui.core.language import tr
from svmgui.core.numbers import Number
from svmgui.core.numerals import coordinate
from svmgui.core.optimum import Optimum
from svmgui.core.sample import Sample

EXACT_FEATURES = 5  # with more, fractions are slow to find and too long to read


class NoSolution(Exception):
    """The problem is well formed, and has no answer. The message says why."""


def optimum_of(document: Document) -> Optimum:
    """Raises `NoSolution`, or `InvalidProblem` past the solver's limits."""
    problem = (document.points, document.labels, document.C, document.kernel)
    if len(document.features) == 2 or len(np.unique(document.labels)) < 2:
        analysis = analyse(document)
        if analysis.optimum:
            return analysis.optimum
        if analysis.outcome is Outcome.TOO_LARGE:
            raise InvalidProblem(wording.reason(analysis))
        raise _no_solution(analysis, wording.reason(analysis))
    sample = Sample(document)
    in_fractions = sample.exact and document.linear and len(document.features) <= EXACT_FEATURES
    try:
        solution = solve(*problem)
        exact = solve_exact(*problem, start=solution) if in_fractions else None
    except NotSeparable as proof:
        reason = _overlap(document, np.flatnonzero(proof.weights > 0).tolist())
        raise _no_solution(Analysis(sample, Outcome.INSEPARABLE), reason) from proof
    except PrecisionError as error:
        analysis = Analysis(sample, Outcome.UNVERIFIED)
        raise _no_solution(analysis, wording.reason(analysis)) from error
    return Optimum(sample, solution, exact)


def theta(optimum: Optimum) -> tuple[Number, ...] | None:
    """Every component of θ; None under a kernel."""
    document = optimum.sample.document
    if len(document.features) == 2 or not document.linear:
        return optimum.theta
    return tuple(optimum.best.theta.tolist())


def feature_names(document: Document) -> tuple[str, ...]:
    if len(document.features) == 2:
        return wording.axis_names(document)
    return tuple(map(tr, document.features)) if document.credit else document.features


def _overlap(document: Document, rows: list[int]) -> str:
    places = np.unique(document.raw_points[rows], axis=0)
    if len(places) == 1:
        return tr("{at} carries both labels.", at=wording.pair([coordinate(v) for v in places[0]]))
    return tr("No boundary separates points {rows}.", rows=", ".join(str(i + 1) for i in rows))


def _no_solution(analysis: Analysis, reason: str) -> NoSolution:
    inseparable = analysis.outcome is Outcome.INSEPARABLE
    way_on = tr("Try a soft margin with --C.") if inseparable else wording.advice(analysis)
    return NoSolution(f"{wording.headline(analysis)}. {reason} {way_on}")
