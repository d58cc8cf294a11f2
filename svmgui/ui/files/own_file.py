"""Saving work to the file that it belongs to, without overwriting another's changes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from svmgui.state.origin import Origin
from svmgui.text.language import tr
from svmgui.ui.files.saver import Saver
from svmgui.ui.message_boxes import offer_to_replace

Then = Callable[[], object]


class OwnFile(QObject):
    """What the user's scene and their lecture have in common."""

    changed = Signal()  # outside a gesture, the work has changed or been saved
    used = Signal(Path)  # a file has been opened or saved
    closed = Signal()  # all work has been saved or discarded, and the window is closing

    def __init__(self, parent: QWidget, saver: Saver, name: str) -> None:
        """`parent` gets the prompts. `name` is suggested for work that has no file yet."""
        super().__init__(parent)
        self._parent, self._saver, self._name = parent, saver, Path(name)

    @property
    def origin(self) -> Origin | None:
        raise NotImplementedError

    @property
    def modified(self) -> bool:
        raise NotImplementedError

    def content(self) -> bytes:
        raise NotImplementedError

    def before_discarding(self, then: Then) -> None:
        """Offer to save what is unsaved, and call `then` unless the user cancels."""
        raise NotImplementedError

    def _set_origin(self, origin: Origin | None, saved: bool) -> None:
        raise NotImplementedError

    @property
    def path(self) -> Path | None:
        return self.origin.path if self.origin else None

    def set_path(self, path: Path | None, saved: bool = True) -> None:
        self._set_origin(Origin.now(path) if path else None, saved)
        if path and saved:
            self.used.emit(path)

    def recovered_from(self, origin: Origin | None) -> None:
        """Keeps the old digest: another window may have saved the file since the work was lost."""
        self._set_origin(origin, saved=False)

    def save_own(self, then: Then = lambda: None) -> None:
        origin = self.origin
        if not origin:
            self.save_own_as(then)
        elif origin.has_changed():
            overwrite = partial(self._write, origin.path, then)
            save_apart = partial(self._choose_file, f"{origin.path.stem}-2", then)
            offer_to_replace(self._parent, origin.path.name, overwrite, save_apart)
        else:
            self._write(origin.path, then)

    def save_own_as(self, then: Then = lambda: None) -> None:
        self._choose_file((self.path or self._name).stem, then)

    def _choose_file(self, stem: str, then: Then) -> None:
        name = stem + self._name.suffix
        self._saver.choose(tr("Save"), name, lambda path: self._write(path, then))

    def _write(self, path: Path, then: Then) -> None:
        if self._saver.write(path, self.content):
            self.set_path(path)
            then()
