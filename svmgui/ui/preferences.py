"""What one launch remembers for the next: the layout, the View menu, and the lessons seen."""

import zlib
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, SignalInstance
from PySide6.QtWidgets import QSplitter, QWidget

from svmgui.lesson.course import STEPS
from svmgui.state.course_record import CourseRecord
from svmgui.state.store import Store
from svmgui.text.language import LANGUAGES, NOTATIONS
from svmgui.view.view import THEMES, View

_CHOICES = {"language": LANGUAGES, "notation": NOTATIONS, "theme": THEMES}


class Preferences:
    def __init__(self, folder: Path) -> None:
        self._settings = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)

    def choices(self) -> dict[str, str]:
        """Fields of the view. One that was never chosen is absent, and follows the system."""
        stored = {field: str(self._settings.value(field)) for field in _CHOICES}
        return {field: value for field, value in stored.items() if value in _CHOICES[field]}

    def last_step(self) -> str:
        """Where the student stopped, or else the first step."""
        step = str(self._settings.value("step"))
        return step if step in STEPS else View.step

    def keep(self, record: CourseRecord) -> None:
        """Add what earlier launches saw to the record, and save it whenever it changes."""

        def merge() -> None:
            self._settings.sync()  # another window may have added to it
            for key, names in (("visited", record.visited), ("answered", record.answered)):
                names.update(str(self._settings.value(key, "")).split())
                self._settings.setValue(key, " ".join(sorted(names)))

        def save() -> None:
            merge()
            self._settings.setValue("step", record.step)
            self._settings.sync()

        merge()
        record.changed.connect(save)

    def attach(self, window: QWidget, store: Store, closed: SignalInstance) -> None:
        """Restore the layout. Then save each choice as it is made, and the layout on `closed`."""
        splitters = window.findChildren(QSplitter)
        layout = [self._settings.value(key) for key in _layout_keys(splitters)]
        whole = all(isinstance(part, QByteArray) for part in layout)
        if whole and self._settings.value("checksum") == _checksum(layout):
            window.restoreGeometry(layout[0])
            for splitter, state in zip(splitters, layout[1:], strict=True):
                splitter.restoreState(state)
        self._view = store.view
        store.translated.connect(lambda: self._save_choices(store))
        closed.connect(lambda: self._save_layout(window, store))

    def _save_choices(self, store: Store) -> None:
        before, self._view = self._view, store.view
        for field in _CHOICES:
            if getattr(self._view, field) != getattr(before, field):
                self._settings.setValue(field, getattr(self._view, field))
        self._settings.sync()

    def _save_layout(self, window: QWidget, store: Store) -> None:
        if not store.view.presenting:
            splitters = window.findChildren(QSplitter)
            layout = [window.saveGeometry(), *(splitter.saveState() for splitter in splitters)]
            for key, part in zip(_layout_keys(splitters), layout, strict=True):
                self._settings.setValue(key, part)
            self._settings.setValue("checksum", _checksum(layout))
            self._settings.sync()


def _layout_keys(splitters: list[QSplitter]) -> list[str]:
    return ["geometry", *(splitter.objectName() for splitter in splitters)]


def _checksum(layout: list[QByteArray]) -> str:
    """Qt checks little more than the first bytes of a saved state, and takes any size after."""
    return str(zlib.crc32(b"".join(part.data() for part in layout)))
