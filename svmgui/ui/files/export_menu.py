"""The Export menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QImage
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from svmgui.files import exports, latex
from svmgui.files.errors import FileError
from svmgui.lesson.scene import Scene
from svmgui.lesson.steps.by_hand import working_of
from svmgui.models.multiclass import AnyOptimum
from svmgui.models.optimum import Optimum
from svmgui.models.work import Result
from svmgui.state import readiness
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import Style
from svmgui.ui import pictures, progress
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.commands import Commands
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import busy, show_message
from svmgui.ui.status import StatusBar
from svmgui.working.method import work
from svmgui.working.script.whole import script


def export_menu(
    parent: QWidget,
    store: Store,
    commands: Commands,
    canvas: Canvas,
    saver: Saver,
    status: StatusBar,
) -> QMenu:
    menu = commands.menu

    def add(
        text: str | Callable[[], str],
        run: Callable[[], object],
        keys: str = "",
        enabled: Callable[[Scene], object] | None = None,
    ) -> QAction:
        def cancellable() -> None:
            try:
                run()
            except progress.Cancelled:
                saver.report_cancelled()

        return commands.add(text, cancellable, keys, enabled=enabled)

    def solved(text: str, run: Callable[[Optimum], None], keys: str = "") -> QAction:
        def with_optimum() -> None:
            if optimum := store.scene.optimum:
                run(optimum)

        return add(text, with_optimum, keys, enabled=lambda scene: scene.optimum)

    def encoded(encode: Callable[..., Result], *arguments: object) -> Result:
        return progress.run(parent, tr("Exporting…"), partial(encode, *arguments))

    def painted(paint: Callable[[Canvas], Result]) -> Result:
        """Painting shares its caches with the canvas, so it cannot go to another thread."""
        progress.wait_for_scene(parent, store, readiness.for_figure)
        with busy():
            return paint(canvas)

    def image(scale: int) -> QImage:
        return painted(partial(pictures.figure_image, scale=scale))

    def save(ending: str, optimum: AnyOptimum) -> None:
        try:
            content = encoded(exports.encode, ending, optimum)
        except FileError as error:  # before asking where to
            show_message(parent, tr("This model cannot be exported in that format"), str(error))
        else:
            saver.export(exports.FORMATS[ending].file_name, lambda: content)

    def formats(is_model: bool) -> list[QAction]:
        def subject(scene: Scene) -> AnyOptimum | None:
            """A model has every class. The table is the one on show."""
            return scene.whole_optimum if is_model or scene.combined else scene.optimum

        def run(ending: str) -> None:
            if optimum := subject(store.scene):
                save(ending, optimum)

        return [
            add(row.title, partial(run, ending), row.keys, enabled=subject)
            for ending, row in exports.FORMATS.items()
            if row.is_model == is_model
        ]

    def copy_latex(write: Callable[[Optimum, Style], str], optimum: Optimum) -> None:
        text = encoded(write, optimum, optimum.style(store.view.fractions))
        QApplication.clipboard().setText(text)
        status.notify(tr("Copied as LaTeX"))

    def copy_working(optimum: Optimum) -> None:
        lines = script(working_of(store.scene) or work(optimum), store.view.fractions)
        QApplication.clipboard().setText(latex.working(lines))
        status.notify(tr("Copied as LaTeX"))

    def save_png(scale: int) -> None:
        saver.export("figure.png", lambda: encoded(pictures.png, image(scale)))

    def save_vectors(name: str, paint: Callable[[Canvas], bytes]) -> None:
        saver.export(name, partial(painted, paint))

    def save_window() -> None:
        progress.wait_for_scene(parent, store, readiness.for_window)
        shot = pictures.window_image(parent.window(), 2)  # now, before a dialog takes the focus
        saver.export("window.png", partial(encoded, pictures.png, shot))

    def copy_figure() -> None:
        QApplication.clipboard().setImage(image(2))
        status.notify(tr("Copied the figure"))

    scales = [add(partial("{}×…".format, k), partial(save_png, k)) for k in (1, 2, 3, 4)]
    return menu(
        tr_noop("Export"),
        *formats(is_model=True),
        None,
        *formats(is_model=False),
        solved(tr_noop("Copy the table as LaTeX"), partial(copy_latex, latex.table)),
        solved(tr_noop("Copy the result as LaTeX"), partial(copy_latex, latex.result)),
        solved(tr_noop("Copy the working as LaTeX"), copy_working),
        None,
        menu(tr_noop("Figure as PNG"), *scales),
        add(tr_noop("Figure as SVG…"), partial(save_vectors, "figure.svg", pictures.svg)),
        add(tr_noop("Figure as PDF…"), partial(save_vectors, "figure.pdf", pictures.pdf)),
        add(tr_noop("Copy the figure"), copy_figure, "Ctrl+Shift+C"),
        None,
        add(tr_noop("Whole window as PNG…"), save_window),
    )
