"""Recording the documents that one drag goes through."""

from PySide6.QtCore import QObject, Signal

from svmgui.document.document import Document
from svmgui.state.store import Store

_MOST_KEPT = 400  # documents; past this, every other one is dropped


class DragRecorder(QObject):
    recorded = Signal(list)  # the documents, from before the drag to its end

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store = store
        self._documents: list[Document] = []
        self._changes, self._stride = 0, 1
        store.changed.connect(self._follow)

    @property
    def armed(self) -> bool:
        return bool(self._documents)

    def toggle(self) -> None:
        self._documents = [] if self.armed else [self._store.document]
        self._changes, self._stride = 0, 1

    def _follow(self) -> None:
        if not self.armed:
            return
        document, last = self._store.document, self._documents[-1]
        if document.points.shape != last.points.shape:  # a point was added, and may be dragged on
            self._documents, self._changes = [document], 0
        elif self._store.in_gesture:
            if not document.same_as(last):
                self._keep(document)
        elif self._changes:
            documents = self._documents + [document] * (not document.same_as(last))
            self.toggle()
            self.recorded.emit(documents)
        else:
            self._documents = [document]

    def _keep(self, document: Document) -> None:
        self._changes += 1
        if self._changes % self._stride == 0:
            self._documents.append(document)
        if len(self._documents) > _MOST_KEPT:
            self._documents, self._stride = self._documents[::2], 2 * self._stride
