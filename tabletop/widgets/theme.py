"""One look for every widget, whatever the system's own theme."""

import re

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tabletop import typefaces
from tabletop.palette import Colour, paint
from tabletop.resources import resource

_TEXT_PIXELS = {"small": 15, "body": 17, "caption": 16, "large": 19, "heading": 25, "code": 52, "column": 560}
_ROOMY = QSize(1500, 820)  # a window this large has room to spare at the sheet's own sizes
_ZOOMS = (1.0, 1.25, 1.6, 2.0, 2.4, 3.2)  # in steps, because restyling every widget is slow
_zoom = 1.0


def zoom_for(window: QSize) -> float:
    spare = min(window.width() / _ROOMY.width(), window.height() / _ROOMY.height())
    return max(zoom for zoom in _ZOOMS if zoom <= max(1.0, spare))


def scaled(pixels: float) -> int:
    return round(pixels * _zoom)


def apply(text_size: int, zoom: float = 1.0) -> None:
    global _zoom
    _zoom = zoom
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sizes = {name: f"{round(pixels * text_size / 100)}px" for name, pixels in _TEXT_PIXELS.items()}
    faces = {"serif": f'"{typefaces.DISPLAY}"', "sans": f'"{typefaces.TEXT}"'}
    sheet = paint(resource("theme.qss").read_text("utf-8"), **sizes, **faces, art="$art")
    sheet = re.sub(r"(\d+)px", lambda length: f"{scaled(int(length[1]))}px", sheet)
    sheet = sheet.replace("$art", resource("art").as_posix())
    if sheet == application.styleSheet():
        return
    if not application.styleSheet():
        typefaces.register()
        application.setPalette(_palette())
    font = QFont(typefaces.TEXT)
    font.setFeature(QFont.Tag("lnum"), 1)  # or a 1 looks like an I
    font.setPixelSize(scaled(_TEXT_PIXELS["body"] * text_size / 100))
    application.setFont(font)
    application.setStyleSheet(sheet)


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
