"""The card that says why there is no boundary, and what to do next."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from svmgui.models.analysis import Outcome
from svmgui.text.language import tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import Stroke, Text, tint
from svmgui.view.palette import BAD, INK, MUTED, PAPER, RULE

_LINE, _PAD = 21.0, 12.0


def _message(context: PaintContext) -> list[Text]:
    analysis = context.scene.analysis
    if context.scene.student_model and analysis.outcome is not Outcome.EMPTY:
        return []
    if analysis.outcome is Outcome.CONCEALED:
        return []
    if not (trouble := context.scene.trouble):
        if not analysis.optimum or analysis.optimum.norm_squared:
            return []
        return [Text(tr("θ = 0: the score is the same everywhere, so there is no boundary."))]
    if context.scene.unfinished and not context.on_screen:
        return []
    waiting = context.scene.unfinished or analysis.outcome in (Outcome.EMPTY, Outcome.ONE_CLASS)
    headline, reason, advice = trouble
    return [
        Text(headline, INK if waiting else BAD, 15, bold=True),
        Text(reason),
        *([Text(advice, MUTED)] if context.on_screen and advice else []),
    ]


def notice(context: PaintContext) -> None:
    """In whichever corner hides the fewest points; in the middle of an empty canvas."""
    plot = context.viewport.rect.adjusted(10, 10, -10, -10)
    room = min(plot.width() - 2 * _PAD, 440)
    lines = [line.elided(room) for text in _message(context) for line in text.wrapped(room)]
    if not lines:
        return
    width = max(line.extent[0] for line in lines) + 2 * _PAD
    height = _LINE * len(lines) + 1.5 * _PAD
    corners = [
        QRectF(x, y, width, height)
        for y in (plot.top(), plot.bottom() - height)
        for x in (plot.left(), plot.right() - width)
    ]
    card = min(
        corners,
        key=lambda rect: replace(context.viewport, rect=rect).holds(context.pixels, -12).sum(),
    )
    if not len(context.pixels) and not context.scene.student_model:
        card.moveCenter(plot.center())
    context.painter.card(card, tint(PAPER, 0.94), Stroke(RULE, 1), radius=8)
    for k, line in enumerate(lines):
        at = (card.left() + _PAD, card.top() + 0.75 * _PAD + (k + 0.5) * _LINE)
        context.painter.text(line, at, align=0)
