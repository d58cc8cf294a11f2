"""Dragging a support vector in the real window, beside a bare pyqtgraph plot.

    xvfb-run -s "-screen 0 1366x768x24" python -m tests.benchmarks.frames [--json]

A frame runs from a mouse event to the end of the paint that it causes. The mouse reports 60 times
a second, and whatever the window does between reports is charged to the next frame.
QT_SCALE_FACTOR=2, on a screen twice the size, gives pixel ratio 2.
"""

import argparse
import gc
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from solver import RBF, Linear
from svmgui import app
from svmgui.examples.generators import GENERATORS
from svmgui.state.store import Store
from svmgui.ui.window import Window
from svmgui.view.view import View

SIZE = (1366, 768)
ROUNDS = 4


def moons(size, C, kernel):
    return replace(GENERATORS["moons"].document(size, 0.2), C=C, kernel=kernel)


def breast_cancer():
    from tests import data  # here, or scikit-learn would count in the memory of a long drag

    return data.breast_cancer()


SCENES = {
    "linear-50": lambda: moons(50, 1.0, Linear()),
    "linear-500": lambda: moons(500, 1.0, Linear()),
    "linear-5000": lambda: moons(5000, 1.0, Linear()),
    "rbf-500": lambda: moons(500, 10.0, RBF(1.0)),
    "cancer-569x30": breast_cancer,
}
LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton

BARE_START = """
import pyqtgraph as pg
application = pg.mkQApp()
plot = pg.PlotWidget(); plot.resize(1366, 768); plot.plot([0, 1], [0, 1]); plot.show()
"""
OUR_START = """
from svmgui import app, cli
application = app.application()
type(application).exec = lambda *_: until_painted()
"""
UNTIL_PAINTED = """
def until_painted():
    import os, re
    from PySide6.QtWidgets import QApplication
    while not any(w.windowHandle() and w.windowHandle().isExposed()
                  for w in QApplication.topLevelWidgets()):
        QApplication.processEvents()
    QApplication.processEvents()
    peak = re.search("VmHWM:(.*)kB", open("/proc/self/status").read())  # ru_maxrss is inherited
    print(int(peak[1]) / 1024, flush=True)
    os._exit(0)
"""


def shown(widget):
    widget.resize(*SIZE)
    widget.show()
    while not widget.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    return widget


def timed(frame, count, pace=1 / 60):
    times = []
    for k in range(count):
        start = time.perf_counter()
        frame(k)
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
        time.sleep(max(0, pace - times[-1]))
    return 1000 * np.array(times)


def baseline(count):
    plot, points = pg.PlotWidget(), GENERATORS["moons"].document(500, 0.2).points.copy()
    items = [pg.ScatterPlotItem(symbol=s, brush=b, size=10) for s, b in ("ob", "sr")]
    for item in items:
        plot.addItem(item)
    plot.setRange(xRange=(-2, 3), yRange=(-1.5, 2))
    shown(plot)

    def frame(k):
        points[0, 0] += 0.01 * math.cos(k / 9)
        for first, item in enumerate(items):
            item.setData(*points[first::2].T)

    times = timed(frame, count)
    plot.close()
    return times


class Drag:
    """The mouse, held down on a free support vector, and going round in circles."""

    def __init__(self, document, step):
        self.window = shown(Window(Store(document, View(step, snap=False))))
        self.window.store.finish()
        QApplication.processEvents()
        gc.freeze()  # as the app does once it has started
        row = self.window.store.scene.optimum.margin_support[0]
        self.start = self.window.canvas.to_pixels(document.points[row]).tolist()
        self.send(QEvent.Type.MouseButtonPress, self.start, LEFT, LEFT)

    def send(self, kind, at, button, held):
        at, keys = QPointF(*at), Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, at, at, button, held, keys)
        QApplication.sendEvent(self.window.canvas.viewport(), event)

    def frame(self, k):
        (x, y), turn, before = self.start, 0.25 + k / 9, self.window.store.scene.optimum
        at = x + 25 * math.sin(turn), y + 25 * (1 - math.cos(turn))
        self.send(QEvent.Type.MouseMove, at, NONE, LEFT)
        assert self.window.store.scene.optimum is not before
        self.window.store.finish()  # a solve that went to the background still counts

    @property
    def formulas(self):
        return max(block.formula_renderer.shown for block in self.window.panel.blocks.values())

    def end(self):
        self.send(QEvent.Type.MouseButtonRelease, self.start, LEFT, NONE)
        self.window.close()


def measure(scene, count, step):
    """The drag and the baseline take turns, as a shared machine's speed drifts."""
    bare, times, formulas, seconds = [baseline(count // 2)], [], 0, 0
    for _ in range(ROUNDS):
        drag, start = Drag(SCENES[scene](), step), time.perf_counter()
        times.append(timed(drag.frame, count))
        formulas, seconds = formulas + drag.formulas, seconds + time.perf_counter() - start
        drag.end()
        bare.append(baseline(count // 2))
    return {
        "scene": scene,
        "median_ms": round(float(np.median(times)), 2),
        "p95_ms": round(float(np.percentile(times, 95)), 2),
        "baseline_ms": round(float(np.median(bare)), 2),
        "formulas_per_s": round(formulas / seconds, 1),
    }


def start_up(program):
    """Seconds to a painted window in a new process, and its megabytes."""
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as home:
        command, environment = (
            [sys.executable, "-c", UNTIL_PAINTED + program],
            {"SVMGUI_HOME": home},
        )
        done = subprocess.run(command, capture_output=True, env=os.environ | environment)
    return time.perf_counter() - start, float(done.stdout)


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def first_window():
    programs = (BARE_START + "until_painted()", OUR_START + "cli.main([])")
    bare, ours = np.median([[start_up(p) for p in programs] for _ in range(7)], axis=0)
    print(f"first window {ours[0]:.2f} s, {ours[1]:.0f} MB; bare {bare[0]:.2f} s, {bare[1]:.0f} MB")


def long_drag(step):
    drag = Drag(SCENES["linear-500"](), step)
    for done in range(0, 22_000, 2_000):
        timed(lambda k, done=done: drag.frame(done + k), 2_000, pace=0)
        print(f"{resident():.0f} MB after {done + 2_000:,} moves", flush=True)
    drag.end()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenes", nargs="*", default=list(SCENES))
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--frames", type=int, default=115, help="in each round")
    parser.add_argument("--step", default="overview")
    parser.add_argument("--start-up", action="store_true", help="time to the first window")
    parser.add_argument("--memory", action="store_true", help="over a long drag")
    options = parser.parse_args()
    app.application()
    if options.start_up or options.memory:
        first_window() if options.start_up else long_drag(options.step)
        return
    rows = [measure(scene, options.frames, options.step) for scene in options.scenes]
    if options.json:
        print(json.dumps(rows, indent=1))
        return
    print(f"{'':14} median ms  p95 ms  baseline ms  median/base  p95/base  formulas/s")
    for scene, median, p95, base, rate in (row.values() for row in rows):
        ratios = f"{median / base:12.2f} {p95 / base:9.2f}"
        print(f"{scene:14} {median:9.1f} {p95:7.1f} {base:12.1f} {ratios} {rate:11.0f}")


if __name__ == "__main__":
    main()
