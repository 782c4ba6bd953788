"""One look for every widget, whatever the system's own theme."""

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tabletop.palette import Colour, paint
from tabletop.resources import resource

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


def serif(pixels: int) -> QFont:
    font = QFont(SERIFS)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(pixels)
    return font


def apply(text_size: int) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sizes = {name: f"{round(pixels * text_size / 100)}px" for name, pixels in _SIZES.items()}
    serifs = ", ".join(f'"{name}"' for name in SERIFS) + ", serif"
    sheet = paint(resource("theme.qss").read_text("utf-8"), **sizes, serif=serifs, art=resource("art").as_posix())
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
    palette, role = QPalette(QColor(Colour.DUSK), QColor(Colour.NIGHT)), QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.ButtonText, role.HighlightedText, role.ToolTipBase), Colour.PARCHMENT),
        ((role.Text, role.ToolTipText), Colour.INK),
        ((role.Base, role.AlternateBase), Colour.PAPER),
        ((role.Highlight, role.Accent, role.Link), Colour.PLUM),
        ((role.PlaceholderText,), Colour.WOOD),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    return palette
