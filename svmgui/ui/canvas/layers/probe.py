"""The query point, its score, and the support vectors' votes on it."""

import numpy as np

from svmgui.exact_math import Floats
from svmgui.models import messages
from svmgui.text.language import tr
from svmgui.text.number_format import signed_label
from svmgui.ui.canvas.context import MOST_LABELLED, PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.painter import Stroke, Text
from svmgui.view.palette import CLASSES, INK, PAPER

_MOST_LINKS = 60  # more would be a solid fan, so a crowd shows the largest votes
_REACH = 12.0  # of the star's tips
_STAR = np.array(
    [(np.sin(a), -np.cos(a)) for a in np.linspace(0, 2 * np.pi, 10, endpoint=False)]
) * np.tile([[_REACH], [0.45 * _REACH]], (5, 1))


def links(context: PaintContext) -> None:
    """As thick as the vote is large, in the colour of the class that it favours."""
    optimum, query = context.scene.optimum, context.scene.document.query
    if not optimum:
        return
    votes, at = optimum.votes(query).astype(float), context.to_pixels(query)
    if np.isnan(votes).any():
        return
    shares = np.abs(votes) / (np.abs(votes).max() or 1.0)
    faint = 1.0 if len(votes) <= MOST_LABELLED else 0.4
    drawn = np.sort(np.argsort(-shares, kind="stable")[:_MOST_LINKS])
    for row, vote, share in zip(optimum.support[drawn], votes[drawn], shares[drawn], strict=True):
        stroke = Stroke(
            context.scene.colour(vote), 1 + 3.6 * share, opacity=(0.3 + 0.25 * share) * faint
        )
        context.painter.line([context.pixels[row], at], stroke)
        if len(votes) <= MOST_LABELLED:
            context.labels.avoid_line(np.array([at, context.pixels[row]]))


def probe(context: PaintContext) -> None:
    model, query = context.scene.model, context.scene.document.query
    if optimum := context.scene.combined_optimum:
        scores = np.array(optimum.scores_at(query), dtype=float)
        index = int(optimum.voting.predict(scores))
        colour, words = CLASSES[index], f"ŷ = {messages.class_word(optimum.document, index)}"
        words += f",  {tr('after a tie')}" if optimum.voting.leaders(scores).sum() > 1 else ""
    elif model:
        scores = np.array([score := model.score(query)], dtype=float)
        label = 1 if score > 0 else -1
        colour = context.scene.colour(label)
        words = f"f {context.scene.numeral(score).stated},  ŷ = {signed_label(label)}"
    else:
        return
    if np.isnan(at := context.to_pixels(query)).any():  # a view that places points by their score
        return
    if np.isnan(scores).any():
        colour, words = PAPER, tr("f is undefined here")
    reach = _star(context, at, colour)
    context.labels.keep_off(at, reach - 2)
    text = Text(words, bold=True).elided(context.viewport.rect.width() / 2)
    context.labels.add(Beside(text, at, reach + 3, (0.7, -0.7), boxed=True), rank=0)


def _star(context: PaintContext, at: Floats, colour: str) -> float:
    """Solid or, where that would hide a point, a larger outline. Returns its radius."""
    gaps = np.hypot(*(context.pixels[context.rows] - at).T)
    if (gaps < _REACH + context.radius / 2).any():
        outline = [at + 2 * _STAR]
        context.painter.shape(outline, None, Stroke(INK, 3))
        context.painter.shape(outline, None, Stroke(colour, 1.6))
        return 2 * _REACH
    context.painter.shape([at + _STAR], colour, Stroke(PAPER, 3))
    context.painter.shape([at + _STAR], colour, Stroke(INK, 1))
    return _REACH
