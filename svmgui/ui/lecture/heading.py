"""The title and the remark of the lecture's scene, above the canvas."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from svmgui.state.store import Store
from svmgui.ui.files.lecture_file import LectureFile
from svmgui.ui.theme import font
from svmgui.ui.widgets import plain_label

_TALLEST = 140  # pixels, before magnification; longer text scrolls


class Heading(QScrollArea):
    def __init__(self, store: Store, file: LectureFile) -> None:
        super().__init__()
        self._store, self._file = store, file
        self._shown: object = None
        self.title, self.remark = plain_label(), plain_label()
        self._page = QWidget()
        self._page.setObjectName("page")
        column = QVBoxLayout(self._page)
        column.setContentsMargins(16, 8, 12, 4)
        column.setSpacing(3)
        for label in (self.title, self.remark):
            label.setWordWrap(True)
            column.addWidget(label)
        self.setWidget(self._page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()
        store.changed.connect(self._sync)
        file.changed.connect(self._sync)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _sync(self) -> None:
        activity, view = self._store.activity, self._store.view
        scene = self._file.selected if activity and activity.is_lecture else None
        if (shown := (scene, view.language, view.magnification)) == self._shown:
            return
        self._shown = shown
        self.setVisible(scene is not None)
        if scene:
            self.title.setFont(font(round(18 * view.magnification), bold=True))
            self.remark.setFont(font(round(14 * view.magnification)))
            self.title.setText(scene.text("title", view.language))
            self.remark.setText(scene.text("remark", view.language))
            self.remark.setVisible(bool(self.remark.text()))
            self._fit_height()

    def _fit_height(self) -> None:
        """It allows for a scroll bar, which would otherwise wrap a line and so be needed."""
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        width = max(room, self._page.minimumSizeHint().width())
        bar = self.horizontalScrollBar().sizeHint().height() if width > room else 0
        tallest = round(_TALLEST * self._store.view.magnification)
        self.setFixedHeight(min(max(self._page.heightForWidth(width), 0) + bar, tallest))
