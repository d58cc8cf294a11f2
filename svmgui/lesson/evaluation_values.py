"""What resources/lessons/evaluation/ is given to set: all text, counts and thousandths."""

import math

from solver import Kernel
from svmgui.evaluation import summary
from svmgui.evaluation.evaluation import Evaluation
from svmgui.evaluation.metrics import Roc
from svmgui.evaluation.tuning import ScoreMap
from svmgui.lesson.charts import thousandths
from svmgui.lesson.values import Values
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate

_LONGEST_NAME = 20  # characters of a class's name beside the matrix


def of_evaluation(evaluation: Evaluation) -> Values:
    names, roc = summary.class_names(evaluation.data), evaluation.roc
    values: Values = {
        "settings": summary.settings(evaluation),
        "figures": summary.figures(evaluation),
        "warnings": summary.warnings(evaluation),
        "tuning": summary.tuning_notes(evaluation),
        "classes": list(map(shortened_name, names)),
        "confusion": evaluation.performance.held_out.counts.tolist(),
        "by_class": summary.by_class(evaluation),
        "comparison": summary.comparison(evaluation),
        "comparison_notes": summary.comparison_notes(evaluation),
        "roc": None,
    }
    if roc:
        values["roc"] = of_roc(roc) | {"title": summary.roc_title(evaluation.request)}
    return values


def of_roc(roc: Roc) -> Values:
    rates = (thousandths(r, 0, 1) for r in (roc.false_positive_rate, roc.true_positive_rate))
    return {"curve": list(dict.fromkeys(zip(*rates, strict=True))), "auc": f"{roc.auc:.3f}"}


def of_map(found: ScoreMap, C: float, kernel: Kernel) -> Values:
    """The cell of that C and kernel is outlined."""

    def cell(row: int, column: int) -> Values:
        score, gamma = float(found.scores[row, column]), summary.searched_gamma(found.kernels[row])
        known, done = not math.isnan(score), found.is_done(row, column)
        return {
            "target": f"set:C={found.Cs[column]!r}" + (f",gamma={gamma!r}" if gamma else ""),
            "text": summary.percent(score if known else None, sign="") if done else "",
            # From 0 for a constant guess, or worse, to 1000 for no mistake.
            "gain": round(1000 * max(score - found.chance, 0) / (1 - found.chance))
            if known
            else None,
            "best": found.complete and found.best == (row, column),
            "current": (found.Cs[column], found.kernels[row]) == (C, kernel),
        }

    gammas = [summary.searched_gamma(each) for each in found.kernels]
    return {
        "gammas": [gamma and str(coordinate(gamma)) for gamma in gammas],
        "powers": [round(math.log10(price)) for price in found.Cs],
        "cells": [[cell(r, c) for c in range(len(found.Cs))] for r in range(len(gammas))],
        "legend": tr(
            "Balanced accuracy, in %: the mean of the classes' recalls. Guessing the commonest "
            "class gets {chance} and is red; 100 is green. The best is bold.",
            chance=summary.percent(found.chance, sign=""),
        ),
    }


def shortened_name(name: str, most: int = _LONGEST_NAME) -> str:
    """Cut in the middle, as names often differ only at one end."""
    half = most // 2
    return name if len(name) <= most else f"{name[: half - 1]}…{name[-half:]}"
