"""Turns a camera's photo into a card's picture, and checks pictures that came from elsewhere.

Qt lets go of Python's lock while it decodes and encodes, but not in `QImage.scaled`. So the reader does the scaling.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QImageWriter, QPainter
from shiboken6 import delete

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.pictures import raster_suffix
from tabletop.log import quieten_qt
from tabletop.palette import Colour
from tabletop.protocol import limits
from tabletop.wording.language import tr

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".webp")
SIDE = 1280
# What is accepted ready-made, from a host or a deck file. Roomier, so that a later version may raise SIDE.
READY_SIDE = 2048
READY_BYTES = 4 * 1000 * 1000

_QUALITY = 86
_PAPER = Colour.PAPER  # behind transparent parts: a card's frame is dark, and would swallow an ink drawing

# Qt's own ceiling is 64 megapixels. Ours is checked before decoding, at up to 8 bytes a pixel.
QImageReader.setAllocationLimit(limits.PICTURE_PIXELS * 8 // 2**20 + 1)
quieten_qt()


def scaled_down(data: bytes) -> bytes:
    """An upright JPEG of at most `SIDE` pixels, with none of the camera's notes on where and when."""
    return _jpeg(_decode(data, SIDE, limits.PICTURE_PIXELS))


def is_ready(data: bytes) -> bool:
    """Whether this is a whole raster picture, small enough to be kept as it is."""
    try:
        image = _decode(data, READY_SIDE + 1, READY_SIDE**2) if len(data) <= READY_BYTES else None
    except DeckError:
        return False
    return image is not None and max(image.width(), image.height()) <= READY_SIDE


def from_image(image: QImage) -> bytes:
    """For what the clipboard holds. It goes by way of a file's bytes, so that it is scaled like any other."""
    if image.isNull():
        raise DeckError(tr("This is not a JPEG, PNG or WebP picture."))
    _check_pixels(image.size(), limits.PICTURE_PIXELS)
    return scaled_down(_encode(image, b"png", 100))  # for PNG, 100 means no compression


def from_built_in_art(svg: bytes) -> bytes:
    with _reading(svg, b"svg") as reader:
        reader.setScaledSize(reader.size().scaled(SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio))
        return _jpeg(reader.read())


@contextmanager
def _reading(data: bytes, kind: bytes) -> Iterator[QImageReader]:
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, kind)
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    try:
        yield reader
    finally:
        delete(reader)  # before its buffer, which it touches as it goes


def _check_pixels(size: QSize, most: int) -> None:
    if size.width() * size.height() > most:
        raise DeckError(tr("The picture has more than {most} megapixels.").format(most=most // 10**6))


def _decode(data: bytes, side: int, most_pixels: int) -> QImage:
    suffix = raster_suffix(data)
    if suffix is None:
        raise DeckError(tr("This is not a JPEG, PNG or WebP picture."))
    image = QImage()
    if _is_whole(data, suffix):
        with _reading(data, suffix[1:].encode()) as reader:
            _check_pixels(size := reader.size(), most_pixels)
            if max(size.width(), size.height()) > side:
                fitted = size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
                reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
            image = reader.read()
    if image.isNull():
        raise DeckError(tr("The picture is damaged or was not copied to its end."))
    return image


def _is_whole(data: bytes, suffix: str) -> bool:
    """Qt would paint the missing half of a JPEG grey and call it a success."""
    if suffix != ".jpg":
        return suffix != ".png" or b"IEND" in data
    # Step over the headers, since the thumbnail among them has an end marker of its own.
    position = 2
    while data[position : position + 1] == b"\xff" and data[position + 1 : position + 2] not in b"\xda\xff":
        position += 2 + int.from_bytes(data[position + 2 : position + 4], "big")
    return data.find(b"\xff\xd9", position) >= 0


def _jpeg(image: QImage) -> bytes:
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), QImage.Format.Format_ARGB32)
    image.setDevicePixelRatio(1)
    # A fresh sheet, because an image carries its file's comments along.
    sheet = QImage(image.size(), QImage.Format.Format_RGB32)
    sheet.fill(QColor(_PAPER))
    with QPainter(sheet) as painter:
        painter.drawImage(0, 0, image)
    return _encode(sheet, b"jpeg", _QUALITY)


def _encode(image: QImage, kind: bytes, quality: int) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    writer.write(image)
    delete(writer)
    return bytes(buffer.data().data())
