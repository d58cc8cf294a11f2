"""Presenting on a screen of 1280×720."""

from PySide6.QtCore import QSize, Qt

PROJECTOR = QSize(1280, 720)


def presenting(student):
    student.keys("F5")
    student.qtbot.waitUntil(student.window.isActiveWindow)
    return student


def on_projector(student):
    """The offscreen platform's screen has another size, so the window stands for the projector."""
    window = presenting(student).window
    window.setWindowState(Qt.WindowState.WindowNoState)
    student.settle()
    window.resize(PROJECTOR)
    student.qtbot.waitUntil(lambda: window.size() == PROJECTOR and window.isActiveWindow())
    return student


def is_whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def ends_in_sight(widget):
    seen = widget.visibleRegion().boundingRect()
    return not seen.isEmpty() and seen.bottom() == widget.rect().bottom()
