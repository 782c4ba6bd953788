"""The two typefaces, the same in the window, on the phone and on paper."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_alegreya_sans
import fontpkg_vollkorn

DISPLAY = "Vollkorn"
TEXT = "Alegreya Sans"


class Font(NamedTuple):
    family: str
    path: Path
    weights: str  # as CSS's `font-weight`: one weight, or a variable font's range
    italic: bool = False


_DISPLAY_FILES, _TEXT_FILES = fontpkg_vollkorn.ROOT / "files", fontpkg_alegreya_sans.ROOT / "files"
FONTS = (
    Font(DISPLAY, _DISPLAY_FILES / "Vollkorn[wght].ttf", "400 900"),
    Font(DISPLAY, _DISPLAY_FILES / "Vollkorn-Italic[wght].ttf", "400 900", italic=True),
    Font(TEXT, _TEXT_FILES / "AlegreyaSans-Regular.ttf", "400"),
    Font(TEXT, _TEXT_FILES / "AlegreyaSans-Bold.ttf", "700"),
    Font(TEXT, _TEXT_FILES / "AlegreyaSans-Italic.ttf", "400", italic=True),
)


@cache
def register() -> None:
    """Make them known to Qt, which needs a QGuiApplication by then."""
    from PySide6.QtGui import QFontDatabase

    for font in FONTS:
        # From a file's name, Qt would miss a variable font's weights, and smear the regular for bold.
        QFontDatabase.addApplicationFontFromData(font.path.read_bytes())
