"""A driver for the real window: it sends mouse and key events, and reads what is on screen."""

import unicodedata
from contextlib import contextmanager
from fractions import Fraction

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QImage, QKeySequence, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QProgressDialog,
)

from svmgui.lesson.blocks import Part
from svmgui.models.task import BinaryTask
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.handles import handles
from svmgui.ui.canvas.painter import Painter
from svmgui.ui.table.model import Columns

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
NUMBERS = (Part.RESULT, Part.PLOT, Part.LIVE)  # the blocks under "With your points"
COLUMNS = Columns(2)
X1, X2 = COLUMNS.features


def labels_of(document):
    return BinaryTask(document).labels


def pixel(at):
    return QPoint(*np.rint(at).astype(int).tolist())


def squashed(text):
    """Without spaces, and with ŷ as one character."""
    return unicodedata.normalize("NFC", "".join(text.split()))


class Student:
    def __init__(self, window, qtbot):
        self.window, self.store, self.qtbot = window, window.store, qtbot
        self.canvas, self.panel, self.table = window.canvas, window.panel, window.table

    def settle(self):
        self.store.finish()
        QApplication.processEvents()

    def at(self, x, y):
        return pixel(self.canvas.plot.to_pixels((x, y)) * self.store.view.magnification)

    def click(self, x, y, button=LEFT, keys=PLAIN):
        QTest.mouseClick(self.canvas.viewport(), button, keys, self.at(x, y))
        self.settle()

    def hover(self, x, y):
        self.point_at(self.canvas.viewport(), self.at(x, y))

    def drag(self, start, end, keys=PLAIN, release=True):
        self.drag_on(self.canvas.viewport(), self.at(*start), self.at(*end), keys, release)

    def drag_on(self, widget, start, end, keys=PLAIN, release=True):
        QTest.mousePress(widget, LEFT, keys, start)
        for share in (0.5, 1.0):
            QTest.mouseMove(widget, start + (end - start) * share)
        if release:
            QTest.mouseRelease(widget, LEFT, keys, end)
            self.settle()

    def release(self, x, y):
        QTest.mouseRelease(self.canvas.viewport(), LEFT, PLAIN, self.at(x, y))
        self.settle()

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(sequence))
            self.settle()

    def type(self, text):
        """Into whatever has the focus, which may change on the way."""
        for character in text:
            key = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return}.get(character, character)
            QTest.keyClick(QApplication.focusWidget(), key)
            QApplication.processEvents()
        self.settle()

    def press(self, text):
        """Click the visible button that says this."""
        buttons = self.window.findChildren(QAbstractButton)
        (button,) = (b for b in buttons if b.isVisible() and b.text() == text)
        QTest.mouseClick(button, LEFT)
        self.settle()

    @property
    def exports(self):
        """The commands of the Export menu and of its submenus."""
        top = self.window.files.export.actions()
        return [a for entry in top for a in (entry.menu().actions() if entry.menu() else [entry])]

    def action(self, text):
        """The enabled menu item that says this."""
        menus = self.window.findChildren(QMenu)
        items = (a for menu in menus for a in menu.actions() if not a.menu())
        (action,) = {a for a in items if a.text() == text}
        assert isinstance(action, QAction)
        assert action.isEnabled()
        return action

    def choose(self, text):
        self.action(text).trigger()
        self.settle()

    def tick(self, checklist, *names):
        """Toggle those names, with the keyboard."""
        for name in names:
            (item,) = checklist.list.findItems(name, Qt.MatchFlag.MatchExactly)
            checklist.list.setCurrentItem(item)
            QTest.keyClick(checklist.list, Qt.Key.Key_Space)

    def name_file(self, path):
        (dialog,) = (d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()

    def answer_file_dialog(self, path):
        self.name_file(path)
        self.settle()

    def answer(self, button="OK"):
        """Answer the message that is showing, and give its text."""
        (box,) = (b for b in self.window.findChildren(QMessageBox) if b.isVisible())
        text = box.text()
        self.press(button)
        self.window.activateWindow()
        self.settle()
        return text

    @contextmanager
    def watching_progress(self, react, interval=10):
        """While a progress dialog shows, keep calling `react` with it. Gives the labels seen."""
        labels = set()

        def check():
            if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
                labels.add(dialog.labelText())
                react(dialog)

        timer = QTimer(interval=interval)
        timer.timeout.connect(check)
        timer.start()
        try:
            yield labels
        finally:
            timer.stop()

    def cancelling(self, interval=10):
        """Click Cancel in any progress dialog that appears. With an interval of 0, at once."""
        return self.watching_progress(
            lambda dialog: QTest.mouseClick(dialog.findChild(QAbstractButton), LEFT), interval
        )

    def slide(self, name, position):
        """Move one of the lesson's sliders, with the arrow keys."""
        slider = self.slider(name).slider
        if position == slider.maximum():
            QTest.keyClick(slider, Qt.Key.Key_End)
        key = Qt.Key.Key_Right if position > slider.value() else Qt.Key.Key_Left
        for _ in range(abs(position - slider.value())):
            QTest.keyClick(slider, key)
        self.settle()

    def slider(self, name):
        (row,) = (row for key, row in self.panel.controls.sliders.items() if key[0] == name)
        return row

    def set_slider(self, name, reading):
        """Drag a slider's knob, a pixel at a time, until the number beside it reads so."""
        row = self.slider(name)
        slider, level = row.slider, row.slider.height() // 2
        knob = round(8 + (slider.width() - 16) * slider.value() / slider.maximum())
        rising = Fraction(reading) > Fraction(row.reading.text().removeprefix("≈ "))
        QTest.mousePress(slider, LEFT, PLAIN, QPoint(knob, level))
        for x in range(knob, slider.width()) if rising else range(knob, -1, -1):
            QTest.mouseMove(slider, QPoint(x, level))
            self.panel.controls.refresh()
            if row.reading.text() == reading:
                break
        QTest.mouseRelease(slider, LEFT, PLAIN, QPoint(x, level))
        self.settle()
        assert row.reading.text() == reading

    def drag_handle(self, name, end):
        start = handles(self.store.scene, self.canvas.plot)[name].at
        start = pixel(start * self.store.view.magnification)
        self.drag_on(self.canvas.viewport(), start, self.at(*end))

    def spot(self, target, part=None):
        """A block, and the middle of the first region in it that leads to `target`."""
        blocks = [self.panel.blocks[each] for each in ([part] if part else reversed(NUMBERS))]
        block, at = next(
            (b, r.center().toPoint()) for b in blocks for t, r in b.spots if t == target
        )
        self.panel.page.ensureVisible(*block.mapTo(self.panel.page.widget(), at).toTuple())
        return block, at

    def point_at(self, widget, at):
        QTest.mouseMove(widget, at + QPoint(1, 0))
        QTest.mouseMove(widget, at)

    def cell(self, line, column):
        index = self.table.model().index(line, column)
        self.table.scrollTo(index)
        return self.table.viewport(), self.table.visualRect(index).center()

    def click_on(self, widget, at, keys=PLAIN):
        QTest.mouseClick(widget, LEFT, keys, at)
        self.settle()

    @property
    def places(self):
        return [tuple(place) for place in self.store.document.points.tolist()]

    @property
    def buttons(self):
        """What the step offers to press."""
        return {button.text() for button in self.panel.controls.buttons.values()}

    def reads(self, part=None):
        """A block of the lesson as a screen reader gets it, without spaces."""
        blocks = [self.panel.blocks[each] for each in ([part] if part else NUMBERS)]
        return "".join(squashed(block.accessibleDescription()) for block in blocks)

    def column(self, column):
        model = self.table.model()
        return [model.index(row, column).data() for row in range(model.rowCount() - 1)]

    @property
    def summary(self):
        return f"{self.window.status.state.text()} {self.window.status.summary.text()}"

    def handout(self):
        return self.window.classroom.handout_pdf()

    def context(self):
        """The canvas, drawn once more so that its labels and contours can be read."""
        image = QImage(
            self.canvas.size() / self.store.view.magnification, QImage.Format.Format_RGB32
        )
        with QPainter(image) as qpainter:
            context = PaintContext(
                self.store.scene, self.canvas.plot, Painter(qpainter), on_screen=True
            )
            figure.paint(context, image.size().toSizeF())
        return context

    @property
    def labels(self):
        return [placed.text.string for placed in self.context().labels.placed]
