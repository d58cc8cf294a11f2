"""Makes the README's pictures by using the real window: `python -m tests.showcase`."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from PySide6.QtTest import QTest

from svmgui import app
from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.blocks import Part
from svmgui.ui import pictures
from svmgui.view.view import View
from tests.student import LEFT, PLAIN, Student

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SCALE = 0.7
POINTER = np.array([(0, 0), (0, 17), (4, 13), (7, 19), (10, 18), (7, 12), (12, 12)])


class Animation:
    def __init__(self, window):
        self.window, self.student, self.frames = window, Student(window, None), []

    def shoot(self, milliseconds, mouse=None):
        self.student.settle()
        frame = Image.open(io.BytesIO(pictures.png(pictures.window_image(self.window, 1))))
        if mouse:
            at = self.student.canvas.mapTo(self.window, mouse).toTuple()
            ImageDraw.Draw(frame).polygon((POINTER + at).ravel().tolist(), "black", "white")
        frame = frame.convert("RGB").resize((np.array(frame.size) * SCALE).astype(int).tolist())
        # Without k-means, the large pale areas would change their tint from frame to frame.
        frame = frame.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
        self.frames.append((frame, milliseconds))

    def drag(self, *places):
        viewport, pixels = self.student.canvas.viewport(), [self.student.at(*p) for p in places]
        formulas = self.student.panel.blocks[Part.LIVE].formula_renderer
        self.shoot(1200, pixels[0])
        QTest.mousePress(viewport, LEFT, PLAIN, pixels[0])
        for pixel in pixels[1:]:
            shown = formulas.shown
            QTest.mouseMove(viewport, pixel)
            while formulas.shown == shown:  # they are typeset on another thread
                self.student.settle()
            self.shoot(650, pixel)
        QTest.mouseRelease(viewport, LEFT, PLAIN, pixels[-1])

    def save(self, path):
        (first, *rest), durations = zip(*self.frames, strict=True)
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main():
    FOLDER.mkdir(exist_ok=True)
    with app.offscreen_window(EXAMPLES["seven-points"].document(), View("prediction")) as window:
        (FOLDER / "window.png").write_bytes(pictures.png(pictures.window_image(window, 1)))
        animation, store = Animation(window), window.store
        store.update_view(step="primal")
        animation.drag(
            (3, 2), (3, 1.5), (3.5, 1.5), (3.5, 2), (3.5, 2.5), (3, 2.5), (2.5, 3), (3, 2)
        )
        store.update_view(step="kkt", selection=frozenset())
        animation.shoot(1800)
        store.load(EXAMPLES["rings"].document())
        store.update_view(step="kernel-trick")
        for frame in range(0, 51, 5):
            store.update_view(frame=frame)
            animation.shoot({0: 900, 50: 2200}.get(frame, 130))
        animation.save(FOLDER / "tour.gif")


if __name__ == "__main__":
    main()
