"""The File menu, and the window's title."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu

from svmgui.core.language import later, tr
from svmgui.files import model
from svmgui.ui import pictures
from svmgui.ui.saving import NOTICE_MS, Saver

if TYPE_CHECKING:
    from svmgui.ui.window import Window


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._store = window, window.store
        self._canvas, self._commands = window.canvas, window.commands
        self.saver = Saver(window)
        self.export = self._export_menu()
        leave = self._commands.add(later("Quit"), window.close, "Ctrl+Q")
        self.menu = self._commands.menu(later("&File"), self.export, None, leave)
        self._store.translated.connect(self._show_title)
        self._show_title()

    def _show_title(self) -> None:
        self._window.setWindowTitle(tr("Support vector machines") + " — Margin Lab")

    def _export_menu(self) -> QMenu:
        add, ask, canvas, window = self._commands.add, self.saver.ask, self._canvas, self._window

        def save_model() -> None:
            if optimum := self._store.scene.optimum:
                ask("model.json", partial(model.encode, optimum))

        def save_png(scale: int) -> None:
            ask("figure.png", lambda: pictures.png(pictures.figure_image(canvas, scale)))

        def save_window() -> None:
            image = pictures.window_image(window, 2)  # now, before a dialog takes the focus
            ask("window.png", partial(pictures.png, image))

        def copy() -> None:
            QApplication.clipboard().setImage(pictures.figure_image(canvas, 2))
            window.statusBar().showMessage(tr("Copied the figure"), NOTICE_MS)

        scales = [add(partial("{}×…".format, k), partial(save_png, k)) for k in (1, 2, 3, 4)]
        return self._commands.menu(
            later("Export"),
            add(later("Model as JSON…"), save_model, "Ctrl+E", enabled=lambda s: s.optimum),
            None,
            self._commands.menu(later("Figure as PNG"), *scales),
            add(later("Figure as SVG…"), partial(ask, "figure.svg", partial(pictures.svg, canvas))),
            add(later("Figure as PDF…"), partial(ask, "figure.pdf", partial(pictures.pdf, canvas))),
            add(later("Copy the figure"), copy, "Ctrl+Shift+C"),
            None,
            add(later("Whole window as PNG…"), save_window),
        )
