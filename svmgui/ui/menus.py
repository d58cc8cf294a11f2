"""The menu bar."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from svmgui.examples.tables import TABLES
from svmgui.lesson.course import CHAPTERS
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.class_commands import ClassCommands
from svmgui.ui.commands import Commands
from svmgui.ui.glossary import GlossaryDialog
from svmgui.ui.message_boxes import show_message
from svmgui.ui.shortcuts import ShortcutsDialog
from svmgui.ui.view_menu import view_menu


class MenuBar(QMenuBar):
    def __init__(
        self,
        parent: QWidget,
        store: Store,
        c: Commands,
        classes: ClassCommands,
        file: QMenu,
        examples: QMenu,
        activities: tuple[QMenu, ...],
        evaluate: QAction,
        show_contents: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        menu = c.menu
        points = (c.select_all, c.flip, classes.assign, c.delete, c.clear, c.features)
        kinds = (classes.add, classes.remove, classes.weights)
        tools: list[QAction | QMenu] = [classes.chooser, classes.next, *c.tools, c.snap]
        chapters = {
            chapter: menu(chapter, *(c.choice(step.title, "step", step.id) for step in steps))
            for chapter, steps in CHAPTERS.items()
        }
        lecture = [entry for chapter, entry in chapters.items() if not chapter.further]
        further = [entry for chapter, entry in chapters.items() if chapter.further]
        moves = (c.back, c.next, c.add(tr_noop("Contents"), show_contents))
        keys = c.add(tr_noop("Keys and mouse"), lambda: ShortcutsDialog(parent, self).show(), "F1")
        terms = c.add(tr_noop("Glossary"), lambda: GlossaryDialog(parent, store).show())
        about = c.add(tr_noop("About Margin Lab"), self._about)
        about.setMenuRole(about.MenuRole.AboutRole)
        for entry in (
            file,
            menu(tr_noop("&Edit"), c.undo, c.redo, None, *points, None, *kinds, None, *tools),
            view_menu(store, c),
            examples,
            menu(tr_noop("&Lesson"), *moves, None, *lecture, None, *further, None, evaluate),
            *activities,
            menu(tr_noop("&Help"), keys, terms, about),
        ):
            self.addMenu(entry)

    def _about(self) -> None:
        from importlib.metadata import version  # slow to import

        lines = (
            tr("Free software under the GNU GPL, version 3 or later. What you export is yours."),
            tr("Font: Pretendard, by Kil Hyung-jin, under the SIL Open Font License."),
            *(tr(table.credit) for table in TABLES),
        )
        show_message(self.window(), f"Margin Lab {version('svmgui')}", "\n".join(lines), warn=False)
