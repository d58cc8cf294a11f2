"""The text box of a typed kernel or feature map, which marks a mistake at its place."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from svmgui.kernels.typed import Typed, TypedMap
from svmgui.state.store import Store
from svmgui.text.formula.printing import TEXT
from svmgui.text.formula.tokens import FormulaError
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.painter import tint
from svmgui.ui.text_entry import with_way_out
from svmgui.ui.widgets import colour_text, keep_translated, plain_label
from svmgui.view.palette import BAD, MUTED

_LEAST_MARK = 7  # pixels, for something that is missing


class _MarkedBox(QLineEdit):
    mistake: FormulaError | None = None

    def marked_area(self) -> QRectF | None:
        if not self.mistake:
            return None
        advance, text = QFontMetricsF(self.font()).horizontalAdvance, self.text()
        # The cursor tells how far the text has scrolled.
        cursor = self.cursorRect()
        origin = cursor.center().x() + 1 - advance(text, self.cursorPosition())
        left, right = (advance(text[:k]) for k in (self.mistake.start, self.mistake.end))
        return QRectF(origin + left, cursor.top(), max(right - left, _LEAST_MARK), cursor.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if area := self.marked_area():
            with QPainter(self) as qpainter:
                qpainter.fillRect(area, tint(BAD, 0.2))
                qpainter.fillRect(area.adjusted(0, area.height() - 2, 0, 0), tint(BAD))


class FormulaEditor(QWidget):
    """Beside the box is how the text is understood, or what is wrong with it. Enter applies it."""

    refused = Signal(str)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._kernel: Typed | None = None  # the document's, when the box was last filled
        self.name, self.box, self.remark = plain_label("muted"), _MarkedBox(), plain_label()
        self.box.setMinimumWidth(200)
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 8, 0)
        for widget, stretch in ((self.name, 0), (self.box, 2), (self.remark, 3)):
            row.addWidget(widget, stretch)
        self.box.textEdited.connect(self._read)
        self.box.editingFinished.connect(self._apply)
        keep_translated(store, self.box.setAccessibleName, tr_noop("Formula"))
        store.translated.connect(self._read)

    def sync(self) -> bool:
        """Show the document's formula. False if it has none."""
        kernel = self._store.document.kernel
        typed = kernel if isinstance(kernel, Typed) else None
        if typed != self._kernel:
            self._kernel = typed
            self._restore()
        self.setEnabled(not self._store.view.locked)
        return typed is not None

    def commit(self) -> bool:
        self._apply()
        if mistake := self.box.mistake:
            self.refused.emit(with_way_out(str(mistake)))
        return not mistake

    def event(self, event: QEvent) -> bool:
        """While text is being typed, Esc cancels it and is kept from the window's shortcuts."""
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if not (escape and self.box.isModified()):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self._restore()
        event.accept()
        return True

    def _restore(self) -> None:
        self.name.setText(f"{self._kernel.symbol} =" if self._kernel else "")
        self.box.setText(self._kernel.formula if self._kernel else "")
        self._read()

    def _read(self) -> Typed | None:
        """The kernel that the text stands for, if any. Says which, or marks the mistake."""
        kernel, self.box.mistake, remark = None, None, ""
        if self._kernel:
            try:
                kernel = replace(self._kernel, formula=self.box.text())
                hint = self._hint() if kernel == self._kernel else tr("Press Enter to use it.")
                remark = f"{kernel.written(TEXT)}      {hint}"
            except FormulaError as mistake:
                self.box.mistake, remark = mistake, str(mistake)
        self.remark.setText(remark)
        self.box.setAccessibleDescription(remark)
        colour_text(self.remark, BAD if self.box.mistake else MUTED)
        self.box.update()
        return kernel

    def _hint(self) -> str:
        if isinstance(self._kernel, TypedMap):
            return tr("Put commas between the components.")
        return tr("Use dot(x,z), norm(x-z), x1, z1, …")

    def _apply(self) -> None:
        if not self.box.isModified():
            return
        if kernel := self._read():
            self._store.edit(replace(self._store.document, kernel=kernel))
            self.sync()
            self.box.setModified(False)
        elif self.box.mistake:
            self.box.setCursorPosition(self.box.mistake.start)
