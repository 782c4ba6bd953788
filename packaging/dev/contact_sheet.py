"""Render SVG pictures side by side with QtSvg, the way the game draws them.

python packaging/dev/contact_sheet.py sheet.png resources/cards/0*.svg
"""

import argparse
import math
import os
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

CAPTION = 22
GAP = 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", type=Path)
    parser.add_argument("pictures", type=Path, nargs="+")
    parser.add_argument("--width", type=int, default=480, help="of one picture, in pixels")
    parser.add_argument("--columns", type=int, default=3)
    options = parser.parse_args()

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QGuiApplication([])
    renderers = [QSvgRenderer(str(path)) for path in options.pictures]
    tallest = max(r.viewBoxF().height() / r.viewBoxF().width() for r in renderers)
    width, height = options.width, round(options.width * tallest)
    rows = math.ceil(len(renderers) / options.columns)
    sheet = QImage(options.columns * (width + GAP), rows * (height + CAPTION), QImage.Format.Format_RGB32)
    sheet.fill(QColor("#2e1d3d"))
    with QPainter(sheet) as painter:
        painter.setPen(QColor("#f4e9cf"))
        for index, (path, renderer) in enumerate(zip(options.pictures, renderers, strict=True)):
            row, column = divmod(index, options.columns)
            cell = QRectF(column * (width + GAP), row * (height + CAPTION), width, height)
            renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
            painter.setClipRect(cell)
            renderer.render(painter, cell)
            painter.setClipping(False)
            painter.drawText(int(cell.left()) + 4, int(cell.bottom()) + 15, path.stem)
    sheet.save(str(options.sheet))
    application.shutdown()


if __name__ == "__main__":
    main()
