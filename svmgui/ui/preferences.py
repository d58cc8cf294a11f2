"""What one launch remembers for the next: the layout, and the choices in the View menu."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter

from svmgui.core.language import LANGUAGES, NOTATIONS
from svmgui.core.view import THEMES

if TYPE_CHECKING:
    from svmgui.ui.window import Window

_CHOICES = {"language": LANGUAGES, "notation": NOTATIONS, "theme": THEMES}


class Preferences:
    def __init__(self, folder: Path) -> None:
        self._settings = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)

    def choices(self) -> dict[str, str]:
        """Fields of the view. One that was never chosen is absent, and follows the system."""
        stored = {field: str(self._settings.value(field)) for field in _CHOICES}
        return {field: value for field, value in stored.items() if value in _CHOICES[field]}

    def follow(self, window: "Window") -> None:
        """Lay the window out as last time, and note what changes from now on."""
        if isinstance(geometry := self._settings.value("geometry"), QByteArray):
            window.restoreGeometry(geometry)
        for splitter in window.findChildren(QSplitter):
            if isinstance(state := self._settings.value(splitter.objectName()), QByteArray):
                splitter.restoreState(state)
        self._view = window.store.view
        window.store.translated.connect(lambda: self._note_choices(window))
        window.closed.connect(lambda: self._note_layout(window))

    def _note_choices(self, window: "Window") -> None:
        before, self._view = self._view, window.store.view
        for field in _CHOICES:
            if getattr(self._view, field) != getattr(before, field):
                self._settings.setValue(field, getattr(self._view, field))
        self._settings.sync()

    def _note_layout(self, window: "Window") -> None:
        if not window.store.view.presenting:
            self._settings.setValue("geometry", window.saveGeometry())
            for splitter in window.findChildren(QSplitter):
                self._settings.setValue(splitter.objectName(), splitter.saveState())
            self._settings.sync()
