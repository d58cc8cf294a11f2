"""The undo and redo stacks. Documents are immutable, so an entry holds a whole one."""

from collections import deque
from dataclasses import dataclass

from svmgui.document.document import Document

UNDO_DEPTH = 1000


@dataclass(frozen=True)
class HistoryEntry:
    document: Document
    other_data: bool  # the change that it undoes or redoes was a load, and not an edit


class History:
    def __init__(self) -> None:
        self.undo: deque[HistoryEntry] = deque(maxlen=UNDO_DEPTH)
        self.redo: deque[HistoryEntry] = deque()

    def record(self, before: Document, other_data: bool = False) -> None:
        self.undo.append(HistoryEntry(before, other_data))
        self.redo.clear()
