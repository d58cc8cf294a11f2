"""The lesson beside the canvas."""

from PySide6.QtCore import QMargins, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from svmgui.lesson.blocks import Part
from svmgui.lesson.course import neighbour
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.panel.block import BlockView
from svmgui.ui.panel.controls import ControlsView
from svmgui.ui.panel.lifted_view import LiftedView
from svmgui.ui.panel.navigator import StepNavigator
from svmgui.ui.panel.player import Player
from svmgui.ui.widgets import keep_translated, plain_label, push_button, scrolling
from svmgui.view.view import Flag

_DRAG_REFRESH_MS = 55  # between updates of the formulas in a drag, so that the canvas stays smooth
_MARGIN, _PADDING, _SCROLL_BAR = 16, 10, 10
_NARROWEST = 460  # the lessons are written to fit this


class LessonPanel(QFrame):
    _resized = Signal()

    def __init__(self, store: Store, commands: Commands) -> None:
        super().__init__()
        self._store = store
        self._page_of = ""
        self.setObjectName("panel")
        self.setMinimumWidth(_NARROWEST)
        self.navigator, self.controls = StepNavigator(store), ControlsView(store)
        self.blocks = {part: BlockView(store, part) for part in Part}
        self.lifted_view, self.player = LiftedView(store), Player(store)
        self.unfold, self.reveal = push_button(), push_button()
        self.back, self.next = push_button(), push_button("next")
        self._cards = {
            Part.DERIVATION: self._card(Part.DERIVATION, tr_noop("DERIVATION"), self.unfold),
            Part.LIVE: self._card(
                Part.LIVE, tr_noop("WITH YOUR POINTS"), None, self.controls, self.lifted_view
            ),
            Part.QUESTION: self._card(Part.QUESTION, tr_noop("TRY IT"), self.reveal),
            Part.DETAILS: self._card(Part.DETAILS, tr_noop("A CLOSER LOOK")),
            Part.ASKED: self._card(Part.ASKED, tr_noop("STUDENTS ASK")),
        }
        margins = QMargins(_MARGIN, 4, _MARGIN - _SCROLL_BAR, 4)
        self.page = scrolling([self.blocks[Part.IDEA], *self._cards.values()], margins, spacing=8)
        keep_translated(store, self.page.setAccessibleName, tr_noop("The lesson"))
        self._lay_out()

        self._drag_timer = QTimer(self, interval=_DRAG_REFRESH_MS)
        self._drag_timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._drag_timer.timeout.connect(self._refresh)
        self.back.clicked.connect(commands.back.trigger)
        self.next.clicked.connect(commands.next.trigger)
        self.reveal.clicked.connect(lambda: store.toggle(Flag.ANSWER))
        self.unfold.clicked.connect(self._unfold)
        self._resized.connect(self._refresh)
        store.changed.connect(self._follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.emit()  # PySide reports an exception in a slot, but may lose one raised here

    def _card(
        self, part: Part, title: str, button: QWidget | None = None, *above: QWidget
    ) -> QFrame:
        card, heading, top = QFrame(), plain_label("heading"), QHBoxLayout()
        card.setObjectName("card")
        keep_translated(self._store, heading.setText, title)
        keep_translated(self._store, self.blocks[part].setAccessibleName, title)
        top.setContentsMargins(4, 0, 0, 0)
        top.addWidget(heading, 1)
        if button:
            top.addWidget(button)
        column = QVBoxLayout(card)
        column.setContentsMargins(_PADDING, 7 if button else 10, _PADDING, 7)
        column.addLayout(top)
        for widget in (*above, self.blocks[part]):
            column.addWidget(widget)
        return card

    def _lay_out(self) -> None:
        bottom = QHBoxLayout()
        bottom.setContentsMargins(_MARGIN, 0, _MARGIN, 8)
        bottom.addWidget(self.back)
        bottom.addStretch()
        bottom.addWidget(self.next)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.navigator)
        column.addWidget(self.page, 1)
        column.addLayout(bottom)

    @property
    def _lines(self) -> int:
        block = self.blocks[Part.DERIVATION].block
        return block.lines if block else 0

    def _unfold(self) -> None:
        self._store.update_view(unfolded=(self._store.view.unfolded + 1) % (self._lines + 1))

    def _follow(self) -> None:
        if not self._store.in_gesture:
            self._drag_timer.stop()
            self._refresh()
        elif not self._drag_timer.isActive():
            self._drag_timer.start()

    def _refresh(self) -> None:
        self.setMinimumWidth(int(_NARROWEST * self._store.view.magnification))
        width = max(self.width(), self.minimumWidth()) - 2 * _MARGIN
        only_numbers = self._store.in_gesture and self._store.view.step == self._page_of
        for part, block in self.blocks.items():
            if part.live or not only_numbers:
                block.refresh(width if part is Part.IDEA else width - 2 * _PADDING)
        self.controls.refresh()
        self.lifted_view.refresh()
        if not only_numbers:
            self._refresh_buttons_and_cards()

    def _refresh_buttons_and_cards(self) -> None:
        view, lines = self._store.view, self._lines
        self.navigator.refresh()
        for part in (Part.DETAILS, Part.ASKED):
            self._cards[part].setVisible(bool(self.blocks[part].accessibleDescription()))
        self._cards[Part.DERIVATION].setVisible(lines > 0)
        self.blocks[Part.DERIVATION].setVisible(view.unfolded > 0)
        more = tr("Show line {k} of {n}", k=view.unfolded + 1, n=lines)
        self.unfold.setText(more if view.unfolded < lines else tr("Fold away"))
        self.reveal.setText(
            tr("Hide the answer") if Flag.ANSWER in view.flags else tr("Show the answer")
        )
        following = neighbour(view.step, 1)
        self.back.setText("‹  " + tr("Back"))
        self.back.setEnabled(neighbour(view.step, -1) is not None)
        self.next.setVisible(following is not None)
        if following:
            self.next.setText(tr("Next: {title}", title=tr(following.title)) + "  ›")
        if view.step != self._page_of:
            self._page_of = view.step
            self.page.verticalScrollBar().setValue(0)
