"""One typeset block, whose terms are highlighted together with their points.

A *spot* is a region of the block that answers the mouse. Its target is `points:3,5`, `step:dual`,
`set:C=10`, or `view:` and something that the step's `clicked` understands.
"""

import math

from PySide6.QtCore import QByteArray, QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from svmgui.kernels.registry import with_settings
from svmgui.lesson.blocks import PLOT_HEIGHT, Part, request
from svmgui.lesson.course import STEPS
from svmgui.lesson.glossary import Term
from svmgui.lesson.scene import Scene
from svmgui.lesson.typst_render import Block, typeset
from svmgui.state.store import Store
from svmgui.ui.canvas.painter import tint
from svmgui.ui.glossary import TermLinks
from svmgui.ui.panel.formula_renderer import FormulaRenderer
from svmgui.ui.panel.term_marks import TermMark, underline
from svmgui.view import palette
from svmgui.view.palette import ACCENT


def _ids(target: str) -> frozenset[int]:
    kind, _, value = target.partition(":")
    return frozenset(map(int, value.split(","))) if kind == "points" else frozenset()


class BlockView(QWidget):
    def __init__(self, store: Store, part: Part) -> None:
        super().__init__()
        self._store, self._part = store, part
        self.block: Block | None = None
        self.spots: list[tuple[str, QRectF]] = []
        self.terms: list[TermMark] = []
        self._renderer = QSvgRenderer(self)
        self._picture: QPixmap | None = None
        self._pointed = ""
        self._magnification = 1.0
        self._solved: tuple[object, Scene] | None = None  # the page and scene of the last numbers
        self._setting = False  # the mouse is down on a chart that sets parameters
        self.outdated = False
        self.formula_renderer = FormulaRenderer(part)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        store.hovered.connect(self.update)
        TermLinks(self, store, self._terms_at, taken=lambda at: self._target_at(QPointF(at)))

    def refresh(self, width: int, height: int = PLOT_HEIGHT) -> None:
        """While new numbers are being worked out, the old ones stay, faded, so nothing jumps."""
        scene, times = self._store.scene, self._store.view.magnification
        page = (scene.step, scene.view.language, scene.view.notation, palette.theme(), width, times)
        waiting = scene.unfinished and not scene.partial_results
        outdated = self._part.live and waiting and self._can_stay(page, scene)
        if outdated != self.outdated or not self._store.in_gesture:
            self.outdated = outdated
            self.update()
        if outdated:
            return
        solved = (page, scene) if scene.optimum and not scene.unfinished else None
        previewing = self._part.live and self._store.in_gesture
        if self._solved or not previewing:  # a preview lags, and may still show an earlier message
            self._solved = solved
        size = int(width / times), int(height / times)
        if not previewing:
            self._show(typeset(request(scene, self._part, *size)), times)
        elif not self.visibleRegion().isEmpty():
            scale = times * self.devicePixelRatioF()
            if picture := self.formula_renderer.follow(scene, size, self.lit(), scale):
                self._picture = picture
                self.setFixedHeight(math.ceil(picture.height() * times / scale))
                self.repaint()  # now, as the picture already lags the drag

    def _can_stay(self, page: object, scene: Scene) -> bool:
        """Only numbers stay. An old message, such as "Not separable", would now be false."""
        if not self._solved:
            return False
        old_page, old = self._solved
        same_tasks = not scene.optimum or scene.task_results.keys() == old.task_results.keys()
        return page == old_page and same_tasks

    def _show(self, block: Block, times: float) -> None:
        if block is not self.block or times != self._magnification or self.formula_renderer.shown:
            self.block, self._magnification, self._picture = block, times, None
            self._renderer.load(QByteArray(block.svg))
            self.spots = [
                (target, self._bounds(f"spot-{k}")) for k, target in enumerate(block.spots)
            ]
            self.terms = [
                TermMark.of(link, self._bounds(f"term-{k}"), self._store.view.language)
                for k, link in enumerate(block.terms)
            ]
            self.setFixedHeight(math.ceil(self._renderer.viewBoxF().height() * times))
            self.setAccessibleDescription(block.text)
            self.update()
        self.formula_renderer.reset()

    def lit(self) -> list[str]:
        """The spots to light: all that involve one hovered point, or just those of a pair."""
        hover, selection = self._store.hover, self._store.view.selection

        def is_lit(target: str) -> bool:
            ids = _ids(target)
            if not ids:
                return target == self._pointed
            return ids <= selection or (ids <= hover if len(hover) > 1 else bool(ids & hover))

        return [target for target, _ in self.spots if is_lit(target)]

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = set() if self.formula_renderer.shown else set(self.lit())
        with QPainter(self) as qpainter:
            qpainter.scale(self._magnification, self._magnification)
            ratio = qpainter.deviceTransform().m11()
            if not self._picture or (
                self._picture.devicePixelRatio() != ratio and not self.formula_renderer.shown
            ):
                self._picture = self._rendered(ratio)
            qpainter.setOpacity(0.3 if self.outdated else 1)
            qpainter.drawPixmap(0, 0, self._picture)
            qpainter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.formula_renderer.shown:
                underline(qpainter, self.terms, self._store.view.step)
            qpainter.setPen(tint(ACCENT, 0.45))
            qpainter.setBrush(tint(ACCENT, 0.13))
            for target, rect in self.spots:
                if target in lit:
                    qpainter.drawRoundedRect(rect, 4, 4)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._target_at(event.position()))
        if self._setting and self._pointed.startswith("set:"):
            self._set(self._pointed)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._setting:
            self._setting = False
            self._store.end_gesture()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        target = self._target_at(event.position())
        if target.startswith("step:"):
            self._store.update_view(step=target.removeprefix("step:"))
        elif target.startswith("view:"):
            if clicked := STEPS[self._store.view.step].clicked:
                view = clicked(self._store.scene, target.removeprefix("view:"))
                self._store.update_view(**vars(view))
        elif target.startswith("set:"):
            self._setting = True
            self._store.begin_gesture()
            self._set(target)
        elif target:
            self._store.select(_ids(target) & set(self._store.document.ids.tolist()))

    def _set(self, target: str) -> None:
        """`set:C=10,gamma=0.3` is a place on a chart that stands for those parameters."""
        self._store.edit(with_settings(self._store.document, target.removeprefix("set:")))

    def _point_at(self, target: str) -> None:
        self._pointed = target
        self._store.set_hover(_ids(target))
        self.setCursor(Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor)
        self.update()

    def _target_at(self, at: QPointF) -> str:
        at = at / self._magnification
        return next((target for target, rect in reversed(self.spots) if rect.contains(at)), "")

    def _terms_at(self, at: QPoint) -> list[Term]:
        place = QPointF(at) / self._magnification
        return [mark.term for mark in self.terms if mark.rect.contains(place)][:1]

    def _bounds(self, element: str) -> QRectF:
        renderer = self._renderer
        return renderer.transformForElement(element).mapRect(renderer.boundsOnElement(element))

    def _rendered(self, ratio: float) -> QPixmap:
        page = self._renderer.viewBoxF()
        picture = QPixmap(math.ceil(page.width() * ratio), math.ceil(page.height() * ratio))
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(0, 0, 0, 0))
        if not picture.isNull():
            with QPainter(picture) as qpainter:
                self._renderer.render(qpainter, page)
        return picture
