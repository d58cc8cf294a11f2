"""From a score to the width of the margin, on the student's own line."""

from svmgui.exact_math import square_root
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Values
from svmgui.lesson.values.common import (
    MOST_ROWS,
    choose,
    classifier,
    nearest_first,
    place,
    point,
    remarks,
    weighted,
)
from svmgui.view.view import Flag


def overview(scene: Scene) -> Values | None:
    optimum = scene.optimum
    return classifier(optimum) | weighted(scene, optimum) | remarks(optimum) if optimum else None


def score(scene: Scene) -> Values:
    line, query = scene.analysis.student_model, scene.document.query
    return classifier(line) | {
        "query": place(query),
        "score": line.score(query),
        "minus-theta0": -line.theta0,
        "offset": -line.theta0 / square_root(line.norm_squared),
        "correct": line.correct,
    }


def many_lines(scene: Scene) -> Values | None:
    if not scene.optimum:
        return None
    line = scene.analysis.student_model
    mine = line.margins.min() / square_root(line.norm_squared)
    widest = 1 / square_root(scene.optimum.norm_squared)
    margins = [(rival.name, rival.margin) for rival in scene.rivals] + [("mine", mine)]
    if Flag.WIDEST in scene.view.flags:
        margins.append(("widest", widest))
    return {
        "lines": [
            {"name": name, "margin": m, "hit": m <= 0 or scene.hits(m)} for name, m in margins
        ],
        "widest": widest,
        "percent": int(100 * mine / widest + 1e-9) if line.separates else None,
    }


def point_margins(scene: Scene) -> Values | None:
    if not len(scene.document):
        return None
    line = scene.analysis.student_model
    norm, ranked = square_root(line.norm_squared), nearest_first(line)
    rows = choose(scene, ranked, MOST_ROWS)
    return classifier(line) | {
        "rows": [
            point(scene, i, functional=line.margins[i], geometric=line.margins[i] / norm)
            for i in rows
        ],
        "rest": len(ranked) - len(rows),
        "least": line.margins[ranked[0]] / norm,
    }


def width(scene: Scene) -> Values:
    line = scene.analysis.student_model
    minus, plus = line.crossing
    return classifier(line) | {
        "minus": minus,
        "plus": plus,
        "t": 2 / line.norm_squared,
        "nearest": line.margins.min() if line.separates else None,
        "normalised": bool(line.separates and line.margins.min() == 1),
    }
