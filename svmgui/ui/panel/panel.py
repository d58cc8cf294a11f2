"""The lesson beside the canvas."""

from functools import cached_property
from typing import cast

from PySide6.QtCore import QEvent, QMargins, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QStackedWidget, QVBoxLayout, QWidget

from svmgui.lesson.blocks import PLOT_HEIGHT, Part
from svmgui.lesson.course import CHAPTERS, STEPS
from svmgui.state.course_record import CourseRecord
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.commands import Commands
from svmgui.ui.panel.block import BlockView
from svmgui.ui.panel.card import PADDING, SPACING, Card
from svmgui.ui.panel.chapter_question import ChapterQuestion
from svmgui.ui.panel.contents import Contents
from svmgui.ui.panel.controls import ControlsView
from svmgui.ui.panel.footer import Footer
from svmgui.ui.panel.lifted_view import LiftedView
from svmgui.ui.panel.navigator import StepNavigator
from svmgui.ui.panel.player import Player
from svmgui.ui.widgets import keep_translated, push_button, scrolling
from svmgui.view.view import Flag, View

_DRAG_REFRESH_MS = 55  # between updates of the formulas in a drag, so that the canvas stays smooth
_MARGIN, _SCROLL_BAR = 16, 10
_LEAST_PLOT = 110  # with less room than this, the page scrolls
_ROOMY_PLOT = 140
_NARROWEST = 460  # the lessons are written to fit this


class LessonPanel(QFrame):
    _resized = Signal()

    def __init__(self, store: Store, commands: Commands) -> None:
        super().__init__()
        self._store = store
        self._seen: View | None = None  # the view that the page last showed
        self.setObjectName("panel")
        self.setMinimumWidth(_NARROWEST)
        self.navigator, self.controls = StepNavigator(store), ControlsView(store)
        self.blocks = {part: BlockView(store, part) for part in Part}
        self.lifted_view, self.player = LiftedView(store), Player(store)
        self.unfold, self.reveal = push_button(), push_button()
        self.footer, self.record = Footer(store, commands), CourseRecord(store)
        self.question = ChapterQuestion(self.record)
        self._question_card = Card(store, tr_noop("CHAPTER QUESTION"), None, self.question)
        result, plot = self.blocks[Part.RESULT], self.blocks[Part.PLOT]
        above_numbers = (self.controls.button_row, result, self.controls, plot, self.lifted_view)
        self._cards = {
            Part.QUESTION: self._card(Part.QUESTION, tr_noop("TRY IT"), self.reveal),
            Part.LIVE: self._card(Part.LIVE, tr_noop("WITH YOUR POINTS"), *above_numbers),
            Part.DERIVATION: self._card(Part.DERIVATION, tr_noop("DERIVATION"), self.unfold),
            Part.DETAILS: self._card(Part.DETAILS, tr_noop("A CLOSER LOOK")),
            Part.ASKED: self._card(Part.ASKED, tr_noop("STUDENTS ASK")),
        }
        self._sections: dict[Part, QWidget] = {
            **{part: self.blocks[part] for part in (Part.TITLE, Part.IDEA)},
            **self._cards,
        }
        self._order = list(self._sections)
        self._plot_height = PLOT_HEIGHT
        margins = QMargins(_MARGIN, 0, _MARGIN - _SCROLL_BAR, 4)
        self.page = scrolling([*self._sections.values(), self._question_card], margins, SPACING)
        self._column = cast(QWidget, self.page.widget())
        keep_translated(store, self.page.setAccessibleName, tr_noop("The lesson"))
        self._lay_out()

        self._drag_timer = QTimer(self, interval=_DRAG_REFRESH_MS)
        self._drag_timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._drag_timer.timeout.connect(self._refresh)
        self.navigator.contents.toggled.connect(self._show_contents)
        store.step_chosen.connect(lambda: self.navigator.contents.setChecked(False))
        for signal in (self.footer.question.clicked, self.question.marked):
            signal.connect(self._show_question)
        self.reveal.clicked.connect(lambda: store.toggle(Flag.ANSWER))
        self.unfold.clicked.connect(self._unfold)
        self._resized.connect(self._refresh)
        store.changed.connect(self._follow)

    @cached_property
    def contents(self) -> Contents:
        contents = Contents(self._store, self.record)
        self._pages.addWidget(scrolling([contents], QMargins(_MARGIN, 0, 0, 4), SPACING))
        return contents

    @property
    def main_plot(self) -> BlockView | LiftedView | None:
        """The step's main picture, if it has one in this scene."""
        return next(
            (plot for plot in (self.blocks[Part.PLOT], self.lifted_view) if not plot.isHidden()),
            None,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.emit()  # PySide reports an exception in a slot, but may lose one raised here

    def _card(
        self, part: Part, title: str, buttons: QWidget | None = None, *above: QWidget
    ) -> Card:
        for widget in (*above, self.blocks[part]):
            if isinstance(widget, BlockView):
                keep_translated(self._store, widget.setAccessibleName, title)
        return Card(self._store, title, buttons, *above, self.blocks[part])

    def _lay_out(self) -> None:
        self._pages = QStackedWidget()
        self._pages.addWidget(self.page)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.navigator)
        column.addWidget(self._pages, 1)
        column.addWidget(self.footer)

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
        view, seen = self._store.view, self._seen
        only_numbers = self._store.in_gesture and seen and view.step == seen.step
        button_was = self._top_of(self.unfold) - self.page.verticalScrollBar().value()
        unfolded_was = self.blocks[Part.DERIVATION].height()
        inner = width - 2 * PADDING
        for part, block in self.blocks.items():
            if part is not Part.PLOT and (part.live or not only_numbers):
                block.refresh(width if part in (Part.TITLE, Part.IDEA) else inner)
        self.controls.refresh()
        if not only_numbers:
            self._refresh_buttons_and_cards()
            self._cards[Part.LIVE].fit_heading(inner)
            self._arrange()
            self._plot_height = self._room_for_plot()
        plot = self.blocks[Part.PLOT]
        plot.refresh(inner, self._plot_height)
        plot.setVisible(bool(plot.accessibleDescription()))
        self.lifted_view.refresh()
        self.lifted_view.setFixedHeight(self._plot_height)
        self._seen = view
        if not seen or view.step != seen.step:
            self.page.verticalScrollBar().setValue(0)
        elif view.unfolded > seen.unfolded:
            self._show_new_line(button_was, self.blocks[Part.DERIVATION].height() - unfolded_was)
        elif Flag.ANSWER in view.flags - seen.flags:
            self._scroll_to(self._cards[Part.QUESTION])
        elif Flag.PLAYING in view.flags - seen.flags and self.main_plot:
            self._scroll_to(self.main_plot)

    def _show_new_line(self, button_was: int, line_height: int) -> None:
        """The line is just above the button, which stays under the mouse if there is room."""
        self._settle_layout()
        wanted = max(button_was, line_height + SPACING)
        self.page.verticalScrollBar().setValue(self._top_of(self.unfold) - wanted)
        self._scroll_to(self.unfold)

    def _top_of(self, widget: QWidget) -> int:
        return widget.mapTo(self._column, QPoint()).y()

    def _settle_layout(self) -> None:
        """Lay the page out now, from the inside outward, rather than between events."""
        for widget in (self.question, self._question_card, *self._cards.values(), self._column):
            QApplication.sendEvent(widget, QEvent(QEvent.Type.LayoutRequest))
        QApplication.sendEvent(self.page, QEvent(QEvent.Type.LayoutRequest))

    def _scroll_to(self, widget: QWidget) -> None:
        """As little as brings it in sight; if it is taller than the page, its end."""
        self._settle_layout()
        bar, top = self.page.verticalScrollBar(), self._top_of(widget)
        bar.setValue(max(min(bar.value(), top), top + widget.height() - self._pages.height()))

    def _show_question(self) -> None:
        self.navigator.contents.setChecked(False)
        self._scroll_to(self._question_card)

    def _show_contents(self, shown: bool) -> None:
        if shown:
            self.contents.refresh()
        self._pages.setCurrentIndex(int(shown))

    def _arrange(self) -> None:
        """Only a step with nothing to operate has room for its derivation above its numbers.

        In the presenter's large type, a main plot comes straight after the title.
        """
        view, order = self._store.view, list(self._sections)
        step = STEPS[view.step]
        pictured = step.plot or step.lifts
        if not (pictured or step.controls):
            order.insert(order.index(Part.LIVE), order.pop(order.index(Part.DERIVATION)))
        if pictured and view.presenting:
            order.insert(1, order.pop(order.index(Part.LIVE)))
        if order != self._order:
            self._order, column = order, self.page.findChild(QVBoxLayout)
            assert column
            for k, part in enumerate(order):
                column.removeWidget(self._sections[part])
                column.insertWidget(k, self._sections[part])

    def _room_for_plot(self) -> int:
        """What the page has left, unscrolled, under all that stands above the plot.

        If that is little, a plot under a result keeps its size, as the result shows the effect.
        """
        view = self._store.view
        least, most = (round(height * view.magnification) for height in (_LEAST_PLOT, PLOT_HEIGHT))
        above = [self._sections[part] for part in self._order[: self._order.index(Part.LIVE)]]
        above += [self._cards[Part.LIVE].top, self.blocks[Part.RESULT], self.controls]
        taken = sum(_height(widget) + SPACING for widget in above if not widget.isHidden())
        room = self._pages.height() - taken - SPACING
        if room < _ROOMY_PLOT and STEPS[view.step].result and not view.presenting:
            return most
        return min(max(room, least), most)

    def _refresh_buttons_and_cards(self) -> None:
        view, lines = self._store.view, self._lines
        self.navigator.refresh()
        for part in (Part.DETAILS, Part.ASKED):
            self._cards[part].setVisible(bool(self.blocks[part].accessibleDescription()))
        result = self.blocks[Part.RESULT]
        result.setVisible(bool(result.accessibleDescription()))
        self._cards[Part.DERIVATION].setVisible(lines > 0)
        self.blocks[Part.DERIVATION].setVisible(view.unfolded > 0)
        more = tr("Show line {k} of {n}", k=view.unfolded + 1, n=lines)
        self.unfold.setText(more if view.unfolded < lines else tr("Fold away"))
        self.reveal.setText(
            tr("Hide the answer") if Flag.ANSWER in view.flags else tr("Show the answer")
        )
        self._cards[Part.DERIVATION].place_buttons(below=view.unfolded > 0)
        self.footer.refresh()
        chapter = STEPS[view.step].chapter
        self._question_card.setVisible(CHAPTERS[chapter][-1].id == view.step)
        self.question.ask(chapter)
        if self.navigator.contents.isChecked():
            self.contents.refresh()


def _height(widget: QWidget) -> int:
    """The height that it is about to be given: Qt lays a page out only between events."""
    if layout := widget.layout():
        layout.activate()
    return max(widget.sizeHint().height(), widget.minimumHeight())
