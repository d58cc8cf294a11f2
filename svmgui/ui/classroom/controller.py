"""The Classroom menu."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from svmgui.core.language import later
from svmgui.ui.classroom.presenter import Presenter

if TYPE_CHECKING:
    from svmgui.ui.window import Window


class Classroom(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        presenter = Presenter(window)
        self.menu = window.commands.menu(later("&Classroom"), presenter.present, presenter.conceal)
