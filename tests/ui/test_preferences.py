"""Damaged preferences give the window of a first launch."""

import pytest
from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter

from svmgui.ui.preferences import Preferences

LAYOUT = ("geometry", "Horizontal", "Vertical")


def layout(window):
    return window.size(), [splitter.sizes() for splitter in window.findChildren(QSplitter)]


def reopened(launch, folder):
    student = launch()
    Preferences(folder).attach(student.window, student.store, student.window.closed)
    student.settle()
    return student


@pytest.mark.parametrize("key", LAYOUT)
@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data[:16], id="cut short"),
        pytest.param(lambda data: data[:8].ljust(len(data), b"\0"), id="zeroed"),
        pytest.param(lambda data: data[:12].ljust(len(data), b"\x7f"), id="overwritten"),
    ],
)
def test_a_damaged_layout_is_not_used(launch, tmp_path, key, damage):
    first = reopened(launch, tmp_path)
    usual = layout(first.window)
    first.window.resize(790, 700)
    first.window.close()
    settings = QSettings(str(tmp_path / "preferences.ini"), QSettings.Format.IniFormat)
    settings.setValue(key, QByteArray(damage(settings.value(key).data())))
    settings.sync()
    assert layout(reopened(launch, tmp_path).window) == usual


@pytest.mark.parametrize(
    "content",
    [
        bytes(range(256)),
        b"[General\nlanguage\ntheme=dark, light\ngeometry=@Rect(1 2 3 4)\nVertical=@Invalid()\n",
        b"[General]\nlanguage=@ByteArray(\\xff)\ngeometry=@ByteArray(\\x1\\xd9\\xd0\\xcb\\0\\x3)\n",
    ],
)
def test_a_damaged_file_is_ignored_and_then_replaced(launch, tmp_path, content):
    (tmp_path / "preferences.ini").write_bytes(content)
    assert Preferences(tmp_path).choices() == {}
    student = reopened(launch, tmp_path)
    assert layout(student.window) == layout(launch().window)
    student.choose("w, b, α")
    assert b"notation=w" in (tmp_path / "preferences.ini").read_bytes()
