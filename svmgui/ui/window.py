"""The main window: it builds the parts, and gives each the store and whatever else it needs."""

from PySide6.QtCore import QLibraryInfo, QSize, Qt, QTranslator, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMainWindow,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from svmgui.state.store import Store
from svmgui.text.language import tr_noop
from svmgui.ui.activity_host import OwnRange, SidePanel, keep_room_in_table
from svmgui.ui.canvas import gestures
from svmgui.ui.canvas.canvas import Canvas
from svmgui.ui.class_bar import ClassBar
from svmgui.ui.class_commands import ClassCommands
from svmgui.ui.classroom.controller import Classroom
from svmgui.ui.classroom.presenter import Presenter
from svmgui.ui.classroom.student_menu import StudentMenu
from svmgui.ui.classroom.talk import Talk
from svmgui.ui.commands import Commands
from svmgui.ui.evaluation.controller import Evaluator
from svmgui.ui.examples_menu import examples_menu
from svmgui.ui.files.file_menu import FileActions
from svmgui.ui.lecture.controller import Lectures
from svmgui.ui.mapped_view import MappedView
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
        self.classes = ClassCommands(self, store, self.commands)
        self.panel = LessonPanel(store, self.commands)
        keep_room_in_table(store, self.table)
        own_range = OwnRange(store, self.canvas)
        self.files = FileActions(self, store, self.commands, self.canvas, self.status, own_range)
        self.evaluator = Evaluator(self, store, self.commands, self.files.saver)
        self.side = SidePanel(store, self.panel, self.evaluator.open_page)
        self.lectures = Lectures(self, store, self.commands, self.canvas, self.files)
        talk = Talk(store, self.commands, self.panel, self.side, self.lectures)
        self.classroom = Classroom(
            self, store, self.commands, self.canvas, self.files.saver, self.lectures, talk
        )
        self.student_menu = StudentMenu(self, store, self.commands, self.canvas, self.status)
        self.files.export.addAction(self.classroom.handout)
        examples = examples_menu(self, store, self.commands)
        activities = (self.student_menu.menu, self.classroom.menu)
        self.menus = MenuBar(
            self,
            store,
            self.commands,
            self.classes,
            self.files.menu,
            examples,
            activities,
            self.evaluator.action,
            self.panel.navigator.contents.click,
        )
        self.toolbar = ToolBar(
            store, self.commands, self.classes.chooser, examples, self.files.export
        )
        self.presenter = Presenter(
            self, store, self.commands, talk, self.status, (self.menus, self.toolbar, self.table)
        )
        self.parameters = ParameterBar(store, self.classes.weights)

        self.setMenuBar(self.menus)
        self.addToolBar(self.toolbar)
        self.addToolBar(self.presenter.bar)
        self.addToolBarBreak()
        self.addToolBar(self.parameters)
        self.parameters.sync()
        self.projections = ProjectionBar(store, self.commands)
        self.class_bar = ClassBar(store, self.commands)
        self.mapped = MappedView(store)
        pictures = _beside(self.canvas, self.mapped)
        picture = _stacked(self.class_bar, _stacked(self.projections, pictures))
        picture = _stacked(self.lectures.heading, picture)
        work = _split(Qt.Orientation.Vertical, picture, self.table, (600, 205))
        self.setCentralWidget(_split(Qt.Orientation.Horizontal, work, self.side, (890, 510)))
        self.projections.follow()
        self.class_bar.follow()
        self.mapped.refresh()
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(SIZE)
        self.setAcceptDrops(True)
        self.canvas.setAcceptDrops(False)  # or it would keep a drop from the window

        self.canvas.point_menu.addActions(
            [self.commands.flip, self.classes.assign.menuAction(), self.commands.delete]
        )
        self.canvas.hinted.connect(self.status.hint.setText)
        self.status.hint.setText(gestures.hint(self.canvas, None))
        store.restored.connect(self.canvas.setFocus)
        self.closed.connect(self.student_menu.close)
        self.panel.footer.practice_requested.connect(self.student_menu.needed.trigger)
        self.table.points.placed.connect(self.canvas.reveal)
        refusals = [editor.refused for editor in self.parameters.editors.values()]
        refusals.append(self.parameters.formula.refused)
        for refused in (self.table.points.refused, *refusals):
            refused.connect(lambda why: self.status.notify(why, seconds=8))
        keep_translated(store, self.canvas.setAccessibleName, tr_noop("Canvas"))
        keep_translated(store, self.table.setAccessibleName, tr_noop("Table of points"))
        self._qt_translator = QTranslator(self)
        store.translated.connect(self._translate)
        self._translate()
        self.canvas.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.document_file.confirm_close())
        if event.isAccepted():
            self.store.worker.stop()
            self.evaluator.stop()
            self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.files.opener.handle_drop(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.opener.handle_drop(event)

    def _translate(self) -> None:
        QApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_translator.load(f"qtbase_{self.store.view.language}", folder):
            QApplication.installTranslator(self._qt_translator)


def _stacked(bar: QWidget, body: QWidget) -> QWidget:
    column = QVBoxLayout(whole := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(bar)
    column.addWidget(body, 1)
    return whole


def _beside(canvas: QWidget, picture: QWidget) -> QWidget:
    row = QHBoxLayout(whole := QWidget())
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    row.addWidget(canvas, 3)
    row.addWidget(picture, 2)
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
