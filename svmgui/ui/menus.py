"""The menu bar."""

from functools import partial
from importlib.metadata import version

from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QMenuBar

from svmgui.core.examples import EXAMPLES
from svmgui.core.language import later, tr
from svmgui.files import model
from svmgui.lesson.steps import STEPS
from svmgui.state.store import Store
from svmgui.ui import pictures
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.commands import Commands
from svmgui.ui.examples_menu import examples_menu
from svmgui.ui.messages import tell
from svmgui.ui.saving import NOTICE_MS, Saver
from svmgui.ui.view_menu import view_menu


class MenuBar(QMenuBar):
    def __init__(self, window: QMainWindow, store: Store, canvas: Canvas, commands: Commands):
        super().__init__()
        self._window, self._store, self._canvas, self._commands = window, store, canvas, commands
        self._saver = Saver(window)
        c, menu = commands, commands.menu
        self.export, self.examples = self._export_menu(), examples_menu(store, c)
        leave = c.add(later("Quit"), window.close, "Ctrl+Q")
        edit = (
            c.undo,
            c.redo,
            None,
            c.select_all,
            c.flip,
            c.delete,
            c.clear,
            None,
            *c.tools,
            c.snap,
        )
        steps = [c.choice(step.title, "step", step.id) for step in STEPS.values()]
        for entry in (
            menu(later("&File"), self.export, None, leave),
            menu(later("&Edit"), *edit),
            view_menu(store, c),
            self.examples,
            menu(later("&Lesson"), c.back, c.next, None, *steps),
            menu(later("&Help"), c.add(later("About Margin Lab"), self._about)),
        ):
            self.addMenu(entry)

    def _export_menu(self) -> QMenu:
        add, ask, canvas, window = self._commands.add, self._saver.ask, self._canvas, self._window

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

    def _about(self) -> None:
        lines = (
            tr("Free software under the GNU GPL, version 3 or later. What you export is yours."),
            tr("Font: Pretendard, by Kil Hyung-jin, under the SIL Open Font License."),
            tr(EXAMPLES["iris"].document().credit),
        )
        tell(self._window, f"Margin Lab {version('svmgui')}", "\n".join(lines), warn=False)
