"""The menu bar."""

from importlib.metadata import version
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenuBar

from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.course import STEPS
from svmgui.text.language import tr, tr_noop
from svmgui.ui.examples_menu import examples_menu
from svmgui.ui.message_boxes import tell
from svmgui.ui.shortcuts import ShortcutSheet
from svmgui.ui.view_menu import view_menu

if TYPE_CHECKING:
    from svmgui.ui.window import Window


class MenuBar(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        store, c, menu = window.store, window.commands, window.commands.menu
        self.export, self.examples = window.files.export, examples_menu(window, store, c)
        points = (c.select_all, c.flip, c.delete, c.clear)
        steps = [c.choice(step.title, "step", step.id) for step in STEPS.values()]
        keys = c.add(tr_noop("Keys and mouse"), lambda: ShortcutSheet(window, self).show(), "F1")
        for entry in (
            window.files.menu,
            menu(tr_noop("&Edit"), c.undo, c.redo, None, *points, None, *c.tools, c.snap),
            view_menu(store, c),
            self.examples,
            menu(tr_noop("&Lesson"), c.back, c.next, None, *steps),
            window.classroom.menu,
            menu(tr_noop("&Help"), keys, c.add(tr_noop("About Margin Lab"), self._about)),
        ):
            self.addMenu(entry)

    def _about(self) -> None:
        lines = (
            tr("Free software under the GNU GPL, version 3 or later. What you export is yours."),
            tr("Font: Pretendard, by Kil Hyung-jin, under the SIL Open Font License."),
            tr(EXAMPLES["iris"].document().credit),
        )
        tell(self._window, f"Margin Lab {version('svmgui')}", "\n".join(lines), warn=False)
