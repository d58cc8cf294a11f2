"""The lesson beside the canvas."""

from functools import cached_property

from PySide6.QtCore import QMargins, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QVBoxLayout, QWidget

from svmgui.lesson.blocks import PLOT_HEIGHT, Part
from svmgui.lesson.course import CHAPTERS, STEPS
from svmgui.lesson.step import Step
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
from svmgui.ui.panel.sections import Sections
from svmgui.ui.widgets import keep_translated, push_button, scrolling
from svmgui.view.view import Flag, View

_DRAG_REFRESH_MS = 55  # between updates of the formulas in a drag, so that the canvas stays smooth
_MARGIN, _SCROLL_BAR = 16, 10
_LEAST_PLOT = 110  # with less room than this, the page scrolls
_ROOMY_PLOT = 140
_FITTED = (Part.PLOT, Part.WORDS, Part.FORMULA)  # set once the room for the plot is known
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
        above_numbers = (
            self.controls.button_row,
            result,
            self.controls,
            plot,
            self.lifted_view,
            self.blocks[Part.FORMULA],
        )
        self._cards = {
            Part.QUESTION: self._card(Part.QUESTION, tr_noop("TRY IT"), self.reveal),
            Part.LIVE: self._card(Part.LIVE, Step.heading, *above_numbers),
            Part.DERIVATION: self._card(Part.DERIVATION, tr_noop("DERIVATION"), self.unfold),
            Part.DETAILS: self._card(Part.DETAILS, tr_noop("A CLOSER LOOK")),
            Part.ASKED: self._card(Part.ASKED, tr_noop("STUDENTS ASK")),
        }
        self._plot_height = PLOT_HEIGHT
        self._opening = [self.blocks[part] for part in (Part.TITLE, Part.IDEA, Part.WORDS)]
        self._sections = Sections(
            [*self._opening, *self._cards.values(), self._question_card],
            QMargins(_MARGIN, 0, _MARGIN - _SCROLL_BAR, 4),
        )
        self.page = self._sections.area
        keep_translated(store, self.page.setAccessibleName, tr_noop("The lesson"))
        self._lay_out()

        self._drag_timer = QTimer(self, interval=_DRAG_REFRESH_MS)
        self._drag_timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._drag_timer.timeout.connect(self._refresh)
        self.navigator.contents.toggled.connect(self._show_contents)
        for signal in (store.step_chosen, store.loaded):
            signal.connect(lambda: self.navigator.contents.setChecked(False))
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
        button_was = self._sections.top_of(self.unfold)
        unfolded_was = self.blocks[Part.DERIVATION].height()
        inner = width - 2 * PADDING
        for part, block in self.blocks.items():
            if part not in _FITTED and (part.live or not only_numbers):
                block.refresh(width if block in self._opening else inner)
        self.controls.refresh()
        if not only_numbers:
            self._refresh_buttons_and_cards()
            self._cards[Part.LIVE].show_heading(tr(STEPS[view.step].heading), inner)
            self._arrange()
            self._fit_plot(width)
        plot = self.blocks[Part.PLOT]
        plot.refresh(inner, self._plot_height)
        plot.setVisible(bool(plot.accessibleDescription()))
        self.lifted_view.refresh()
        self.lifted_view.setFixedHeight(self._plot_height)
        self._seen = view
        if not seen or view.step != seen.step:
            self._sections.scroll_to_start()
        elif view.unfolded > seen.unfolded:
            # The new line is just above the button, which stays under the mouse if there is room.
            line = self.blocks[Part.DERIVATION].height() - unfolded_was
            self._sections.scroll_to(self.unfold, top=max(button_was, line + SPACING))
        elif Flag.ANSWER in view.flags - seen.flags:
            self._sections.scroll_to(self._cards[Part.QUESTION])
        elif Flag.PLAYING in view.flags - seen.flags and self.main_plot:
            self._sections.scroll_to(self.main_plot)

    def _show_question(self) -> None:
        self.navigator.contents.setChecked(False)
        self._sections.scroll_to(self._question_card)

    def _show_contents(self, shown: bool) -> None:
        if shown:
            self.contents.refresh()
        self._pages.setCurrentIndex(int(shown))

    def _arrange(self) -> None:
        """Only a step with nothing to operate has room for its derivation above its numbers.

        In the presenter's large type, a main plot comes straight after the title.
        """
        view, (title, *idea) = self._store.view, self._opening
        step = STEPS[view.step]
        task, numbers, derivation = (
            self._cards[part] for part in (Part.QUESTION, Part.LIVE, Part.DERIVATION)
        )
        if step.pictured and view.presenting:
            self._sections.reorder([title, numbers, *idea, task, derivation])
        elif step.pictured or step.controls:
            self._sections.reorder([title, *idea, task, numbers, derivation])
        else:
            self._sections.reorder([title, *idea, task, derivation, numbers])

    def _fit_plot(self, width: int) -> None:
        """Give the plot what the page has left, unscrolled.

        If that is little, the formula moves under the plot. A plot under a result keeps its size
        instead, as the result shows what the controls do.
        """
        view, step = self._store.view, STEPS[self._store.view.step]
        least, most = (round(height * view.magnification) for height in (_LEAST_PLOT, PLOT_HEIGHT))
        card, blocks = self._cards[Part.LIVE], self.blocks
        above = self._sections.height_above(card, card.top, blocks[Part.RESULT], self.controls)
        room = self._pages.height() - above - SPACING
        if blocks[Part.IDEA].isHidden() and not view.presenting:
            room -= blocks[Part.IDEA].height() - blocks[Part.WORDS].height()
        cramped = step.pictured and room < _ROOMY_PLOT and not view.presenting
        if apart := cramped and not step.result:
            blocks[Part.WORDS].refresh(width)
            blocks[Part.FORMULA].refresh(width - 2 * PADDING)
            room += blocks[Part.IDEA].height() - blocks[Part.WORDS].height()
        for part in (Part.IDEA, Part.WORDS, Part.FORMULA):
            blocks[part].setVisible(apart != (part is Part.IDEA))
        self._plot_height = most if cramped and step.result else min(max(room, least), most)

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
