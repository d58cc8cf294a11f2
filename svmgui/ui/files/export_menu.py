"""The Export menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from svmgui.files import exports, latex
from svmgui.files.errors import FileError
from svmgui.lesson.scene import Scene
from svmgui.lesson.steps.by_hand import working_of
from svmgui.models.multiclass import AnyOptimum
from svmgui.models.optimum import Optimum
from svmgui.models.work import Result
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.text.number_format import Style
from svmgui.ui import progress
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.commands import Commands
from svmgui.ui.files.picture_exports import PictureExports
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import show_message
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

    return menu(
        tr_noop("Export"),
        *formats(is_model=True),
        None,
        *formats(is_model=False),
        menu(
            tr_noop("Copy as LaTeX"),
            solved(tr_noop("Copy the table as LaTeX"), partial(copy_latex, latex.table)),
            solved(tr_noop("Copy the result as LaTeX"), partial(copy_latex, latex.result)),
            solved(tr_noop("Copy the working as LaTeX"), copy_working),
        ),
        None,
        *PictureExports(parent, store, canvas, saver, status).items(commands),
    )
