"""The points under a typed feature map, beside the canvas that shows the points themselves."""

from PySide6.QtGui import QPainter, QPaintEvent

from svmgui.lesson.course import STEPS
from svmgui.lesson.mapped_scene import mapped_scene
from svmgui.models import lifting
from svmgui.state.store import Store
from svmgui.text.language import tr, tr_noop
from svmgui.ui.canvas.painter import Painter, Text, tint
from svmgui.ui.panel.lifted_view import LiftedView
from svmgui.ui.widgets import keep_translated
from svmgui.view.palette import CARD, MUTED

_TITLE = tr_noop("The points φ(x)")


class MappedView(LiftedView):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        keep_translated(store, self.setAccessibleName, _TITLE)
        store.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Not while the lesson shows the same picture, nor for several boundaries at once."""
        scene = self._store.scene
        wanted = lifting.is_short_map(scene.document.kernel)
        wanted = wanted and not (STEPS[scene.step.id].lifts or scene.combined)
        self._build(mapped_scene if wanted else None)
        self.setVisible(wanted)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as qpainter:
            qpainter.fillRect(self.rect(), tint(CARD))
            painter, middle = Painter(qpainter), self.width() / 2
            painter.text(Text(tr(_TITLE), size=13), (middle, 16))
            painter.text(Text(tr("each axis has its own scale"), MUTED, 12), (middle, 34))
        super().paintEvent(event)

    def _share(self) -> float:
        return 1.0
