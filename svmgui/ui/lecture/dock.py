"""The list of the lecture's scenes, with the selected one's title and remark."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QAction, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDockWidget,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from svmgui.files.lecture.document import MOST_CHARACTERS, TextField
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.files.lecture_file import LectureFile
from svmgui.ui.lecture import thumbnails
from svmgui.ui.lecture.activity import LectureActivity
from svmgui.ui.theme import icon
from svmgui.ui.widgets import keep_translated, plain_label

_WIDTH = 236
_WORDS = {
    "add": tr_noop("Add"),
    "update": tr_noop("Update"),
    "duplicate": tr_noop("Duplicate"),
    "remove": tr_noop("Remove"),
}
_KEYS = {
    "Ctrl+Z": "undo",
    "Ctrl+Shift+Z": "redo",
    "Ctrl+Y": "redo",
    "Del": "remove",
    "Backspace": "remove",
    "Alt+Up": "up",
    "Alt+Down": "down",
}


class SceneList(QListWidget):
    """While it has the focus, Undo, Redo and Delete act on the lecture, and not on the points."""

    moved = Signal(int, int)  # a scene was dragged from the first row to the second

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._actions = actions
        self.setObjectName("scenes")
        self.setIconSize(thumbnails.SIZE)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setDragDropMode(self.DragDropMode.InternalMove)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            name = _KEYS.get(QKeySequence(event.keyCombination()).toString())
            if name:
                if event.type() == QEvent.Type.KeyPress:
                    self._actions[name].trigger()
                event.accept()
                return True
        return super().event(event)

    def dropEvent(self, event: QDropEvent) -> None:
        item, before = self.currentItem(), self.currentRow()
        with QSignalBlocker(self):
            super().dropEvent(event)
        self.moved.emit(before, self.row(item))


class LectureDock(QDockWidget):
    def __init__(
        self,
        store: Store,
        file: LectureFile,
        activity: LectureActivity,
        actions: Mapping[str, QAction],
    ) -> None:
        super().__init__()
        self._store, self._file, self._activity, self._actions = store, file, activity, actions
        self._editing = False  # the boxes are the source of the change, so they stay as they are
        self.scenes, self.title, self.remark = SceneList(actions), QLineEdit(), QPlainTextEdit()
        self._name, self._note = plain_label("heading"), plain_label("muted")
        self._thumbnails = thumbnails.Thumbnails(self, store, file)
        self.buttons = {name: self._button(name) for name in actions}
        self.title.setMaxLength(MOST_CHARACTERS["title"])
        self.remark.setFixedHeight(84)
        self.remark.setTabChangesFocus(True)
        self._note.setWordWrap(True)
        for box, name in ((self.title, tr_noop("Title")), (self.remark, tr_noop("Remark"))):
            keep_translated(store, box.setPlaceholderText, name)
            keep_translated(store, box.setAccessibleName, name)
        keep_translated(store, self.scenes.setAccessibleName, tr_noop("Lecture"))
        self._lay_out()

        self.scenes.currentRowChanged.connect(self._chosen)
        self.scenes.clicked.connect(self._enter)
        self.scenes.activated.connect(self._enter)
        self.title.textEdited.connect(partial(self._typed, "title"))
        self.remark.textChanged.connect(lambda: self._typed("remark", self.remark.toPlainText()))
        self._thumbnails.drawn.connect(self._show_scenes)
        store.changed.connect(self._show_state)
        for signal in (file.changed, store.translated):
            signal.connect(self._refresh)
        self._refresh()

    def _button(self, name: str) -> QToolButton:
        button = QToolButton()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(self.title.sizePolicy())
        button.clicked.connect(self._actions[name].trigger)
        button.clicked.connect(lambda: self.scenes.setFocus())
        if name in ("undo", "redo"):
            button.setIcon(icon(name))
        elif name in ("up", "down"):
            button.setText("↑" if name == "up" else "↓")
        elif name == "leave":
            button.setObjectName("link")
        return button

    def _lay_out(self) -> None:
        page, grid = QWidget(), QGridLayout()
        page.setObjectName("lecture")
        page.setFixedWidth(_WIDTH)
        grid.setSpacing(0)
        for k, name in enumerate((*_WORDS, "up", "down", "undo", "redo")):
            grid.addWidget(self.buttons[name], k // 4, k % 4)
        column = QVBoxLayout(page)
        column.setContentsMargins(8, 8, 8, 8)
        column.addWidget(self._name)
        column.addWidget(self.scenes, 1)
        column.addLayout(grid)
        for widget in (self.title, self.remark, self._note, self.buttons["leave"]):
            column.addWidget(widget)
        self.setWidget(page)
        self.setTitleBarWidget(QWidget())
        self.setFeatures(self.DockWidgetFeature.NoDockWidgetFeatures)

    def _chosen(self, row: int) -> None:
        if row >= 0:
            self._activity.show(row)

    def _enter(self) -> None:
        if not self._activity.active:
            self._activity.show()

    def _typed(self, name: TextField, text: str) -> None:
        """Text that is too long is kept in its box, and the note says that it is not taken."""
        file, language = self._file, self._store.view.language
        if file.selected and len(text) <= MOST_CHARACTERS[name]:
            lecture = file.lecture.replaced(
                file.index, file.selected.with_text(name, language, text)
            )
            self._editing = True
            file.edit(lecture, file.index, typing=(name, language))
            self._editing = False
        self._show_state()

    def _refresh(self) -> None:
        file, language = self._file, self._store.view.language
        self._name.setText((file.path.name if file.path else tr("Lecture")) + "*" * file.modified)
        self._show_scenes()
        if not self._editing:
            scene = file.selected
            self.title.setText(scene.text("title", language) if scene else "")
            self.title.setCursorPosition(0)
            with QSignalBlocker(self.remark):
                self.remark.setPlainText(scene.text("remark", language) if scene else "")
            for box in (self.title, self.remark):
                box.setEnabled(scene is not None)
        self._show_state()

    def _show_scenes(self) -> None:
        scenes, language = self._file.lecture.scenes, self._store.view.language
        with QSignalBlocker(self.scenes):
            while self.scenes.count() > len(scenes):
                self.scenes.takeItem(len(scenes))
            for row, scene in enumerate(scenes):
                item = self.scenes.item(row) or QListWidgetItem(self.scenes)
                item.setText(f"{row + 1}. {scene.text('title', language)}")
                item.setIcon(self._thumbnails.of(scene))
                item.setSizeHint(QSize(0, thumbnails.SIZE.height() + 8))
            if self.scenes.currentRow() != self._file.index:
                self.scenes.setCurrentRow(self._file.index)

    def _show_state(self) -> None:
        if self._store.in_gesture:
            return
        for name, button in self.buttons.items():
            action = self._actions[name]
            button.setEnabled(action.isEnabled())
            button.setToolTip(action.toolTip())
            button.setAccessibleName(action.text())
            if name in _WORDS:
                button.setText(tr(_WORDS[name]))
        self.buttons["leave"].setText(self._actions["leave"].text())
        self.buttons["leave"].setVisible(self._activity.active)
        if len(self.remark.toPlainText()) > (most := MOST_CHARACTERS["remark"]):
            note = tr("A remark can have at most {n} characters. Shorten it to keep it.", n=most)
        elif self._activity.active:
            note = tr("Changes to this scene are temporary until you press Update.")
        else:
            note = tr("Click a scene to show it. Your own points are kept.")
        self._note.setText(note)
