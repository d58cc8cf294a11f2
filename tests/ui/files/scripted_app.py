"""The real `svmgui`, which clicks where its arguments say, prints its points, and waits."""

import json
import sys

from PySide6.QtCore import QTimer

from svmgui import app, cli
from svmgui.ui.window import Window
from tests.student import Student


def act():
    (window,) = (w for w in application.topLevelWidgets() if isinstance(w, Window))
    for place in clicks:
        Student(window, None).click(*place)
    state = {
        "points": window.store.document.points.tolist(),
        "title": window.windowHandle().title(),
    }
    print(json.dumps(state | {"more": window.files.recovery.update_action()}), flush=True)


if __name__ == "__main__":
    application, clicks = app.application(), json.loads(sys.argv[1])
    QTimer.singleShot(0, act)
    cli.main([*sys.argv[2:], "--lang", "en"])
