"""Themes, keys, names for screen readers, small screens, and what is remembered."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QSplitter, QWidget

from solver import Polynomial
from svmgui.examples.catalogue import EXAMPLES
from svmgui.lesson.course import STEPS
from svmgui.ui.preferences import Preferences
from svmgui.ui.shortcuts import ShortcutsDialog
from svmgui.view import palette

BUSIEST = replace(EXAMPLES["seven-points"].document(), C=1.0, kernel=Polynomial(2, 1.0, 1.0))


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_text_stands_out_from_its_ground(theme):
    with palette.using(theme):
        named = palette.by_name()
    for ink in ("INK", "MUTED", "POSITIVE", "NEGATIVE", "MINE", "GOOD", "BAD"):
        for ground in ("PAPER", "CARD", "BAND"):
            low, high = sorted(luminance(named[name]) + 0.05 for name in (ink, ground))
            # The orange of class −1 is fixed, and is never the only cue.
            assert high / low >= (3 if ink == "NEGATIVE" else 4.5), (ink, ground)


def test_the_dark_theme_reaches_every_view(launch):
    student = launch()
    views = (student.canvas, student.table, student.panel, student.window.toolbar)
    for choice, dark in (("Dark", True), ("Light", False)):
        student.choose(choice)
        for view in views:
            grey = (
                view.grab().toImage().scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
            )
            assert (grey.pixelColor(0, 0).lightness() < 90) == dark


def test_the_theme_follows_the_system(launch, monkeypatch):
    student, hints = launch(theme="system"), QGuiApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert student.canvas.grab().toImage().pixelColor(1, 1).lightness() < 90


def test_points_and_handles_are_within_reach_of_the_keyboard(launch):
    student = launch(step="prediction")
    student.keys("]", "]", "Up")
    assert student.store.document.points[1].tolist() == [2, 3.5]
    student.keys("[", "[")
    assert student.store.view.selection == {6}
    student.keys("G", "Right")
    assert student.store.document.query == (2, 2.5)
    student.keys("Esc", "Right")
    assert student.store.document.query == (2, 2.5)


def test_the_sheet_lists_the_keys_of_the_menus(launch):
    student = launch()
    student.keys("F1")
    said = [
        label.text() for label in student.window.findChild(ShortcutsDialog).findChildren(QLabel)
    ]
    for does, keys in (("Undo", "Ctrl+Z"), ("Model as JSON", "Ctrl+E"), ("Present", "F5")):
        assert said[said.index(does) + 1] == keys


@pytest.mark.parametrize("language", ["en", "ko"])
def test_whatever_takes_the_focus_has_a_name_and_fits_a_small_screen(launch, language):
    student = launch(BUSIEST, language=language)
    student.window.resize(1280, 660)  # 720, less a title bar and a task bar
    for step in STEPS:
        student.store.update_view(step=step)
        student.settle()
        assert student.window.size().toTuple() == (1280, 660)
        for widget in student.window.findChildren(QWidget):
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                named = QAccessible.queryAccessibleInterface(widget.focusProxy() or widget)
                assert named.text(QAccessible.Text.Name), widget
    overflow = student.window.toolbar.findChild(QAbstractButton, "qt_toolbar_ext_button")
    assert not overflow.isVisible()


def test_the_layout_and_choices_are_remembered(launch, tmp_path):
    first = launch()
    Preferences(tmp_path).attach(first.window, first.store, first.window.closed)
    first.window.resize(790, 700)
    first.choose("w, b, α")
    (first_split,) = (s for s in first.window.findChildren(QSplitter) if s.widget(1) is first.table)
    first_split.setSizes([500, 0])
    first.window.close()
    assert Preferences(tmp_path).choices() == {"notation": "w"}
    second = launch()
    Preferences(tmp_path).attach(second.window, second.store, second.window.closed)
    second.settle()
    assert second.window.height() == 700
    assert second.table.visibleRegion().isEmpty()


def test_damaged_preferences_are_ignored(launch, tmp_path):
    (tmp_path / "preferences.ini").write_text("[General]\nlanguage=xx\ngeometry=7\n")
    student = launch()
    Preferences(tmp_path).attach(student.window, student.store, student.window.closed)
    assert (Preferences(tmp_path).choices(), student.window.width()) == ({}, 1400)
