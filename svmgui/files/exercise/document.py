"""The points of one text or of several boxes, as a document."""

from collections.abc import Iterable
from itertools import groupby

from svmgui.document import edits
from svmgui.document.document import Document, plain_features
from svmgui.files import limits
from svmgui.files.errors import FileError
from svmgui.files.exercise import points
from svmgui.files.exercise.points import PrintedPoint
from svmgui.files.exercise.tokens import Slip
from svmgui.files.opened import Opened, with_first_guess
from svmgui.text.language import tr


def read_text(text: str) -> Opened:
    """Raises `FileError`, with the line and the column of a slip."""
    try:
        return with_first_guess(read_boxes([(text, None)]), ())
    except Slip as slip:
        raise FileError(slip.placed_in(text)) from None


def read_boxes(boxes: Iterable[tuple[str, int | None]]) -> Document:
    """Each box is a text, and the label of its points if it is for one class. Raises `Slip`.

    Points that are all numbered, as x₁, x₂, …, come in that order.
    """
    found: list[PrintedPoint] = []
    for box, (text, label) in enumerate(boxes):
        try:
            for point in points.read(text, label):
                point.box = box
                found.append(point)
        except Slip as slip:
            slip.box = box
            raise
    if not (found := _with_rows_joined(found)):
        return Document()
    dimension = _dimension(found)
    if len({point.index for point in found} - {None}) == len(found):
        found.sort(key=lambda point: point.index or 0)
    empty = Document.empty(plain_features(dimension))
    return edits.add(empty, [point.at for point in found], [point.label or 0 for point in found])


def _with_rows_joined(found: list[PrintedPoint]) -> list[PrintedPoint]:
    """Bare numbers are points of one feature, unless a class has them on several lines.

    Then each line is a point.
    """
    lines = {(p.label, p.box, p.bare_line) for p in found if p.bare_line}
    if len(lines) == len({label for label, *_ in lines}):
        return found
    rows: list[PrintedPoint] = []
    for (*_, line), same in groupby(found, lambda p: (p.label, p.box, p.bare_line)):
        numbers = list(same)
        rows += [points.joined(numbers)] if line else numbers
    return rows


def _dimension(found: list[PrintedPoint]) -> int:
    dimension = len(found[0].at)
    if dimension > limits.MOST_COLUMNS:
        raise found[0].slip(tr("A point has at most {n:,} coordinates.", n=limits.MOST_COLUMNS))
    for point in found:
        if len(point.at) != dimension:
            reason = tr(
                "Coordinates: this point has {n}, but the first point has {first}.",
                n=len(point.at),
                first=dimension,
            )
            raise point.slip(reason)
    return dimension
