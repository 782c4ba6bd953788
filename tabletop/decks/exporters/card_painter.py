"""Draws cards as `Card.qml` lays them out, but on any thread, and with words that a PDF keeps as text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPen, QTextDocument, QTextOption

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.exporters.faces import Face, Tokens
from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.rich_text import DISPLAY, ITALIC, PLAIN_GLYPHS, STOUT, paragraph, rich_text
from tabletop.text import one_line
from tabletop.wording.language import tr

CARD = QRectF(0, 0, 200, 284)
_FOOT = 261  # the number is below it
_SMALL, _SMALLEST = 11, 3  # sizes of type: below the first, the picture makes room
_TITLE = DISPLAY + STOUT + "line-height:76%;"
_LINE = DISPLAY + ITALIC + "line-height:84%;"
_RUSSIAN_ORPHAN = re.compile(r"(?<!\S)([авикосуя]) ", re.IGNORECASE)  # no line ends on these


class CardPainter:
    def __init__(self, painter: QPainter, sharpness: float) -> None:
        """`sharpness` is a picture's pixels in one unit of `CARD`."""
        self._painter, self._sharpness = painter, sharpness
        self._read = lru_cache(maxsize=8)(_read)  # a PDF holds the same QImage only once
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    def front(self, piece: Face | Tokens, place: QRectF) -> None:
        with self._on(place):
            if isinstance(piece, Tokens):
                self._tokens(Colour.INK)
                self._painter.setPen(QPen(QColor(Colour.PENCIL), 0.5, Qt.PenStyle.DashLine))
                self._painter.drawLine(QLineF(0, CARD.center().y(), CARD.width(), CARD.center().y()))
            else:
                self._face(piece)

    def back(self, piece: Face | Tokens, place: QRectF) -> None:
        """For a dark ground."""
        with self._on(place):
            if isinstance(piece, Tokens):
                self._tokens(Colour.PARCHMENT)
            elif piece.back:
                self._painter.drawImage(CARD, self._image(art_file(piece.back), CARD))
            else:
                self._face(piece)

    def _face(self, face: Face) -> None:
        self._painter.setPen(QPen(QColor(Colour.INK), 3))
        self._painter.setBrush(QColor(face.paper))
        self._painter.drawRoundedRect(CARD.adjusted(1.5, 1.5, -1.5, -1.5), 11, 11)
        line = _RUSSIAN_ORPHAN.sub("\\1\u00a0", face.line.strip()).replace(" —", "\u00a0—")
        if face.picture:
            top = 51 if face.title else 10
            bottom = 195 if line else _FOOT - 5
            if line and _fitted(line, _between(bottom + 4, _FOOT), 17, face.ink, _LINE)[1] < _SMALL:
                bottom = top + 80
            self._picture(face, face.picture, QRectF(10, top, 180, bottom - top))
            self._write(face.title, _between(5, 49), 22, face.ink, _TITLE)
            self._write(line, _between(bottom + 4, _FOOT), 17, face.ink, _LINE)
        else:
            self._write(face.title, _between(8, 86 if line else _FOOT), 26, face.ink, _TITLE)
            self._write(line, _between(88 if face.title else 16, _FOOT), 20, face.ink, _LINE)
        if face.skull:
            self._art("actions/skull", QRectF(6, 46, 54, 54))
        if face.number:
            ink = Colour.WOOD if face.ink is Colour.INK else face.ink
            self._write(f"· {face.number} ·", _between(_FOOT, 279), 13, ink, _TITLE)

    def _picture(self, face: Face, file: Path, room: QRectF) -> None:
        image = self._image(file, room)
        if image.isNull():
            sentence = tr("The picture of card {number}, “{title}”, is damaged. Give it another.")
            raise DeckError(sentence.format(number=face.number, title=face.title))
        frame = QRectF(room.topLeft(), QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        frame.moveCenter(room.center())
        self._painter.drawImage(frame, image)
        self._painter.setPen(QPen(QColor(Colour.INK), 2.4))
        self._painter.setBrush(Qt.BrushStyle.NoBrush)
        self._painter.drawRoundedRect(frame, 1.5, 1.5)

    def _tokens(self, ink: Colour) -> None:
        """One above the other, so that each has its own back behind it."""
        for top in (6, 150):
            self._art("token", QRectF(47, top, 106, 106))
            self._write(tr("Wait a Minute!"), _between(top + 106, top + 128), 15, ink, _TITLE)

    def _art(self, name: str, place: QRectF) -> None:
        self._painter.drawImage(place, self._image(art_file(name), place))

    def _image(self, file: Path, room: QRectF) -> QImage:
        return self._read(file, round(room.width() * self._sharpness), round(room.height() * self._sharpness))

    def _write(self, words: str, room: QRectF, size: int, ink: Colour, style: str) -> None:
        if words:
            text, _ = _fitted(words, room, size, ink, style)
            self._painter.save()
            self._painter.translate(room.left(), room.center().y() - text.size().height() / 2)
            text.drawContents(self._painter)
            self._painter.restore()

    @contextmanager
    def _on(self, place: QRectF) -> Iterator[None]:
        self._painter.save()
        self._painter.translate(place.topLeft())
        self._painter.scale(place.width() / CARD.width(), place.height() / CARD.height())
        try:
            yield
        finally:
            self._painter.restore()


def _between(top: float, bottom: float) -> QRectF:
    return QRectF(10, top, CARD.width() - 20, bottom - top)


def _fitted(words: str, room: QRectF, largest: int, ink: Colour, style: str) -> tuple[QTextDocument, int]:
    """The largest type that fits. Nothing is cut off: small type breaks long words and joins lines instead."""
    for size in range(largest, _SMALLEST - 1, -1):
        html = paragraph(words if size >= _SMALL else one_line(words), size, ink, style)
        text = rich_text(html, room.width(), PLAIN_GLYPHS, {})
        option = text.defaultTextOption()
        option.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        if size >= _SMALL:
            option.setWrapMode(QTextOption.WrapMode.WordWrap)
        text.setDefaultTextOption(option)
        if text.size().height() <= room.height() and text.size().width() <= room.width():
            break
    return text, size


def _read(file: Path, width: int, height: int) -> QImage:
    reader = QImageReader(str(file))
    size = reader.size().scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio)
    reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    return reader.read()
