"""The Export menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu

from svmgui.core.language import later, tr
from svmgui.core.numerals import Style
from svmgui.core.optimum import Optimum
from svmgui.files import exports, latex
from svmgui.files.errors import Refused
from svmgui.ui import pictures
from svmgui.ui.files.saver import NOTICE_MS, Saver
from svmgui.ui.messages import tell

if TYPE_CHECKING:
    from svmgui.ui.window import Window


def export_menu(window: "Window", saver: Saver) -> QMenu:
    store, canvas, menu = window.store, window.canvas, window.commands.menu

    def add(text: str | Callable[[], str], run: Callable[[], object], keys: str = "") -> QAction:
        def finished() -> None:
            store.finish()
            run()

        return window.commands.add(text, finished, keys)

    def solved(text: str, run: Callable[[Optimum], None], keys: str = "") -> QAction:
        def finished() -> None:
            store.finish()
            if optimum := store.scene.optimum:
                run(optimum)

        return window.commands.add(text, finished, keys, enabled=lambda scene: scene.optimum)

    def save(name: str, optimum: Optimum) -> None:
        try:
            content = exports.encode(name.partition(".")[2], optimum)  # before asking where to
        except Refused as refusal:
            tell(window, tr("This model cannot be exported in that format"), str(refusal))
        else:
            saver.ask(name, lambda: content)

    def copy_latex(write: Callable[[Optimum, Style], str], optimum: Optimum) -> None:
        QApplication.clipboard().setText(write(optimum, optimum.style(store.view.fractions)))
        window.statusBar().showMessage(tr("Copied as LaTeX"), NOTICE_MS)

    def save_png(scale: int) -> None:
        saver.ask("figure.png", lambda: pictures.png(pictures.figure_image(canvas, scale)))

    def save_window() -> None:
        image = pictures.window_image(window, 2)  # now, before a dialog takes the focus
        saver.ask("window.png", partial(pictures.png, image))

    def copy_figure() -> None:
        QApplication.clipboard().setImage(pictures.figure_image(canvas, 2))
        window.statusBar().showMessage(tr("Copied the figure"), NOTICE_MS)

    scales = [add(partial("{}×…".format, k), partial(save_png, k)) for k in (1, 2, 3, 4)]
    return menu(
        later("Export"),
        solved(later("Model as JSON…"), partial(save, "model.json"), "Ctrl+E"),
        solved(later("Model as a Python script…"), partial(save, "svm_model.py")),
        solved(later("Model for LIBSVM…"), partial(save, "svm.model")),
        solved(later("Model as ONNX…"), partial(save, "model.onnx")),
        None,
        solved(later("Table as CSV…"), partial(save, "points.csv")),
        solved(later("Copy the table as LaTeX"), partial(copy_latex, latex.table)),
        solved(later("Copy the result as LaTeX"), partial(copy_latex, latex.result)),
        None,
        menu(later("Figure as PNG"), *scales),
        add(later("Figure as SVG…"), lambda: saver.ask("figure.svg", lambda: pictures.svg(canvas))),
        add(later("Figure as PDF…"), lambda: saver.ask("figure.pdf", lambda: pictures.pdf(canvas))),
        add(later("Copy the figure"), copy_figure, "Ctrl+Shift+C"),
        None,
        add(later("Whole window as PNG…"), save_window),
    )
