"""Every point with its score and λ, as CSV for a spreadsheet."""

import csv
import io

from svmgui.models import messages
from svmgui.models.optimum import Optimum
from svmgui.text.language import notate, tr
from svmgui.text.number_format import parse, typable


def encode(optimum: Optimum) -> bytes:
    """With a byte-order mark, without which Korean Excel takes UTF-8 for CP949."""
    document, text = optimum.task.document, io.StringIO()
    writer = csv.writer(text)
    results = ["y", "f(x)", "y·f(x)", notate("λ"), tr("KKT status")]
    writer.writerow(["i", *map(_as_text, document.raw_features), tr("class"), *results])
    classes = dict(zip((1, -1), map(_as_text, document.classes), strict=True))
    for i, (x, y) in enumerate(zip(document.raw_points, optimum.task.labels.tolist(), strict=True)):
        margin, status = optimum.margins[i], messages.status_words(optimum.statuses[i])
        numbers = map(typable, (y, y * margin, margin, optimum.lambdas[i]))
        writer.writerow([i + 1, *map(typable, x), classes[y], *numbers, status])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run a name such as =A1 as a formula, unless an apostrophe comes first."""
    return "'" + name if name.lstrip().startswith(tuple("=+-@")) and parse(name) is None else name
