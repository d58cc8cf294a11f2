"""Someone who clicks on everything. After each action, the window must match a fresh solve.

SVMGUI_ACTIONS=20000 makes it a long run, over that many actions in all.
"""

import json
import os
import random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMessageBox, QSlider

from svmgui.examples.catalogue import EXAMPLES
from svmgui.geometry.margin_view import KernelMarginView, LinearMarginView
from svmgui.lesson.blocks import Part, request
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.lesson.typst_render import typeset
from svmgui.models.multiclass import analyse_all
from svmgui.text.language import tr
from svmgui.ui.status import summary
from svmgui.view.view import Flag
from tests.student import LEFT, PLAIN, RIGHT, SHIFT, pixel

ACTIONS_A_WINDOW = 30
WINDOWS = int(os.environ.get("SVMGUI_ACTIONS", 150)) // ACTIONS_A_WINDOW
KEYS = "P N V Q S F C Del Left Up Shift+Right [ ] G Esc Ctrl+A Ctrl+0 Ctrl+- Ctrl+= Ctrl+/ PgDown"
BY_DIMENSION = ["seven-points", "three-features", "number-line", "iris-4"]  # 2, 3, 1 and 4
STARTS = [*BY_DIMENSION, "iris-species"]
EXPORTS = {
    "Model as JSON…": "json",
    "Model as a Python script…": "py",
    "Model for LIBSVM…": "model",
    "Table as CSV…": "csv",
    "Figure as SVG…": "svg",
    "Figure as PDF…": "pdf",
}


class Monkey:
    def __init__(self, student, seed, folder):
        self.student, self.store, self.window = student, student.store, student.window
        self.random, self.folder = random.Random(seed), folder

    def anywhere(self):
        rect = self.student.canvas.plot.rect
        xs, ys = (rect.left() + 2, rect.right() - 2), (rect.top() + 2, rect.bottom() - 2)
        return pixel((self.random.uniform(*xs), self.random.uniform(*ys)))

    def on_a_point(self):
        plot = self.student.canvas.plot
        pixels = plot.to_pixels(self.store.scene.places)
        seen = list(pixels[plot.holds(pixels, 2)])
        return pixel(self.random.choice(seen)) if seen else self.anywhere()

    def click(self):
        at = self.random.choice([self.anywhere, self.on_a_point])()
        button = self.random.choice([LEFT, RIGHT])
        QTest.mouseClick(self.student.canvas.viewport(), button, PLAIN, at)
        if (menu := self.student.canvas.point_menu).isVisible():
            item = menu.actionGeometry(
                self.random.choice([a for a in menu.actions() if a.isVisible() and not a.menu()])
            )
            QTest.mouseClick(menu, LEFT, PLAIN, item.center())

    def drag(self):
        start = self.random.choice([self.anywhere, self.on_a_point, self.on_a_point])()
        end = self.random.choice([self.anywhere, self.on_a_point])()
        keys = self.random.choice([PLAIN, PLAIN, SHIFT])
        viewport = self.student.canvas.viewport()
        QTest.mousePress(viewport, LEFT, keys, start)
        for share in (0.3, 0.6, 1.0):  # each is painted, with a drag's short cuts
            QTest.mouseMove(viewport, start + (end - start) * share)
            QApplication.processEvents()
        QTest.mouseRelease(viewport, LEFT, keys, end)

    def key(self):
        self.student.canvas.setFocus()
        self.student.keys(self.random.choice(KEYS.split()))

    def undo_or_redo(self):
        self.student.canvas.setFocus()
        self.student.keys(self.random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]))

    def setting(self):
        commands = self.window.commands
        self.random.choice(commands.margins + commands.kernels + commands.kernels[:1]).trigger()

    def slide(self):
        if sliders := [s for s in self.window.findChildren(QSlider) if s.isVisible()]:
            slider = self.random.choice(sliders)
            slider.setValue(self.random.randint(slider.minimum(), slider.maximum()))

    def lesson(self):
        buttons = [b for b in self.window.panel.findChildren(QAbstractButton) if b.isVisible()]
        QTest.mouseClick(self.random.choice(buttons), LEFT)
        self.store.update_view(flags=self.store.view.flags - {Flag.PLAYING})

    def term(self):
        block = self.window.panel.blocks[Part.LIVE]
        at = self.random.choice(block.spots)[1].center().toPoint() if block.spots else QPoint(1, 1)
        QTest.mouseClick(block, LEFT, PLAIN, at)

    def step(self):
        self.store.update_view(step=self.random.choice(list(STEPS)))

    def change_view(self):
        field, values = self.random.choice(
            [
                ("language", ["en", "ko"]),
                ("notation", ["theta", "w"]),
                ("theme", ["light", "dark"]),
                ("concealed", [True, False, False]),
                ("equal_axes", [True, False]),
            ]
        )
        self.store.update_view(**{field: self.random.choice(values)})

    def change_projection(self):
        """Choose the margin view, 3-D or a pair of features, and then perhaps another feature."""
        bar = self.window.projections
        if bar.isVisible():
            self.random.choice(
                [a for a in (bar.margin, bar.space, bar.pair) if a.isVisible()]
            ).trigger()
        if (box := self.random.choice([bar.across, bar.up])).isVisible():
            QTest.keyClick(box, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def change_classes(self):
        """Add a class, or choose one to add points of, to move the selection to, or to remove."""
        classes = self.window.classes
        menu = self.random.choice(
            [classes.chooser, classes.chooser, classes.assign, classes.remove]
        )
        if not menu.menuAction().isVisible():
            classes.add.trigger()
            self.click()
        elif menu.isEnabled():
            menu.aboutToShow.emit()
            self.random.choice(menu.actions()).trigger()

    def change_focus(self):
        if (bar := self.window.class_bar).isVisible():
            QTest.keyClick(bar.focus, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
            if self.random.random() < 0.3:
                self.random.choice(bar.actions()[-2:]).trigger()

    def weigh(self):
        self.window.commands.margins[1].trigger()
        self.window.classes.weights.trigger()
        (dialog,) = self.dialogs()
        self.random.choice([dialog.equal, dialog.balanced]).click()
        if self.random.random() < 0.5:
            QTest.keyClicks(self.random.choice(dialog.boxes), "0")
        dialog.accept()

    def change_dimension(self):
        self.student.choose(EXAMPLES[self.random.choice(BY_DIMENSION)].title())

    def practise(self):
        before = self.store.scene
        self.window.student_menu.practice.begin(
            self.random.randint(1, 3), self.random.randint(1, 99)
        )
        self.student.settle()
        for action in (self.click, self.drag, self.key, self.undo_or_redo):
            action()
        self.window.student_menu.practice.resume()  # a key may have opened the lesson
        self.student.press(tr("Stop practising"))
        assert self.store.document is before.document
        assert self.store.view == before.view.with_preferences_of(self.store.view)

    def type_in_the_table(self):
        model, typed = self.student.table.model(), ["0", "1", "-1", "2.5", "1e6", "0.0001", "x"]
        cell = model.index(
            self.random.randrange(model.rowCount()),
            self.random.choice(self.student.table.points.columns.typed),
        )
        model.setData(cell, self.random.choice(typed))

    def example(self):
        if self.random.random() < 0.1:
            self.window.commands.clear.trigger()
        else:
            self.student.choose(self.random.choice(list(EXAMPLES.values())).title())

    def paste(self):
        size, kinds = self.random.randint(2, 12), self.random.choice([2, 2, 3])
        names = self.random.choice(["a", "ab", "ab", "abc", "abcd"])
        rows = [(*(self.random.randint(-3, 9) for _ in names), k % kinds) for k in range(size)]
        lines = ["\t".join(map(str, row)) for row in [(*names, "kind"), *rows]]
        QApplication.clipboard().setText("\n".join(lines))
        self.window.files.opener.paste()
        for dialog in self.dialogs():
            dialog.accept()

    def save_and_reopen(self):
        before, path = self.store.document, self.folder / "scene.svmlab"
        path.write_bytes(self.window.files.document_file.snapshot().content())
        self.window.files.opener.open(path)
        assert self.store.document.same_problem(before)

    def export(self):
        if optimum := self.store.scene.whole_optimum:
            text, ending = self.random.choice(list(EXPORTS.items()))
            (path := self.folder / f"exported.{ending}").unlink(missing_ok=True)
            self.student.choose(tr(text))
            if not any(isinstance(dialog, QMessageBox) for dialog in self.dialogs()):
                self.student.answer_file_dialog(path)
                assert path.stat().st_size
                if ending == "json":
                    saved = json.loads(path.read_bytes())["support_vectors"]
                    assert len(saved) == len(optimum.support)

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def act(self):
        often = [self.click, self.drag, self.key] * 3 + [self.step, self.lesson, self.slide] * 2
        seldom = [
            self.undo_or_redo,
            self.setting,
            self.term,
            self.change_view,
            self.change_projection,
            self.change_projection,
            self.type_in_the_table,
            self.change_classes,
            self.change_focus,
            self.weigh,
        ]
        files = [self.example, self.paste, self.save_and_reopen, self.export]
        files += [self.change_dimension, self.practise]
        action = self.random.choice(2 * (often + seldom) + files)
        print(action.__name__, self.store.view.step)
        action()
        for dialog in self.dialogs():
            dialog.reject()
        self.window.activateWindow()
        self.student.settle()


def shows_the_optimum(scene):
    drawn = scene.optimum and not scene.student_model and not scene.step.viewed
    return drawn and scene.score_function is not None


def check(student):
    scene, window = student.store.scene, student.window
    fresh = analyse_all(scene.document)
    fresh = Scene.of(fresh.concealed() if scene.view.concealed else fresh, scene.view, scene.step)
    assert not scene.unfinished
    assert scene.analysis.outcome == fresh.analysis.outcome
    if fresh.optimum:
        ours, theirs = scene.optimum.solution, fresh.optimum.solution
        assert ours.scores == pytest.approx(theirs.scores, rel=1e-6, abs=1e-6)
        assert ours.lambdas == pytest.approx(theirs.lambdas, abs=1e-6 * theirs.lambdas.max())
        assert (scene.optimum.exact is None) == (fresh.optimum.exact is None)
        if fresh.optimum.exact:
            assert window.status.summary.text() == summary(fresh)
    assert window.status.summary.text() == summary(scene)

    assert window.class_bar.isVisible() == scene.document.many_classes
    assert scene.task.pair == fresh.task.pair
    assert scene.view.selection <= set(scene.task.ids.tolist())
    if combined := fresh.combined_optimum:
        assert scene.combined_optimum.scores == pytest.approx(combined.scores, rel=1e-6, abs=1e-6)

    assert np.isfinite(scene.places).all()
    assert window.projections.isVisible() == (scene.document.dimension > 2)
    if isinstance(scene.projection, LinearMarginView | KernelMarginView) and shows_the_optimum(
        scene
    ):
        solution = fresh.optimum.solution
        distances = solution.scores * solution.margin_width / 2
        assert scene.places[:, 0] == pytest.approx(distances, abs=1e-5 * abs(distances).max())

    order = student.table.points.order
    assert sorted(order) == list(range(len(fresh.task)))
    if fresh.model and fresh.has_lambdas:
        expected = [scene.numeral(scene.model.lambdas[row]).hedged for row in order]
        assert student.column(student.table.points.columns.multiplier) == expected
    live = window.panel.blocks[Part.LIVE]
    assert not live.outdated
    assert live.block.text == typeset(request(scene, Part.LIVE, live.width())).text

    student.canvas.grab()  # a layer that raises fails the test
    assert np.isfinite([*student.canvas.plot.low, *student.canvas.plot.high]).all()


@pytest.mark.parametrize("seed", range(WINDOWS))
def test_random_use(launch, tmp_path, seed):
    monkey = Monkey(launch(STARTS[seed % len(STARTS)]), seed, tmp_path)
    for _ in range(ACTIONS_A_WINDOW):
        monkey.act()
        check(monkey.student)
