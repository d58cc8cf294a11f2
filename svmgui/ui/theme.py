"""The font, the icons and the style sheet."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from svmgui.core import palette
from svmgui.core.resources import RESOURCES


@cache
def font(size: int = 14, bold: bool = False) -> QFont:
    """Sizes are in pixels, so that text keeps its place in a figure on any device."""
    chosen = QFont("Pretendard")
    chosen.setPixelSize(size)
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen


def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))


def dress(app: QApplication) -> None:
    for file in sorted((RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(file))
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    colours = QPalette(QColor(palette.CARD), QColor(palette.PAPER))
    for role in (
        colours.ColorRole.WindowText,
        colours.ColorRole.Text,
        colours.ColorRole.ButtonText,
    ):
        colours.setColor(role, palette.INK)
        colours.setColor(colours.ColorGroup.Disabled, role, palette.FAINT)
    colours.setColor(colours.ColorRole.Highlight, palette.ACCENT)
    app.setPalette(colours)
    app.setFont(font())
    app.setWindowIcon(icon("app"))
    sheet = (RESOURCES / "style.qss").read_text(encoding="utf-8")
    app.setStyleSheet(Template(sheet).safe_substitute(palette.by_name()))
