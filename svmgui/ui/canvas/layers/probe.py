"""The query point, its score, and the support vectors' votes on it."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.text.number_format import signed_label
from svmgui.ui.canvas.context import MOST_LABELLED, Sketch
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.view.palette import INK, PAPER, class_colour

_MOST_LINKS = 60  # more would be a solid fan, so a crowd shows the largest votes
_REACH = 12.0  # of the star's tips
_STAR = np.array(
    [(np.sin(a), -np.cos(a)) for a in np.linspace(0, 2 * np.pi, 10, endpoint=False)]
) * np.tile([[_REACH], [0.45 * _REACH]], (5, 1))


def links(sketch: Sketch) -> None:
    """As thick as the vote is large, in the colour of the class that it favours."""
    optimum, query = sketch.scene.optimum, sketch.scene.document.query
    if not optimum:
        return
    votes, at = optimum.votes(query).astype(float), sketch.viewport.to_pixels(query)
    shares = np.abs(votes) / (np.abs(votes).max() or 1.0)
    faint = 1.0 if len(votes) <= MOST_LABELLED else 0.4
    drawn = np.sort(np.argsort(-shares, kind="stable")[:_MOST_LINKS])
    for row, vote, share in zip(optimum.support[drawn], votes[drawn], shares[drawn], strict=True):
        stroke = Stroke(class_colour(vote), 1 + 3.6 * share, opacity=(0.3 + 0.25 * share) * faint)
        sketch.pencil.line([sketch.pixels[row], at], stroke)
        if len(votes) <= MOST_LABELLED:
            sketch.labels.avoid_line(np.array([at, sketch.pixels[row]]))


def probe(sketch: Sketch) -> None:
    model, query = sketch.scene.model, sketch.scene.document.query
    if not model:
        return
    at, score = sketch.viewport.to_pixels(query), model.score(query)
    label = 1 if score > 0 else -1
    reach = _star(sketch, at, class_colour(label))
    sketch.labels.keep_off(at, reach - 2)
    text = Text(f"f {sketch.scene.numeral(score).stated},  ŷ = {signed_label(label)}", bold=True)
    sketch.labels.add(Beside(text, at, reach + 3, (0.7, -0.7), boxed=True), rank=0)


def _star(sketch: Sketch, at: Floats, colour: str) -> float:
    """Solid or, where that would hide a point, a larger outline. Returns its radius."""
    gaps = np.hypot(*(sketch.pixels[sketch.rows] - at).T)
    if (gaps < _REACH + sketch.radius / 2).any():
        outline = [at + 2 * _STAR]
        sketch.pencil.shape(outline, None, Stroke(INK, 3))
        sketch.pencil.shape(outline, None, Stroke(colour, 1.6))
        return 2 * _REACH
    sketch.pencil.shape([at + _STAR], colour, Stroke(PAPER, 3))
    sketch.pencil.shape([at + _STAR], colour, Stroke(INK, 1))
    return _REACH
