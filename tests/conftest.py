import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from svmgui import app
from svmgui.core import language, palette
from svmgui.core.examples import EXAMPLES
from svmgui.core.view import View
from svmgui.state.store import Store
from svmgui.ui.window import Window
from tests.student import Student


@pytest.fixture(scope="session")
def qapp():
    return app.application()


@pytest.fixture(autouse=True)
def english():
    language.speak("en")
    palette.use("light")


@pytest.fixture
def launch(qtbot):
    """Open the real window on a document or an example's name, and return someone to use it."""

    def opened(source="seven-points", **view):
        document = EXAMPLES[source].document() if isinstance(source, str) else source
        window = Window(Store(document, View(**view)))
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.store.finish()
        return Student(window, qtbot)

    return opened
