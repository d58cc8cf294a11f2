import os
from functools import partial

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from svmgui import app
from svmgui.examples.catalogue import EXAMPLES
from svmgui.state.store import Store
from svmgui.text import language
from svmgui.ui import progress
from svmgui.ui.window import Window
from svmgui.view import palette
from svmgui.view.view import View
from tests.budgets import HOUR, UNHURRIED
from tests.student import Student


@pytest.fixture(scope="session")
def qapp():
    return app.application()


@pytest.fixture(autouse=True)
def english():
    language.set_language("en")
    palette.use("light")


@pytest.fixture
def qtbot(qtbot, monkeypatch):
    """Its waits end on their condition. The timeout is only there to end a test that hangs."""
    for wait in ("waitUntil", "waitActive"):
        monkeypatch.setattr(qtbot, wait, partial(getattr(qtbot, wait), timeout=300_000))
    return qtbot


@pytest.fixture(autouse=True)
def no_progress_dialog(monkeypatch):
    """Or a slow machine would show one where a fast machine does not."""
    monkeypatch.setattr(progress, "DELAY", HOUR)


@pytest.fixture
def launch(qtbot):
    """Open the real window on a document or an example's name, and return someone to use it."""

    def opened(source="seven-points", budgets=UNHURRIED, **view):
        document = EXAMPLES[source].document() if isinstance(source, str) else source
        window = Window(Store(document, View(**view), budgets))
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.store.finish()
        return Student(window, qtbot)

    return opened
