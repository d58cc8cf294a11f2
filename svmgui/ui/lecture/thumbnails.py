"""Thumbnails of the lecture's scenes, drawn one at a time while the window is idle."""

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QIcon, QPixmap

from svmgui.files.lecture.document import LectureScene
from svmgui.lesson.scene import Scene, StepSetup
from svmgui.lesson.solving import solving
from svmgui.models.multiclass import MulticlassAnalysis
from svmgui.models.work import within
from svmgui.state import readiness
from svmgui.state.store import Store
from svmgui.ui.files.lecture_file import LectureFile
from svmgui.ui.lecture import drawing
from svmgui.view import palette
from svmgui.view.view import PLAIN

SIZE = QSize(84, 54)
_SOLVING_SECONDS = 0.1  # a scene that takes longer has its points alone
_POINTS_ALONE = StepSetup(id="overview", overlays=PLAIN, all_classes=True)


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, parent: QObject, store: Store, file: LectureFile) -> None:
        super().__init__(parent)
        self._store, self._file = store, file
        self._icons: dict[bytes, QIcon] = {}  # by the scene's content
        self._theme = palette.theme()
        self._timer = QTimer(self, singleShot=True, interval=10)
        self._timer.timeout.connect(self._draw_next)
        file.changed.connect(self._timer.start)
        store.changed.connect(self._timer.start)
        self._timer.start()

    def of(self, scene: LectureScene) -> QIcon:
        """Empty until it has been drawn."""
        return self._icons.get(scene.content, QIcon())

    def _draw_next(self) -> None:
        if self._store.in_gesture or self._store.view.presenting:
            return
        scenes = {scene.content: scene for scene in self._file.lecture.scenes}
        kept = self._icons.keys() & scenes.keys() if self._theme == palette.theme() else ()
        self._icons, self._theme = {key: self._icons[key] for key in kept}, palette.theme()
        if missing := next((scenes[key] for key in scenes if key not in self._icons), None):
            self._icons[missing.content] = _icon(missing)
            self.drawn.emit()
            self._timer.start()


def _icon(entry: LectureScene) -> QIcon:
    document, view, frame = entry.opened.document, entry.view, entry.opened.frame
    scene = within(_SOLVING_SECONDS, solving(document, view, readiness.for_figure))
    if not scene:
        scene = Scene.of(MulticlassAnalysis.begin(document).concealed(), view, _POINTS_ALONE)
        frame = frame if scene.projection.axes_are_features else None
    picture, icon = QPixmap.fromImage(drawing.thumbnail(scene, frame, SIZE * 2)), QIcon()
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):  # or Qt would tint the selected one
        icon.addPixmap(picture, mode)
    return icon
