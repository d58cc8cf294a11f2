"""A document with any number of features, as the command line and the exports may have."""

from solver import InvalidProblem
from svmgui.document.document import Document
from svmgui.models import messages
from svmgui.models.analysis import Analysis, Outcome, analyse
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate


class NoSolution(Exception):
    """The problem is well formed, and has no answer. The message says why."""


def optimum_of(document: Document) -> Optimum:
    """Raises `NoSolution`, or `InvalidProblem` past the solver's limits."""
    analysis = analyse(document)
    if analysis.optimum:
        return analysis.optimum
    if analysis.outcome is Outcome.TOO_LARGE:
        raise InvalidProblem(messages.reason(analysis))
    way_on = tr("Try a soft margin with --C.") if analysis.overlap else messages.advice(analysis)
    raise NoSolution(f"{messages.headline(analysis)}. {_reason(analysis)} {way_on}")


def feature_names(document: Document) -> tuple[str, ...]:
    if len(document.features) == 2:
        return messages.axis_names(document)
    return tuple(map(tr, document.features)) if document.credit else document.features


def _reason(analysis: Analysis) -> str:
    document, overlap = analysis.document, analysis.overlap
    if not overlap or len(document.features) == 2:
        return messages.reason(analysis)
    if overlap.both_labels:
        place = [coordinate(v) for v in document.raw_points[overlap.rows[0]]]
        return tr("{at} carries both labels.", at=messages.pair(place))
    rows = ", ".join(str(row + 1) for row in overlap.rows)
    return tr("No boundary separates points {rows}.", rows=rows)
