"""The Export menu's pictures: the figure, a step's plot, GIFs and the window.

What only a GIF or a plot needs is imported on first use, to keep start-up quick.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QAction, QImage
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from svmgui.document.document import Document
from svmgui.files.errors import FileError
from svmgui.kernels.parameter import Parameter
from svmgui.lesson.caption import caption
from svmgui.models.work import Result, Work
from svmgui.state import readiness
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui import pictures, progress
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.commands import Commands
from svmgui.ui.files.saver import Saver
from svmgui.ui.gif.recorder import DragRecorder
from svmgui.ui.message_boxes import show_message
from svmgui.ui.pictures import Picture
from svmgui.ui.status import StatusBar
from svmgui.ui.step_plot import step_plot

if TYPE_CHECKING:
    from svmgui.ui.gif.frames import Frames

_SCALES = (1, 2, 3, 4)


class PictureExports(QObject):
    def __init__(
        self, parent: QWidget, store: Store, canvas: Canvas, saver: Saver, status: StatusBar
    ) -> None:
        super().__init__(parent)
        self._parent, self._store, self._canvas = parent, store, canvas
        self._saver, self._status = saver, status
        self._scale, self._captioned = 2, False
        self._recorder = DragRecorder(store)
        self._recorder.recorded.connect(self._save_drag, Qt.ConnectionType.QueuedConnection)

    def items(self, commands: Commands) -> list[QAction | QMenu]:
        menu = commands.menu

        def add(text: str, run: Callable[..., None], *given: object, keys: str = "") -> QAction:
            return commands.add(text, partial(self._reporting, run, *given), keys)

        def scale(k: int) -> QAction:
            return commands.add(
                lambda: tr("PNG at {k}×", k=k),
                lambda: setattr(self, "_scale", k),
                checked=lambda _: self._scale == k,
            )

        record = commands.add(
            tr_noop("Record the next drag"),
            self._toggle_recording,
            checked=lambda _: self._recorder.armed,
        )
        self._recorder.recorded.connect(lambda: record.setChecked(False))
        return [
            menu(
                tr_noop("Figure"),
                add(tr_noop("Figure as PNG…"), self._save_figure, "png"),
                add(tr_noop("Figure as SVG…"), self._save_figure, "svg"),
                add(tr_noop("Figure as PDF…"), self._save_figure, "pdf"),
                add(tr_noop("Copy the figure"), self._copy_figure, keys="Ctrl+Shift+C"),
            ),
            menu(
                tr_noop("This step's plot"),
                add(tr_noop("Plot as PNG…"), self._save_plot, "png"),
                add(tr_noop("Plot as SVG…"), self._save_plot, "svg"),
                add(tr_noop("Plot as PDF…"), self._save_plot, "pdf"),
                add(tr_noop("Copy the plot"), self._copy_plot),
            ),
            menu(
                tr_noop("Animated GIF"),
                add(tr_noop("Sweep C or gamma…"), self._ask_for_sweep),
                add(tr_noop("This step's animation…"), self._save_animation),
                record,
            ),
            menu(
                tr_noop("Caption and scale"),
                commands.add(
                    tr_noop("With a caption"),
                    lambda: setattr(self, "_captioned", not self._captioned),
                    checked=lambda _: self._captioned,
                ),
                None,
                *map(scale, _SCALES),
            ),
            add(tr_noop("Whole window as PNG…"), self._save_window),
        ]

    def _reporting(self, run: Callable[..., None], *given: object) -> None:
        try:
            run(*given)
        except progress.Cancelled:
            self._saver.report_cancelled()
        except FileError as error:
            show_message(self._parent, tr("There is nothing to export"), str(error))

    def _wait(self, ready: readiness.Ready) -> None:
        progress.wait_for_scene(self._parent, self._store, ready)

    def _with_caption(self, picture: Picture) -> Picture:
        return picture.captioned(caption(self._store.scene)) if self._captioned else picture

    def _figure(self) -> Picture:
        self._wait(readiness.for_figure)
        return self._with_caption(pictures.of_canvas(self._canvas))

    def _plot(self) -> Picture:
        self._wait(readiness.for_window)
        return self._with_caption(step_plot(self._store.scene))

    def _painted(self, picture: Picture, paint: Callable[[Picture], Result]) -> Result:
        """Painting shares its caches with the canvas, so it cannot go to another thread."""
        return progress.run_polling(
            self._parent,
            tr("Exporting…"),
            lambda cancelled: paint(replace(picture, cancelled=cancelled)),
        )

    def _image(self, picture: Picture) -> QImage:
        return self._painted(picture, lambda picture: picture.image(self._scale))

    def _encoded(self, picture: Picture, ending: str) -> bytes:
        if ending != "png":
            return self._painted(picture, lambda picture: picture.encoded(ending))
        encode = partial(pictures.png, self._image(picture))
        return progress.run(self._parent, tr("Exporting…"), encode)

    def _save_figure(self, ending: str) -> None:
        self._saver.export(f"figure.{ending}", lambda: self._encoded(self._figure(), ending))

    def _save_plot(self, ending: str) -> None:
        picture = self._plot()  # before asking where to
        name = f"{self._store.view.step}.{ending}"
        self._saver.export(name, partial(self._encoded, picture, ending))

    def _copy_figure(self) -> None:
        QApplication.clipboard().setImage(self._image(self._figure()))
        self._status.notify(tr("Copied the figure"))

    def _copy_plot(self) -> None:
        """As pixels and as a vector; the program that pastes it takes the one that it prefers."""
        picture, both = self._plot(), QMimeData()
        both.setImageData(picture.image(self._scale))
        both.setData("image/svg+xml", picture.svg())
        QApplication.clipboard().setMimeData(both)
        self._status.notify(tr("Copied the plot"))

    def _save_window(self) -> None:
        self._wait(readiness.for_window)
        shot = pictures.window_image(self._parent.window(), self._scale)  # before a dialog opens
        encode = partial(pictures.png, shot)
        self._saver.export(
            "window.png", partial(progress.run, self._parent, tr("Exporting…"), encode)
        )

    def _ask_for_sweep(self) -> None:
        from svmgui.ui.gif.sweep_dialog import SweepDialog

        dialog = SweepDialog(self._parent, self._store.document)
        dialog.chosen.connect(self._save_sweep)
        dialog.open()

    def _save_sweep(self, swept: Parameter, values: list[float]) -> None:
        from svmgui.ui.gif import frames

        work = frames.sweep(self._store.scene, swept, values)
        self._save_gif(f"sweep-{swept.name}.gif", partial(self._solved, work))

    def _save_animation(self) -> None:
        from svmgui.ui.gif import frames

        self._wait(readiness.for_window)
        played = frames.animation(self._store.scene)
        self._save_gif(f"{self._store.view.step}.gif", lambda: played)

    def _toggle_recording(self) -> None:
        self._recorder.toggle()
        if self._recorder.armed:
            self._status.notify(tr("Drag a point or a slider. The GIF ends when you let go."), 8)

    def _save_drag(self, documents: list[Document]) -> None:
        from svmgui.ui.gif import frames

        self._save_gif("drag.gif", partial(self._solved, frames.drag(documents, self._store.view)))

    def _solved(self, work: "Work[Frames]") -> "Frames":
        return progress.run_steps(self._parent, tr("Solving each frame…"), work)

    def _save_gif(self, name: str, frames: "Callable[[], Frames]") -> None:
        from svmgui.ui.gif.encoding import gif

        self._saver.export(
            name, lambda: gif(self._parent, self._canvas, frames(), captioned=self._captioned)
        )
