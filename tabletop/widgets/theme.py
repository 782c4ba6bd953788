"""One look for every widget, whatever the system's own theme."""

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tabletop import typefaces
from tabletop.palette import Colour, paint
from tabletop.resources import resource

BASE_PIXELS = 17


def apply(text_size: int) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sizes = {name: f"{round(pixels * text_size / 100)}px" for name, pixels in _SIZES.items()}
    serif = f'"{typefaces.DISPLAY}"'
    sheet = paint(resource("theme.qss").read_text("utf-8"), **sizes, serif=serif, art=resource("art").as_posix())
    if sheet == application.styleSheet():
        return
    if not application.styleSheet():
        typefaces.register()
        application.setPalette(_palette())
    font = QFont(typefaces.TEXT)
    font.setFeature(QFont.Tag("lnum"), 1)  # or a 1 looks like an I
    font.setPixelSize(round(BASE_PIXELS * text_size / 100))
    application.setFont(font)
    application.setStyleSheet(sheet)


_SIZES = {"small": 15, "body": BASE_PIXELS, "large": 19, "heading": 24, "title": 44, "code": 52}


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
