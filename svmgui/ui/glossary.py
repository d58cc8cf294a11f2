"""The glossary in the window: a term's meaning on hover, the way to its step, and the list."""

import html
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QMenu,
    QTextBrowser,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from svmgui.lesson import glossary
from svmgui.lesson.course import STEPS
from svmgui.lesson.glossary import Term
from svmgui.state.store import Store
from svmgui.text.language import notate, tr
from svmgui.view.palette import ACCENT, MUTED, shade

TermsAt = Callable[[QPoint], Sequence[Term]]
_NEAR = QPoint(12, 8)  # a meaning stays in sight while the mouse is this near to where it was


def terms_in(text: str, store: Store) -> list[Term]:
    """Each of them once."""
    return list(dict.fromkeys(term for term, _ in glossary.mentions(text, store.view.language)))


def _heading(term: Term) -> str:
    """A Korean name has the English one after it, in brackets."""
    english = glossary.terms("en")[term.id].name
    brackets = f" ({english})" if not term.name[0].isascii() else ""
    return f"<b>{html.escape(term.name)}</b>{html.escape(brackets)}"


def _meaning(term: Term) -> str:
    return html.escape(notate(term.meaning))


def _step_title(term: Term) -> str:
    return tr(STEPS[term.step].title)


class _Meanings(QObject):
    """Shows the meanings of the terms under the mouse."""

    def __init__(self, widget: QWidget, store: Store, terms_at: TermsAt) -> None:
        super().__init__(widget)
        self._widget, self._store, self._terms_at = widget, store, terms_at
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (terms := self._terms_at(event.pos())):
            lines = [f"{_heading(term)}: {_meaning(term)}" for term in terms]
            if way := self._way(terms, event.pos()):
                lines.append(f'<span style="color: {shade(MUTED)}">{html.escape(way)}</span>')
            near = QRect(event.pos() - _NEAR, event.pos() + _NEAR)
            text = f'<p style="white-space: pre">{"<br>".join(lines)}</p>'
            QToolTip.showText(event.globalPos(), text, self._widget, near)
            return True
        return False

    def _way(self, terms: Sequence[Term], at: QPoint) -> str:
        """How to get to the step, if there is a way."""
        raise NotImplementedError

    def _go(self, term: Term) -> None:
        self._store.update_view(step=term.step)

    def _leads_away(self, term: Term) -> bool:
        """An activity with a page of its own, such as practice, has no steps to go to."""
        activity = self._store.activity
        return term.step != self._store.view.step and not (activity and activity.page)


class TermLinks(_Meanings):
    """A click on a term goes to its step, except where the widget has a use for it: `taken`."""

    def __init__(
        self,
        widget: QWidget,
        store: Store,
        terms_at: TermsAt,
        taken: Callable[[QPoint], object] = lambda at: False,
    ) -> None:
        self._taken = taken
        super().__init__(widget, store, terms_at)
        widget.setMouseTracking(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return super().eventFilter(watched, event)
        term = self._link_at(event.position().toPoint())
        if event.type() == QEvent.Type.MouseMove:
            self._widget.mouseMoveEvent(event)  # first, as it may set a cursor of its own
            if term:
                self._widget.setCursor(Qt.CursorShape.PointingHandCursor)
            elif not self._taken(event.position().toPoint()):
                self._widget.unsetCursor()
            return True
        pressed = event.type() == QEvent.Type.MouseButtonPress
        if term and pressed and event.button() == Qt.MouseButton.LeftButton:
            self._go(term)
            return True
        return False

    def _link_at(self, at: QPoint) -> Term | None:
        terms = () if self._taken(at) else self._terms_at(at)
        return next(filter(self._leads_away, terms), None)

    def _way(self, terms: Sequence[Term], at: QPoint) -> str:
        term = self._link_at(at)
        return tr("Click to go to the step “{title}”", title=_step_title(term)) if term else ""


class TermMenu(_Meanings):
    """For the table, where a click selects or sorts: a right-click offers the terms' steps."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QContextMenuEvent):
            return super().eventFilter(watched, event)
        terms = list(filter(self._leads_away, self._terms_at(event.pos())))
        if terms:
            menu = QMenu(self._widget)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for term in terms:
                text = tr("{term}: go to “{title}”", term=term.name, title=_step_title(term))
                menu.addAction(text, partial(self._go, term))
            menu.popup(event.globalPos())
        return bool(terms)

    def _way(self, terms: Sequence[Term], at: QPoint) -> str:
        return tr("Right-click to go to its step") if any(map(self._leads_away, terms)) else ""


class GlossaryDialog(QDialog):
    """Every term in alphabetical order, with a link to its step."""

    def __init__(self, window: QWidget, store: Store) -> None:
        super().__init__(window)
        self._store = store
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(620, 560)
        self.search, self.list = QLineEdit(), QTextBrowser()
        self.list.setOpenLinks(False)
        column = QVBoxLayout(self)
        column.addWidget(self.search)
        column.addWidget(self.list)
        self.search.textChanged.connect(self._fill)
        self.list.anchorClicked.connect(self._go)
        store.translated.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        self.setWindowTitle(tr("Glossary"))
        self.search.setPlaceholderText(tr("Find a term"))
        self.search.setAccessibleName(tr("Find a term"))
        self.list.setAccessibleName(tr("Glossary"))
        language, wanted = self._store.view.language, self.search.text().strip().casefold()

        def fits(term: Term) -> bool:
            names = (term.name, *term.also, glossary.terms("en")[term.id].name, notate(term.symbol))
            return any(wanted in name.casefold() for name in names)

        terms = sorted(glossary.terms(language).values(), key=lambda term: term.name.casefold())
        style = f"color: {shade(ACCENT)}; text-decoration: none"
        entries = [
            f'<p>{_heading(term)} &nbsp; <a href="step:{term.step}" style="{style}">'
            f"{html.escape(_step_title(term))} ›</a><br>{_meaning(term)}</p>"
            for term in terms
            if fits(term)
        ]
        self.list.setHtml("".join(entries) or tr("No term has that name."))

    def _go(self, link: QUrl) -> None:
        self._store.update_view(step=link.path())
        self.accept()
