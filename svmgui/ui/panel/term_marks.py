"""Where the glossary's terms stand in a typeset block, and the dotted lines that mark them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from svmgui.lesson.glossary import Term, terms
from svmgui.ui.canvas.painter import tint
from svmgui.view.palette import MUTED

_HALF_LEADING = 5
_WIDEST_SPACE = 6


class TermMark(NamedTuple):
    term: Term
    is_word: bool  # and not a symbol in a formula
    rect: QRectF

    @classmethod
    def of(cls, link: str, rect: QRectF, language: str) -> "TermMark":
        """From a link of `Block.terms`. A Korean word is a box, whose link lacks the leading."""
        kind, _, key = link.partition(":")
        if kind == "term" and language == "ko":
            rect = rect.adjusted(0, -_HALF_LEADING, 0, _HALF_LEADING)
        return cls(terms(language)[key], kind == "term", rect)


def underline(qpainter: QPainter, marks: Sequence[TermMark], step: str) -> None:
    """To keep the page calm, only a word's first mention, and not on the step that explains it."""
    first: dict[Term, QRectF] = {}
    for term, is_word, rect in marks:
        if is_word and term.step != step:
            known = first.setdefault(term, rect)
            if known.adjusted(0, 4, _WIDEST_SPACE, -4).intersects(rect):  # its next word
                first[term] = known.united(rect)
    pen = QPen(tint(MUTED, 0.8), 1)
    pen.setDashPattern([1, 2])
    qpainter.setPen(pen)
    for rect in first.values():
        below = round(rect.bottom()) - 1.5
        qpainter.drawLine(QLineF(round(rect.left()) + 0.5, below, rect.right(), below))
