"""The program's icon for each system, drawn from resources/art/icon.svg."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tabletop.palette import Colour

SOURCE = Path(__file__).resolve().parents[2] / "resources" / "art" / "icon.svg"
_PIXELS = 1024  # the largest that macOS shows
_INSTALLER_SIDE = (328, 628)  # twice the size that NSIS asks for, for dense screens


def draw(folder: Path) -> None:
    """icon.ico for Windows and icon.icns for macOS, each in all its sizes, and the installer's picture."""
    canvas = QImage(_PIXELS, _PIXELS, QImage.Format.Format_RGBA8888)
    canvas.fill(Qt.GlobalColor.transparent)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    picture = Image.frombytes("RGBA", (_PIXELS, _PIXELS), bytes(canvas.constBits()))
    for name in ("icon.ico", "icon.icns"):
        picture.save(folder / name)
    side = Image.new("RGB", _INSTALLER_SIDE, Colour.NIGHT.value)
    emblem = picture.resize((side.width * 4 // 5,) * 2, Image.Resampling.LANCZOS)
    side.paste(emblem, (side.width // 10, side.height // 6), emblem)
    side.save(folder / "installer.bmp")
