"""A line as a picture to post in a chat: its cards, its words in a bubble, and its teller in the throne room."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPainterPath, QPen, QPolygonF, QTextDocument

from tabletop.chronicle.line import Hint, Line
from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.rich_text import BOLD, DISPLAY, ITALIC, paragraph, rich_text
from tabletop.text import Text, one_line, plain
from tabletop.wording.language import language

_WIDTH, _MARGIN = 1200, 48
_SHARPNESS = 1.5  # pixels in a unit
_CARD_WIDTH, _CARD_HEIGHT = 380, 540
_CARD_STEP = 410  # a card covers the foot of the one before it, and never its picture
_TOP = 156  # under the mission
_FACE = 240
_FOOT = 300  # from the bubble to the bottom edge
_BUBBLE_HEIGHT, _PADDING = 390, 34  # it grows only for words that do not fit at the smallest size


def line_picture(line: Line) -> QImage:
    """In the current language, on any thread. It needs a `QGuiApplication` that knows the typefaces."""
    left = _MARGIN + (_CARD_WIDTH + 56 if line.hints else 90)
    width = _WIDTH - _MARGIN - left - (0 if line.hints else 90)
    cards_height = _CARD_HEIGHT + _CARD_STEP * (len(line.hints) - 1) if line.text and line.hints else 0
    room = max(_BUBBLE_HEIGHT, cards_height - 150)
    words = _speech(line, width - 2 * _PADDING, room - 2 * _PADDING)
    bubble = QRectF(left, _TOP, width, max(words.size().height() + 2 * _PADDING, 190))
    height = _TOP + max(bubble.height(), room) + _FOOT
    bubble.moveBottom(height - _FOOT - (height - _FOOT - bubble.bottom()) / 3)

    image = QImage(QSize(_WIDTH, round(height)) * _SHARPNESS, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(_SHARPNESS, _SHARPNESS)
        _backdrop(painter, height)
        _mission(painter, line.mission)
        face = QRectF(_WIDTH - _MARGIN - _FACE - 30, height - _FACE - 66, _FACE, _FACE)
        if line.text or not line.hints:
            _column_of_cards(painter, line.hints, (_TOP + height - 120) / 2)
            _bubble(painter, bubble, QPointF(face.left() + 6, face.top() + 96))
            _write(painter, words, bubble)
        else:  # it was said aloud
            _row_of_cards(painter, line.hints, QRectF(_MARGIN, _TOP, face.left() - 2 * _MARGIN, height - _TOP - 130))
            face.translate(0, -150)
        _teller(painter, line, face)
        _draw(painter, art_file(f"title-{language()}"), QRectF(_MARGIN - 12, height - 132, 330, 118))
    return image


def as_png(image: QImage) -> bytes:
    image.save(file := QBuffer(), "PNG")  # type: ignore[call-overload]  # the stub wants bytes, which Qt refuses
    return bytes(file.data().data())


def _speech(line: Line, width: float, height: float) -> QTextDocument:
    occasion = paragraph(line.occasion, 28, Colour.LORD_INK, BOLD + "margin-bottom:6px")
    return _fitted(
        line.text,
        width,
        height,
        range(72 if len(plain(line.text)) < 50 else 54, 21, -2),
        Colour.INK,
        DISPLAY + "line-height:92%",
        occasion,
    )


def _fitted(
    text: Text | str, width: float, height: float, sizes: range, colour: str, style: str, above: str = ""
) -> QTextDocument:
    """Centred, at the first size that fits, or else at the last."""
    for size in sizes:
        words = rich_text(f"<center>{above}{paragraph(text, size, colour, style)}</center>", width, {"lnum": 1}, {})
        if words.size().height() <= height:
            break
    return words


def _label(painter: QPainter, text: str, box: QRectF, size: int, colour: str, style: str) -> None:
    words = _fitted(text, box.width(), box.height(), range(size, 7, -1), colour, style + "line-height:84%")
    _write(painter, words, box)


def _write(painter: QPainter, words: QTextDocument, box: QRectF) -> None:
    with _at(painter, box.center()):
        painter.translate(-words.size().width() / 2, -words.size().height() / 2)
        words.drawContents(painter)


def _backdrop(painter: QPainter, height: float) -> None:
    whole, width = QRectF(0, 0, _WIDTH, height + 1), max(_WIDTH, height * 16 / 9)
    painter.fillRect(whole, QColor(Colour.NIGHT))
    _draw(painter, art_file("throne-room"), QRectF((_WIDTH - width) / 2, 0, width, width * 9 / 16))
    veil = QColor(Colour.NIGHT)
    veil.setAlphaF(0.3)
    painter.fillRect(whole, veil)


def _mission(painter: QPainter, mission: str) -> None:
    if mission := one_line(mission):
        ribbon = QRectF(130, 28, _WIDTH - 260, 92)
        for edge, out in ((ribbon.left(), -1), (ribbon.right(), 1)):
            corners = ((-20, 16), (62, 16), (40, 60), (62, 104), (-20, 104))
            _ink(painter, Colour.CRIMSON)
            painter.drawPolygon(QPolygonF([QPointF(edge + out * x, ribbon.top() + y) for x, y in corners]))
        _plaque(painter, ribbon, Colour.PARCHMENT)
        _label(painter, mission, ribbon.adjusted(18, 4, -18, -4), 36, Colour.INK, DISPLAY + BOLD + ITALIC)


def _bubble(painter: QPainter, box: QRectF, mouth: QPointF) -> None:
    bubble, tail = QPainterPath(), QPainterPath()
    bubble.addRoundedRect(box, 34, 34)
    root = box.bottom() - 10
    tail.addPolygon(QPolygonF([QPointF(mouth.x() - 150, root), mouth, QPointF(mouth.x() - 60, root)]))
    tail.closeSubpath()
    _ink(painter, Colour.PAPER)
    painter.drawPath(bubble.united(tail))


def _teller(painter: QPainter, line: Line, face: QRectF) -> None:
    _draw(painter, line.portrait, face)
    plaque = QRectF(face.left() - 40, face.bottom() - 14, face.width() + 80, 62)
    _plaque(painter, plaque, Colour.GOLD)
    _label(painter, line.teller, plaque.adjusted(10, 2, -10, -2), 36, Colour.INK, DISPLAY + BOLD)
    if line.applause:
        badge = QRectF(plaque.left() - 190, plaque.top(), 170, plaque.height())
        badge = badge if line.text else badge.translated(265, 82)
        _plaque(painter, badge, Colour.PLUM, 31)
        _draw(painter, art_file("clap"), QRectF(badge.left() + 4, badge.top() - 26, 84, 84))
        _label(painter, str(line.applause), badge.adjusted(80, 2, -12, -2), 42, Colour.PAPER, DISPLAY + BOLD)


def _column_of_cards(painter: QPainter, hints: tuple[Hint, ...], middle: float) -> None:
    for place, hint in enumerate(hints):
        with _at(painter, QPointF(_MARGIN + 8 + _CARD_WIDTH / 2, middle + _CARD_STEP * (place - (len(hints) - 1) / 2))):
            painter.rotate(2 if place % 2 else -3)
            _card(painter, hint)


def _row_of_cards(painter: QPainter, hints: tuple[Hint, ...], box: QRectF) -> None:
    step = box.width() / len(hints)
    scale = min(step / (_CARD_WIDTH + 20), box.height() / _CARD_HEIGHT)
    for place, hint in enumerate(hints):
        with _at(painter, QPointF(box.left() + step * (place + 0.5), box.center().y())):
            painter.rotate(2 if place % 2 else -3)
            painter.scale(scale, scale)
            _card(painter, hint)


def _card(painter: QPainter, hint: Hint) -> None:
    """Around the origin."""
    card = QRectF(-_CARD_WIDTH / 2, -_CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT)
    _plaque(painter, card.translated(7, 9), Colour.ABYSS, 24)
    _plaque(painter, card, Colour.PARCHMENT, 24)
    inside = card.adjusted(20, 14, -20, -18)
    title, picture, line = QRectF(inside), inside.adjusted(0, 84, 0, 0), inside.adjusted(4, 364, -4, 0)
    if hint.picture:
        title.setHeight(80)
        picture.setHeight(272 if hint.text else picture.height())
        drawn = _draw(painter, hint.picture, picture if hint.title or hint.text else inside)
        _ink(painter, "transparent")
        painter.drawRoundedRect(drawn, 3, 3)
    elif hint.text:
        title.setHeight(160)
        line.setTop(title.bottom())
    _label(painter, hint.title or ("" if hint.picture else hint.label), title, 36, Colour.INK, DISPLAY + BOLD)
    _label(painter, one_line(hint.text), line, 29, Colour.INK, DISPLAY + ITALIC)


def _draw(painter: QPainter, path: Path, box: QRectF) -> QRectF:
    """As large as fits, in the middle. Returns where it went."""
    reader = QImageReader(str(path))
    reader.setScaledSize(reader.size().scaled((box.size() * _SHARPNESS).toSize(), Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    drawn = QRectF(QPointF(), image.size().toSizeF() / _SHARPNESS)
    drawn.moveCenter(box.center())
    painter.drawImage(drawn, image)
    return drawn


def _plaque(painter: QPainter, box: QRectF, colour: str, radius: float = 12) -> None:
    _ink(painter, colour)
    painter.drawRoundedRect(box, radius, radius)


def _ink(painter: QPainter, fill: str) -> None:
    painter.setPen(QPen(QColor(Colour.INK), 5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(fill))


@contextmanager
def _at(painter: QPainter, origin: QPointF) -> Iterator[None]:
    painter.save()
    painter.translate(origin)
    yield
    painter.restore()
