"""Pages of a PDF, and the words and pictures that go on them. Lengths are in points."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageReader,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtSvg import QSvgRenderer

from tabletop.text import Text, plain, words

WIDTH, HEIGHT = 595, 842  # A4
MARGIN = 52
COLUMN = WIDTH - 2 * MARGIN
INK, PAPER, WOOD = "#1d1220", "#fffaf0", "#8a5a34"

_BOTTOM = HEIGHT - 56
_PIXELS_IN_A_POINT = 4


class Strip(NamedTuple):
    """Something that no page break may cut. `paint` is given its top."""

    height: float
    paint: Callable[[float], object]


def gap(height: float) -> Strip:
    return Strip(height, lambda _: None)


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def font(size: int, serif: bool = False, bold: bool = False, italic: bool = False) -> QFont:
    made = QFont(["Georgia", "PT Serif", "Noto Serif", "DejaVu Serif"]) if serif else QFont()
    made.setStyleHint(QFont.StyleHint.Serif if serif else QFont.StyleHint.SansSerif)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setPixelSize(size)
    made.setBold(bold)
    made.setItalic(italic)
    return made


class Paper:
    def __init__(self, title: str, footer: str) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self._writer.setResolution(72)
        self._writer.setTitle(title)
        self._writer.setCreator(footer)
        self.painter = QPainter(self._writer)
        self.y: float = MARGIN
        self._footer, self._page = footer, 1
        self._images: dict[tuple[Path, int], QImage] = {}
        self._sign()

    def finish(self) -> bytes:
        self.painter.end()
        return bytes(self._buffer.data().data())

    def need(self, height: float) -> None:
        """Turn the page, unless this much fits on it."""
        if self.y + height > _BOTTOM and self.y > MARGIN:
            self._writer.newPage()
            self.y, self._page = MARGIN, self._page + 1
            self._sign()

    def flow(self, strips: Sequence[Strip], ground: str = "transparent", edge: str = "") -> None:
        """Lay the strips down the column. A short run stays on one page; a long one has its ground on each."""
        self.need(min(height_of(strips), HEIGHT / 3))
        start = 0
        while start < len(strips):
            self.need(strips[start].height)
            end, height = start + 1, strips[start].height
            while end < len(strips) and self.y + height + strips[end].height <= _BOTTOM:
                height += strips[end].height
                end += 1
            if ground != "transparent":
                self.box(QRectF(MARGIN, self.y, COLUMN, height), ground, edge)
            self.y = self.stack(strips[start:end], self.y)
            start = end

    def stack(self, strips: Sequence[Strip], top: float) -> float:
        for strip in strips:
            strip.paint(top)
            top += strip.height
        return top

    def box(self, rect: QRectF, ground: str, edge: str = "", radius: float = 7) -> None:
        self.painter.setPen(QPen(QColor(edge), 1.4) if edge else QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(QColor(ground))
        self.painter.drawRoundedRect(rect, radius, radius)

    def lines(
        self, text: Text | str, style: QFont, colour: str, left: float, width: float, centred: bool = False
    ) -> list[Strip]:
        """Laid out from runs, so that nothing is ever read as markup."""
        text = words(text) if isinstance(text, str) else text
        layout = QTextLayout(plain(text).replace("\n", "\u2028").replace("\t", " "), style, self._writer)
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout.setTextOption(option)
        layout.setFormats(_formats(text))
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
        layout.endLayout()

        def strip(index: int) -> Strip:
            def paint(top: float) -> None:
                self.painter.setPen(QColor(colour))
                layout.lineAt(index).draw(self.painter, QPointF(left, top))

            return Strip(style.pixelSize() * 1.34, paint)

        return [strip(index) for index in range(layout.lineCount())] if text else []

    def picture(self, path: Path | None, rect: QRectF) -> None:
        """Fitted into `rect`. The file holds a picture once however often it is drawn."""
        if path is None:
            return
        key = (path, round(rect.width()))
        if key not in self._images:
            self._images[key] = _read(path, (rect.size() * _PIXELS_IN_A_POINT).toSize())
        if not (image := self._images[key]).isNull():
            fitted = QRectF(QPointF(), QSizeF(image.size()).scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(rect.center())
            self.painter.drawImage(fitted, image)

    def _sign(self) -> None:
        self.stack(self.lines(f"{self._footer} · {self._page}", font(8), WOOD, MARGIN, COLUMN, True), HEIGHT - 38)


def _formats(text: Text) -> list[QTextLayout.FormatRange]:
    ranges, start = [], 0
    for run in text:
        span, style = QTextLayout.FormatRange(), QTextCharFormat()
        length = len(run.text.encode("utf-16-le")) // 2  # as Qt counts
        if run.bold:
            style.setFontWeight(QFont.Weight.Bold)
        if run.italic:
            style.setFontItalic(True)
        style.setFontStrikeOut(run.strike)
        span.start, span.length, span.format = start, length, style
        ranges.append(span)
        start += length
    return ranges


def _read(path: Path, most: QSize) -> QImage:
    if path.suffix == ".svg":
        drawing = QSvgRenderer(str(path))
        size = drawing.defaultSize().scaled(most, Qt.AspectRatioMode.KeepAspectRatio)
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            drawing.render(painter)
        return image
    reader = QImageReader(str(path))
    reader.setScaledSize(reader.size().scaled(most, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()
