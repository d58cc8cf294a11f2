"""The files that were last opened or saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QMenu

from svmgui.text.language import tr

MOST = 8


class RecentFiles(QObject):
    def __init__(self, menu: QMenu, open_file: Callable[[Path], None]) -> None:
        super().__init__(menu)
        self.menu, self._open = menu, open_file
        self._settings: QSettings | None = None
        menu.aboutToShow.connect(self._fill_menu)

    def persist_in(self, file: Path) -> None:
        self._settings = QSettings(str(file), QSettings.Format.IniFormat, self)

    def add(self, path: Path) -> None:
        if self._settings:
            names = dict.fromkeys([str(path.absolute()), *self._names()])
            self._settings.setValue("files", list(names)[:MOST])
            self._settings.sync()

    def _names(self) -> list[str]:
        if not self._settings:
            return []
        self._settings.sync()  # another window may have added one
        names = self._settings.value("files", [], list)
        return [str(name) for name in names] if isinstance(names, list) else []

    def _fill_menu(self) -> None:
        self.menu.clear()
        for path in map(Path, self._names()):
            action = self.menu.addAction(f"{path.name}  —  {path.parent}".replace("&", "&&"))
            action.triggered.connect(partial(self._open, path))
        if self.menu.isEmpty():
            self.menu.addAction(tr("No recent files")).setEnabled(False)
