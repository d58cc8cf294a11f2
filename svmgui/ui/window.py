"""The main window: it puts the views round one store."""

from PySide6.QtCore import QLibraryInfo, QSize, Qt, QTranslator, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.canvas import gestures
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.classroom import Classroom
from svmgui.ui.commands import Commands
from svmgui.ui.files.file_menu import Files
from svmgui.ui.files.saver import NOTICE_MS
from svmgui.ui.menus import MenuBar
from svmgui.ui.panel.panel import LessonPanel
from svmgui.ui.parameter_bar import ParameterBar
from svmgui.ui.projection_bar import ProjectionBar
from svmgui.ui.status import StatusBar
from svmgui.ui.table.view import PointsTable
from svmgui.ui.toolbar import ToolBar
from svmgui.ui.widgets import keep_translated

SIZE = QSize(1400, 900)


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        store.setParent(self)
        self.canvas, self.table, self.status = Canvas(store), PointsTable(store), StatusBar(store)
        self.commands = Commands(self, store, self.canvas)
        self.panel = LessonPanel(store, self.commands)
        self.side = QStackedWidget()  # the lesson, or whatever takes its place
        self.side.addWidget(self.panel)
        self.files = Files(self)
        self.classroom = Classroom(self)
        self.menus = MenuBar(self)
        self.toolbar = ToolBar(store, self.commands, self.menus)
        self.parameters = ParameterBar(store)

        self.setMenuBar(self.menus)
        self.addToolBar(self.toolbar)
        self.addToolBarBreak()
        self.addToolBar(self.parameters)
        self.parameters.follow()
        self.projections = ProjectionBar(store, self.commands)
        work = _split(
            Qt.Orientation.Vertical, _stacked(self.projections, self.canvas), self.table, (600, 205)
        )
        self.setCentralWidget(_split(Qt.Orientation.Horizontal, work, self.side, (890, 510)))
        self.projections.follow()
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(SIZE)

        self.canvas.point_menu.addActions([self.commands.flip, self.commands.delete])
        self.canvas.hinted.connect(self.status.hint.setText)
        self.status.hint.setText(gestures.hint(self.canvas, None))
        self.table.points.placed.connect(self.canvas.reveal)
        refusals = [editor.refused for editor in self.parameters.editors.values()]
        for refused in (self.table.points.refused, *refusals):
            refused.connect(lambda why: self.status.showMessage(why, 2 * NOTICE_MS))
        keep_translated(store, self.canvas.setAccessibleName, tr_noop("Canvas"))
        keep_translated(store, self.table.setAccessibleName, tr_noop("Table of points"))
        self._qt_words = QTranslator(self)
        store.translated.connect(self._translate)
        self._translate()
        self.canvas.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.store.worker.stop()
        self.closed.emit()

    def _translate(self) -> None:
        QApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{self.store.view.language}", folder):
            QApplication.installTranslator(self._qt_words)


def _stacked(bar: QWidget, body: QWidget) -> QWidget:
    column = QVBoxLayout(whole := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(bar)
    column.addWidget(body, 1)
    return whole


def _split(
    way: Qt.Orientation, first: QWidget, second: QWidget, sizes: tuple[int, int]
) -> QSplitter:
    splitter = QSplitter(way)
    splitter.setObjectName(str(way.name))
    splitter.setHandleWidth(1)
    splitter.addWidget(first)
    splitter.addWidget(second)
    splitter.setCollapsible(0, False)
    splitter.setSizes(list(sizes))
    return splitter
