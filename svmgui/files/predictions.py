"""A table's own rows and columns, with what a model predicts for each row, as CSV."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from svmgui.document import categories as one_hot
from svmgui.document.filling import filled
from svmgui.exact_math import Floats
from svmgui.files import spreadsheet
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.saved_model import SavedModel
from svmgui.files.table import extract, matching, to_features
from svmgui.files.table.choice import Choice
from svmgui.files.table.column import Column
from svmgui.files.table.grid import Grid, Workbook
from svmgui.files.table.layout import Table
from svmgui.files.table.names import column_called
from svmgui.models.work import Progress, Work, part
from svmgui.text.language import tr
from svmgui.text.number_format import typable

_VALUES_AT_ONCE = 500_000  # of the kernel
_ROWS_AT_ONCE = 2_000


@dataclass(frozen=True)
class Predictions:
    content: bytes
    rows: int
    scored: int
    notes: tuple[str, ...]

    @property
    def summary(self) -> str:
        return tr("Rows predicted: {k:,} of {n:,}", k=self.scored, n=self.rows)


def predicting(model: SavedModel, found: Opened | Workbook, choice: Choice) -> Work[Predictions]:
    """Raises `FileError` if the table does not suit the model, or no row can be scored."""
    if not isinstance(found, Workbook):
        raise FileError(tr("This is not a table, so it has no rows to predict."))
    yield Progress(0.2, slow=True)  # the file has been read
    with extract.naming_the_encoding(found):
        sheet, table = extract.chosen_sheet(found, choice)
        yield Progress(0.3, slow=True)
        label = _label(table, model, choice)
        read = matching.matched(table, label, model.features, model.categories, choice.decimal)
    rows, faults = extract.usable_rows(table, read.values, None, model.means is not None)
    notes = [*extract.about_book(found, sheet, choice), *extract.titles(table), *read.notes]
    if label and choice.label is None:
        notes.append(tr("“{name}” is taken for the label, and passed over.", name=label.name))
    notes += to_features.about_blanks({c.name: own[rows] for c, own in read.values.items()})

    lines, reasons = [table.lines[row] for row in rows], dict(faults)
    scoring = _results(model, filled(read.raw[rows], model.means), lines)
    results = yield from part(scoring, 4, 10, size=4)
    no_score = tr("the kernel has no value there, or rounding would spoil the score")
    reasons |= {line: no_score for line in lines if line not in results}
    heading, body = _as_written(found.grid(sheet), table)
    reasons |= {n: tr("it is empty") for n in body if n not in results and n not in reasons}
    unscored = [
        tr("Line {line} has no prediction: {reason}", line=line, reason=reasons[line])
        for line in sorted(reasons)
    ]
    if not results:
        raise FileError(" ".join([tr("No row can be used."), *unscored[:1]]))

    added = []
    for name in _result_names(model):
        added.append(_free_name(name, heading))
        if added[-1] != name:
            text = tr("“{name}” is taken, so the new column is “{new}”.", name=name, new=added[-1])
            notes.append(text)
    yield Progress(0.9, slow=True)
    blank = [""] * len(added)
    cells = ([*own, *results.get(line, blank)] for line, own in body.items())
    content = spreadsheet.encode([[*heading, *added], *cells])
    return Predictions(content, len(body), len(results), (*notes, *unscored))


def _label(table: Table, model: SavedModel, choice: Choice) -> Column | None:
    """It matters only without a header, where it must not be counted among x1, x2, …"""
    if choice.label is not None:
        return column_called(choice.label, table, "--label COLUMN")
    needed = one_hot.columns(model.features, model.categories)
    if any(column.heading for column in table.columns) or len(table.columns) <= len(needed):
        return None
    fitting = matching.holding_only(model.classes, table, ())
    if len(fitting) > 1:
        raise extract.label_doubt(fitting)
    first = table.columns[0]
    if (
        not fitting
        and first.whole
        and len(to_features.feature_names(table, [], None)) > len(needed)
    ):
        raise extract.label_doubt(table.columns)  # it may be a label, which would shift the rest
    return fitting[0] if fitting else None


def _results(model: SavedModel, raw: Floats, lines: Sequence[int]) -> Work[dict[int, list[str]]]:
    """The class and the scores of each line that has them."""
    predictor, results = model.predictor, {}
    batch = min(_ROWS_AT_ONCE, 1 + _VALUES_AT_ONCE // len(predictor.vectors))
    for first in range(0, len(raw), batch):
        scores = predictor.sure_scores(raw[first : first + batch])
        winners = model.rule.predict(scores).tolist()
        for k in np.flatnonzero(~np.isnan(scores).any(axis=1)).tolist():
            own = [model.classes[winners[k]], *map(typable, scores[k].tolist())]
            results[lines[first + k]] = own
        yield Progress(min((first + batch) / len(raw), 1.0))
    return results


def _result_names(model: SavedModel) -> list[str]:
    """The same in every language, since programs read them."""
    names = model.classes
    if len(names) == 2:
        return ["predicted", "score"]
    pairs = ((names[a], "rest" if b is None else names[b]) for a, b in model.rule.pairs)
    return ["predicted", *(f"score({first} vs {second})" for first, second in pairs)]


def _free_name(name: str, heading: Sequence[str]) -> str:
    taken = {cell.strip().casefold() for cell in heading}
    names = (f"{name}_{k}" if k > 1 else name for k in count(1))
    return next(new for new in names if new.casefold() not in taken)


def _as_written(grid: Grid, table: Table) -> tuple[list[str], dict[int, list[str]]]:
    """The heading, and the cells of every row under it by line, all of one width.

    A row of empty cells is kept if others follow it, so that the rows still line up.
    """
    written, tidied = grid.as_written(), dict(grid.rows)
    lines = {*table.lines, *(fault.line for fault in table.faults)}
    first = table.header + 1 if table.header and not grid.roles else min(lines)
    between = range(first, max(lines))
    lines |= {n for n in between if written.get(n) and n not in tidied and _is_empty(written[n])}
    body = {line: written.get(line) or tidied.get(line, []) for line in sorted(lines)}
    heading = written.get(table.header, [])
    if len(heading) != len(table.headings):  # the format has its own names, or R left one out
        heading = table.headings
    if not any(heading):
        heading = [f"column {k}" for k in range(1, len(heading) + 1)]
    longer = (cells for cells in body.values() if not _is_empty(cells[len(heading) :]))
    width = max(map(len, longer), default=len(heading))

    def fitted(cells: list[str]) -> list[str]:
        return cells[:width] + [""] * (width - len(cells))

    return fitted(heading), {line: fitted(cells) for line, cells in body.items()}


def _is_empty(cells: Sequence[str]) -> bool:
    return not "".join(cells).strip()
