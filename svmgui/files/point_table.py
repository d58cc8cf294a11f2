"""Every point with its score and λ, as CSV for a spreadsheet."""

from collections.abc import Iterator

from svmgui.files import spreadsheet
from svmgui.models import messages
from svmgui.models.multiclass import AnyOptimum, MulticlassOptimum
from svmgui.models.optimum import Optimum
from svmgui.models.task import BinaryTask
from svmgui.text.language import notate, tr
from svmgui.text.number_format import typable


def encode(optimum: AnyOptimum) -> bytes:
    document = optimum.document
    if isinstance(optimum, MulticlassOptimum):
        task, (heading, *results) = BinaryTask(document), _decisions(optimum)
    else:
        task, (heading, *results) = optimum.task, _margins(optimum)
    rows = [["i", *document.raw_features, tr("class"), *heading]]
    for i, (x, index, own) in enumerate(
        zip(task.raw_points, task.class_index, results, strict=True)
    ):
        rows.append([str(task.number(i)), *map(typable, x), document.classes[index], *own])
    return spreadsheet.encode(rows)


def _margins(optimum: Optimum) -> Iterator[list[str]]:
    """A heading, and then each point's results."""
    yield ["y", "f(x)", "y·f(x)", notate("λ"), tr("KKT status")]
    for i, y in enumerate(optimum.task.labels.tolist()):
        margin, status = optimum.margins[i], messages.status_words(optimum.statuses[i])
        yield [*map(typable, (y, y * margin, margin, optimum.lambdas[i])), status]


def _decisions(optimum: MulticlassOptimum) -> Iterator[list[str]]:
    """The same for all the classes: the predicted class, and the score in each problem."""
    yield ["ŷ", *(f"f({messages.pair_name(part.task)})" for part in optimum.optima)]
    for index, scores in zip(optimum.predicted, optimum.scores.tolist(), strict=True):
        yield [optimum.document.classes[index], *map(typable, scores)]
