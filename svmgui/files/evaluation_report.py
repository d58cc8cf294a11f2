"""An evaluation as plain text, as JSON and as a short PDF. docs/evaluation.md gives the JSON."""

import json
import math
import unicodedata
from string import ascii_uppercase

from svmgui.evaluation import summary
from svmgui.evaluation.evaluation import Evaluation, Performance
from svmgui.evaluation.svm import SVM
from svmgui.evaluation.tuning import ScoreMap
from svmgui.kernels.parameter import GAMMA, SCALE
from svmgui.kernels.registry import entry_of
from svmgui.lesson import evaluation_values, typst_render
from svmgui.text.language import tr

_WIDEST_HEADINGS = 70  # characters


def as_text(evaluation: Evaluation) -> str:
    sections = [
        summary.settings(evaluation),
        summary.tuning_notes(evaluation),
        _aligned(summary.figures(evaluation)),
        summary.warnings(evaluation),
        [
            tr("Confusion matrix: a row is a true class, and a column a predicted one"),
            *_aligned(_matrix(evaluation)),
        ],
        _aligned(summary.by_class(evaluation)),
    ]
    if table := summary.comparison(evaluation):
        title = tr("Accuracy of other classifiers, on the same splits")
        sections.append([title, *_aligned(table), *summary.comparison_notes(evaluation)])
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _matrix(evaluation: Evaluation) -> summary.Table:
    """If the names are too long to head the columns, the classes are lettered."""
    names = headings = summary.class_names(evaluation.data)
    if len("  ".join(names)) > _WIDEST_HEADINGS:
        headings = list(ascii_uppercase[: len(names)])
        names = [f"{letter}  {name}" for letter, name in zip(headings, names, strict=True)]
    counts = evaluation.performance.held_out.counts.tolist()
    return [["", *headings], *([n, *map(str, row)] for n, row in zip(names, counts, strict=True))]


def _aligned(table: summary.Table) -> list[str]:
    def width(cell: str) -> int:
        return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in cell)

    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    lines = []
    for name, *cells in table:
        padded = (" " * (w - width(cell)) + cell for cell, w in zip(cells, widths[1:], strict=True))
        lines.append("  ".join([name + " " * (widths[0] - width(name)), *padded]))
    return lines


def as_json(evaluation: Evaluation) -> str:
    request, own = evaluation.request, evaluation.performance
    splitting, guess = request.splitting, evaluation.baselines["majority"]
    by_folds = splitting.test is None and splitting.holdout is None
    content = {
        "classes": evaluation.data.classes,
        "rows": len(evaluation.data),
        **_settings(evaluation.svm),
        "standardised": evaluation.data.preprocessing.standardise,
        "missing": "mean" if evaluation.data.preprocessing.fill else "drop",
        "multiclass": evaluation.svm.strategy if len(evaluation.data.classes) > 2 else None,
        "class_weight": evaluation.svm.class_weights,
        "folds": splitting.folds if by_folds else None,
        "holdout": splitting.holdout,
        "seed": splitting.seed,
        "held_out_rows": own.held_out.total,
        **_figures(own),
        "auc": evaluation.roc.auc if evaluation.roc else None,
        "commonest_class_accuracy": guess.held_out.accuracy,
        "beats_commonest_class": evaluation.beats_guessing,
    }
    if evaluation.tuning:
        content["tuned_in_splits"] = list(map(_settings, evaluation.tuning.of_splits))
    if request.compare:
        content["baselines"] = {
            name: _figures(found) | {"converged": found.converged}
            for name, found in evaluation.baselines.items()
        }
    lines = (f"  {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in content.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def _settings(svm: SVM) -> dict[str, object]:
    """A scaled gamma has no one value, as each split finds its own."""
    scaled = {GAMMA.name: SCALE} if svm.scale_gamma else {}
    return {
        "C": svm.C if math.isfinite(svm.C) else None,
        "kernel": {**entry_of(svm.kernel).stored(svm.kernel), **scaled},
    }


def _figures(found: Performance) -> dict[str, object]:
    """A share of nothing is 0, as in scikit-learn."""
    held_out = found.held_out
    return {
        "training_accuracy": found.training.accuracy,
        "accuracy": held_out.accuracy,
        "balanced_accuracy": held_out.balanced_accuracy,
        "confusion": held_out.counts.tolist(),
        "precision": [share or 0.0 for share in held_out.precision],
        "recall": [share or 0.0 for share in held_out.recall],
    }


def pdf(evaluation: Evaluation, language: str, found: ScoreMap | None = None) -> bytes:
    """With the map that tuning chose from, or else with `found`."""
    svm, credit = evaluation.svm, evaluation.data.credit
    found = evaluation.tuning.score_map if evaluation.tuning else found
    values: dict[str, object] = {
        "language": language,
        "notation": "theta",
        "evaluation": evaluation_values.of_evaluation(evaluation),
        "map": found and evaluation_values.of_map(found, svm.C, svm.kernel),
        "credit": credit and tr(credit),
    }
    return typst_render.pdf("print/evaluation.typ", values, system_fonts=True)
