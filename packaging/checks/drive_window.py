"""Run by a bundle's Python: starts the real app, solves twice in the background, and reports."""

import json
import sys
from dataclasses import replace

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QMenu, QMessageBox, QToolTip

from solver import RBF
from svmgui import app, cli
from svmgui.ui.window import Window


def act() -> None:
    (window,) = (w for w in application.topLevelWidgets() if isinstance(w, Window))
    store, solves = window.store, []
    for gamma in map(float, sys.argv[2:]):
        store.edit(replace(store.document, kernel=RBF(gamma)))
        in_background = store.worker.busy
        while store.worker.busy:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        assert store.scene.optimum
        solves.append([in_background, float(store.scene.optimum.theta0)])
    fonts = {font.family() for font in (QMenu().font(), QMessageBox().font(), QToolTip.font())}
    print(json.dumps({"platform": application.platformName(), "solves": solves, "fonts": [*fonts]}))
    window.files.document_file.asks_on_close = False
    window.close()


def act_or_fail() -> None:
    sys.excepthook = sys.__excepthook__  # and no dialog, which nobody would close
    try:
        act()
    finally:
        application.exit()


application = app.application()
QTimer.singleShot(0, act_or_fail)
cli.main([sys.argv[1], "--C", "1", "--lang", "ko"])
