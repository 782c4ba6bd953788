"""One look for every widget, whatever the system's own theme. `resources/qml/Theme.qml` has the same colours."""

from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tabletop.resources import resource

COLOURS = {
    "ink": "#1d1220",
    "parchment": "#f4e9cf",
    "paper": "#fffaf0",
    "night": "#22152e",
    "abyss": "#130b1a",
    "dusk": "#33204a",
    "plum": "#6b4a9c",
    "lilac": "#c3b2dc",
    "blood": "#d9503f",
    "wine": "#5c1626",
    "ember": "#f07f2a",
    "gold": "#f0b63a",
    "goblin": "#7fc24a",
    "wood": "#8a5a34",
}
SERIFS = [
    "Georgia",
    "Palatino Linotype",
    "PT Serif",
    "Noto Serif",
    "DejaVu Serif",
    "Liberation Serif",
    "Times New Roman",
]
BASE_PIXELS = 15


def serif(pixels: int, bold: bool = False) -> QFont:
    font = QFont(SERIFS)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


def apply(text_size: int) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sizes = {name: f"{round(pixels * text_size / 100)}px" for name, pixels in _SIZES.items()}
    sheet = Template(resource("theme.qss").read_text(encoding="utf-8")).substitute(
        COLOURS | sizes, serif=", ".join(f'"{name}"' for name in SERIFS) + ", serif", art=resource("art").as_posix()
    )
    if sheet == application.styleSheet():
        return
    if not application.styleSheet():
        application.setPalette(_palette())
    font = application.font()
    font.setPixelSize(round(BASE_PIXELS * text_size / 100))
    application.setFont(font)
    application.setStyleSheet(sheet)


_SIZES = {"small": 13, "body": BASE_PIXELS, "large": 18, "heading": 22, "title": 44, "code": 52}


def _palette() -> QPalette:
    palette, role = QPalette(QColor(COLOURS["dusk"]), QColor(COLOURS["night"])), QPalette.ColorRole
    for roles, name in (
        ((role.WindowText, role.ButtonText, role.HighlightedText, role.ToolTipBase), "parchment"),
        ((role.Text, role.ToolTipText), "ink"),
        ((role.Base, role.AlternateBase), "paper"),
        ((role.Highlight, role.Accent, role.Link), "plum"),
        ((role.PlaceholderText,), "wood"),
    ):
        for one in roles:
            palette.setColor(one, QColor(COLOURS[name]))
    return palette
