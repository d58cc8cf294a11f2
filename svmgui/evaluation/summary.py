"""An evaluation in words and tables, which the terminal, the window and the report all show."""

import math
from collections import Counter

from solver import Kernel
from svmgui.document.document import BALANCED, Strategy
from svmgui.evaluation.baselines import BASELINES
from svmgui.evaluation.dataset import Dataset
from svmgui.evaluation.evaluation import Evaluation, Performance, Request
from svmgui.evaluation.svm import SVM
from svmgui.kernels.parameter import GAMMA, SCALE
from svmgui.kernels.registry import BUILT_IN, entry_of
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate

Table = list[list[str]]  # the first row is the headings, and the first column the names
_DOT = " · "


def percent(share: float | None, sign: str = "%") -> str:
    """To one decimal, and never 0 or 100 by rounding. None, for a share of nothing, is a dash."""
    if share is None:
        return "–"
    return f"{100 * (min(max(share, 0.001), 0.999) if 0 < share < 1 else share):.1f}{sign}"


def class_names(data: Dataset) -> list[str]:
    """Only the names of a bundled data set, which has a credit, are ours to translate."""
    return [tr(name) if data.credit else name for name in data.classes]


def settings(evaluation: Evaluation) -> list[str]:
    """Three lines: the data, the model and the splits."""
    data = evaluation.data
    sizes = tr(
        "Rows: {n} · features: {d} · classes: {k}",
        n=len(data),
        d=len(data.features),
        k=len(data.classes),
    )
    filled = [tr("blanks filled with the training rows' means")] * data.preprocessing.fill
    scaled = [tr("standardised on the training rows")] * data.preprocessing.standardise
    model = _model(evaluation.svm, data)
    return [_DOT.join([sizes, *filled, *scaled]), _DOT.join(model), _splitting(evaluation)]


def _model(svm: SVM, data: Dataset) -> list[str]:
    parts = [f"C = {coordinate(svm.C)}" if math.isfinite(svm.C) else tr("hard margin")]
    entry = entry_of(svm.kernel)
    if entry.name in BUILT_IN:
        parts.append(tr("kernel: {name}", name=tr(entry.title)))
        for name, value in entry.settings(svm.kernel).items():
            scaled = svm.scale_gamma and name == GAMMA.name
            parts.append(f"{name} = {SCALE if scaled else coordinate(value)}")
    else:
        parts.append(entry.equation(svm.kernel))
    if len(data.classes) > 2:
        ovo = svm.strategy is Strategy.OVO
        parts.append(tr("one against one") if ovo else tr("one against the rest"))
    if svm.class_weights and math.isfinite(svm.C):
        weights = tr("balanced")
        if svm.class_weights != BALANCED:
            named = zip(class_names(data), svm.class_weights, strict=True)
            weights = ", ".join(f"{name} = {coordinate(weight)}" for name, weight in named)
        parts.append(tr("class weights: {all}", all=weights))
    return parts


def _splitting(evaluation: Evaluation) -> str:
    splitting, held = evaluation.request.splitting, len(evaluation.labels)
    if splitting.test is not None:
        words = tr("Held out: the test file's rows ({n})", n=held)
    elif splitting.holdout is not None:
        words = tr("Held out: {k} of the {n} rows", k=held, n=len(evaluation.data))
    else:
        words = tr("Held out: each of {k} folds in turn", k=splitting.folds)
    return _DOT.join([words, tr("seed {seed}", seed=splitting.seed)])


def figures(evaluation: Evaluation) -> Table:
    own, guess = evaluation.performance, evaluation.baselines["majority"].held_out
    columns = (own.training, own.held_out, guess)
    table = [
        ["", tr("training"), tr("held-out"), tr("commonest class")],
        [tr("Accuracy"), *(percent(c.accuracy) for c in columns)],
        [tr("Balanced accuracy"), *(percent(c.balanced_accuracy) for c in columns)],
    ]
    if evaluation.roc:
        table.append(["AUC", "", f"{evaluation.roc.auc:.3f}", f"{0.5:.3f}"])
    return table


def warnings(evaluation: Evaluation) -> list[str]:
    """What a good-looking accuracy may hide."""
    own, guess = evaluation.performance.held_out, evaluation.baselines["majority"].held_out
    said = []
    if not evaluation.beats_guessing:
        if own.balanced_accuracy > guess.balanced_accuracy:
            text = tr(
                "By accuracy, this model is no better than guessing the commonest class, which "
                "scores {share}. Its balanced accuracy is higher.",
                share=percent(guess.accuracy),
            )
        else:
            text = tr(
                "This model is no better than guessing the commonest class, which scores {share}.",
                share=percent(guess.accuracy),
            )
        said.append(text)
    recalls = list(zip(class_names(evaluation.data), own.recall, strict=True))
    if missed := [name for name, recall in recalls if recall == 0]:
        said.append(tr("It finds no held-out row of: {all}.", all=", ".join(missed)))
    if absent := [name for name, recall in recalls if recall is None]:
        said.append(tr("The test file has no row of: {all}.", all=", ".join(absent)))
    return said


def by_class(evaluation: Evaluation) -> Table:
    own = evaluation.performance.held_out
    found = zip(class_names(evaluation.data), own.counts, own.precision, own.recall, strict=True)
    return [
        ["", tr("rows"), tr("precision"), tr("recall")],
        *([name, str(row.sum()), percent(p), percent(r)] for name, row, p, r in found),
    ]


def comparison(evaluation: Evaluation) -> Table:
    """Empty unless baselines were asked for."""

    def row(title: str, found: Performance) -> list[str]:
        shares = found.training.accuracy, found.held_out.accuracy, found.held_out.balanced_accuracy
        return [title + ("" if found.converged else " *"), *map(percent, shares)]

    if not evaluation.request.compare:
        return []
    return [
        ["", tr("training"), tr("held-out"), tr("held-out, balanced")],
        row("SVM", evaluation.performance),
        *(row(tr(BASELINES[name].title), found) for name, found in evaluation.baselines.items()),
    ]


def comparison_notes(evaluation: Evaluation) -> list[str]:
    notes = []
    if evaluation.request.compare and evaluation.tuning:
        notes.append(tr("Only the SVM is tuned. The others have scikit-learn's usual settings."))
    if not all(found.converged for found in evaluation.baselines.values()):
        notes.append(tr("* Stopped before it converged. Standardising the features may help."))
    return notes


def tuning_notes(evaluation: Evaluation) -> list[str]:
    if not (tuning := evaluation.tuning):
        return []
    if len(tuning.of_splits) == 1:
        text = tr(
            "Tuning chose {settings}, by balanced accuracy on the training rows alone.",
            settings=_tuned(tuning.best),
        )
        return [text]
    counts = Counter(map(_tuned, tuning.of_splits)).most_common()
    return [
        tr(
            "Tuning on all the rows chose {settings}, by balanced accuracy.",
            settings=_tuned(tuning.best),
        ),
        tr(
            "For the held-out figures, each fold was tuned again without its own rows: {all}.",
            all="; ".join(f"{chosen} (×{count})" for chosen, count in counts),
        ),
    ]


def _tuned(svm: SVM) -> str:
    gamma = searched_gamma(svm.kernel)
    return f"C = {coordinate(svm.C)}" + (f", gamma = {coordinate(gamma)}" if gamma else "")


def searched_gamma(kernel: Kernel) -> float | None:
    """None for a kernel whose map has only C."""
    return GAMMA.of(kernel) if entry_of(kernel).typical_gamma else None


def roc_title(request: Request) -> str:
    return tr("ROC curve for “{name}”", name=class_names(request.data)[request.positive])
