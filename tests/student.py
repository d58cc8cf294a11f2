"""Someone at the window, who has a mouse and a keyboard, and reads what is on screen."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QImage, QKeySequence, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu

from svmgui.lesson.blocks import Part
from svmgui.ui.canvas import figure
from svmgui.ui.canvas.pencil import Pencil
from svmgui.ui.canvas.sketch import Sketch

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def pixel(at):
    return QPoint(*np.rint(at).astype(int).tolist())


class Student:
    def __init__(self, window, qtbot):
        self.window, self.store, self.qtbot = window, window.store, qtbot
        self.canvas, self.panel, self.table = window.canvas, window.panel, window.table

    def settle(self):
        self.store.finish()
        QApplication.processEvents()

    def at(self, x, y):
        return pixel(self.canvas.plot.to_pixels((x, y)))

    def click(self, x, y, button=LEFT, keys=PLAIN):
        QTest.mouseClick(self.canvas.viewport(), button, keys, self.at(x, y))
        self.settle()

    def hover(self, x, y):
        QTest.mouseMove(self.canvas.viewport(), self.at(x, y) + QPoint(1, 0))
        QTest.mouseMove(self.canvas.viewport(), self.at(x, y))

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

    def choose(self, text):
        """Pick the menu item that says this."""
        menus = self.window.findChildren(QMenu)
        (action,) = {a for menu in menus for a in menu.actions() if a.text() == text}
        assert isinstance(action, QAction)
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def answer_file_dialog(self, path):
        (dialog,) = (d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        self.settle()

    def slide(self, name, position):
        """Move one of the lesson's sliders, with the arrow keys."""
        (slider,) = (r.slider for key, r in self.panel.controls.sliders.items() if key[0] == name)
        key = Qt.Key.Key_Right if position > slider.value() else Qt.Key.Key_Left
        for _ in range(abs(position - slider.value())):
            QTest.keyClick(slider, key)
        self.settle()

    def reads(self, part=Part.LIVE):
        """A block of the lesson as a screen reader gets it, without spaces."""
        return "".join(self.panel.blocks[part].accessibleDescription().split())

    def column(self, column):
        model = self.table.model()
        return [model.index(row, column).data() for row in range(model.rowCount() - 1)]

    @property
    def summary(self):
        return f"{self.window.status.state.text()} {self.window.status.summary.text()}"

    def sketch(self):
        """The canvas, drawn once more so that its labels and contours can be read."""
        image = QImage(self.canvas.size(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            sketch = Sketch(self.store.scene, self.canvas.plot, Pencil(painter), on_screen=True)
            figure.paint(sketch, image.size().toSizeF())
        return sketch

    @property
    def labels(self):
        return [placed.text.string for placed in self.sketch().labels.placed]
