"""What the app owes to Windows and macOS, tested through the events that those systems send."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QAction, QFileOpenEvent, QNativeGestureEvent, QPointingDevice
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from svmgui import app, cli
from svmgui.ui.window import Window
from tests.paths import RELEASED, ROOT


@pytest.fixture
def home(tmp_path, monkeypatch, qapp):
    monkeypatch.setenv("SVMGUI_HOME", str(tmp_path / "home"))
    app.preferences.cache_clear()
    yield
    app.preferences.cache_clear()


def python(*words, home):
    environment = os.environ | {"SVMGUI_HOME": str(home)}
    done = subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_version_is_that_of_the_project(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    said = python("-m", "svmgui", "--version", home=tmp_path)
    assert said == f"Margin Lab {project['version']}\n"


def test_a_shortcut_to_a_damaged_file_says_why_in_a_dialog(home, tmp_path):
    (damaged := tmp_path / "숙제.svmlab").write_text('{"format": "svmgui-lab", "ver')
    said = []

    def dismiss():
        box = QApplication.activeModalWidget()
        said.append(box.text())
        box.button(QMessageBox.StandardButton.Ok).click()

    QTimer.singleShot(0, dismiss)
    assert cli.main(["open", "--error-dialog", "--lang", "en", str(damaged)]) == 2
    assert said[0].startswith("Could not read 숙제.svmlab\n\n")


def test_the_dialog_before_the_window_is_wholly_in_the_language(home, tmp_path):
    said = []

    def dismiss():
        box = QApplication.activeModalWidget()
        (button,) = box.buttons()
        said.extend([box.text(), button.text()])
        button.click()

    QTimer.singleShot(0, dismiss)
    assert cli.main(["open", "--error-dialog", "--lang", "ko", str(tmp_path / "none.csv")]) == 2
    assert said[0].endswith("none.csv: 파일이나 폴더가 없습니다")
    assert said[1] == "확인"


def finder():
    """Runs in a process of its own: the real app is sent its own argument, and then a scene."""

    def request():
        (window,) = (w for w in application.topLevelWidgets() if isinstance(w, Window))
        for path in (sys.argv[1], RELEASED / "scene.svmlab"):
            application.sendEvent(application, QFileOpenEvent(str(path)))
            print(len(window.store.document))
        application.exit()

    application = app.application()
    QTimer.singleShot(0, request)
    cli.main(["--example", "seven-points"])


def test_finder_opens_a_scene_but_not_the_command_line(tmp_path):
    script = "from tests.test_desktop import finder; finder()"
    said = python("-c", script, str(RELEASED / "written" / "xor.svmlab"), home=tmp_path)
    assert said.split() == ["7", "5"]


def test_a_pinch_zooms_about_the_pointer(launch):
    student = launch()
    viewport, at = student.canvas.viewport(), QPointF(student.at(1, 1))
    before = student.canvas.plot
    for step in (0.01,) * 10:
        pinch = QNativeGestureEvent(
            Qt.NativeGestureType.ZoomNativeGesture,
            QPointingDevice.primaryPointingDevice(),
            *(2, at, at, viewport.mapToGlobal(at), step, QPointF()),
        )
        QApplication.sendEvent(viewport, pinch)
    after = student.canvas.plot
    assert after.scale / before.scale == pytest.approx(np.full(2, 1.01**10), rel=1e-3)
    assert after.to_pixels((1, 1)) == pytest.approx(before.to_pixels((1, 1)), abs=0.1)


def test_quit_and_about_go_to_the_application_menu_in_korean_too(launch):
    actions = launch(language="ko").window.commands.findChildren(QAction)
    roles = {a.menuRole().name: a.text() for a in actions if a.menuRole().name != "NoRole"}
    assert roles == {"QuitRole": "끝내기", "AboutRole": "Margin Lab 정보"}


def test_clearing_needs_no_forward_delete_key(launch):
    student = launch()
    student.keys("Ctrl+Shift+Backspace")
    assert student.places == []


@pytest.mark.parametrize("kind", ["QMenu", "QMenuBar", "QMessageBox", "QTipLabel", "QHeaderView"])
def test_widgets_with_a_system_font_of_their_own_have_ours(qapp, kind):
    assert QApplication.font(kind).family() == "Pretendard"


def test_the_first_dialog_starts_in_documents(launch, tmp_path, monkeypatch):
    folders = {QStandardPaths.StandardLocation.DocumentsLocation: str(tmp_path)}
    monkeypatch.setattr(QStandardPaths, "writableLocation", folders.get)
    student = launch()
    student.choose("Open…")
    dialog = student.window.findChild(QFileDialog)
    assert Path(dialog.directory().path()) == tmp_path
    dialog.reject()
