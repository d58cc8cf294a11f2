"""The font, the icons and the style sheet."""

from functools import cache
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from svmgui.paths import RESOURCES
from svmgui.view import palette


@cache
def font(size: int = 14, bold: bool = False, shaped: bool = True) -> QFont:
    """Sizes are in pixels, so that text keeps its place in a figure on any device."""
    chosen = QFont("Pretendard")
    chosen.setPixelSize(size)
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    strategy = QFont.StyleStrategy.NoSubpixelAntialias
    chosen.setStyleStrategy(strategy if shaped else strategy | QFont.StyleStrategy.PreferNoShaping)
    return chosen


def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))


def apply_style(app: QApplication) -> None:
    for file in sorted((RESOURCES / "fonts").glob("*.[ot]tf")):
        # Not by name: offscreen on Windows, Qt cannot open a path outside the code page.
        QFontDatabase.addApplicationFontFromData(file.read_bytes())
    app.setStyle("Fusion")
    app.setWindowIcon(icon("app"))
    recolour()
    app.setFont(font())  # last: a new style gives menus, tooltips and headers the system's fonts


def recolour() -> None:
    """Give the application the colours of the theme in use."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    named = palette.by_name()
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8")).safe_substitute(named)
    if sheet == app.styleSheet():
        return
    colours, role = QPalette(QColor(named["CARD"]), QColor(named["PAPER"])), QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        colours.setColor(text, named["INK"])
        colours.setColor(QPalette.ColorGroup.Disabled, text, named["FAINT"])
    for background in (role.Base, role.HighlightedText, role.ToolTipBase):
        colours.setColor(background, named["PAPER"])
    colours.setColor(role.PlaceholderText, named["FAINT"])
    colours.setColor(role.Highlight, named["ACCENT"])
    app.setPalette(colours)
    app.setStyleSheet(sheet)
