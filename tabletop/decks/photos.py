"""Turns a camera's photo into a card's picture, and checks pictures that came from elsewhere.

Any thread may call these, and none that somebody waits on should. Pillow lets go of Python's lock while it works.
"""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageReader
from shiboken6 import delete

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.pictures import raster_suffix
from tabletop.log import quieten_qt
from tabletop.protocol import limits

SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".webp"),
    *(".heic", ".heif", ".hif", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
)
SIDE = 1280
# What is accepted ready-made, from a host or a deck file. Roomier, so that a later version may raise SIDE.
READY_SIDE = 2048
READY_BYTES = 4 * 1000 * 1000

quieten_qt()


def scaled_down(data: bytes, most_pixels: int = limits.PICTURE_PIXELS) -> bytes:
    """An upright JPEG of at most `SIDE` pixels, with none of the camera's notes on where and when.

    Whatever the bytes are, the only error is a `DeckError`. Pixels are counted before any is decoded.
    """
    from tabletop.decks import raster

    return raster.jpeg(raster.decode(data, SIDE, most_pixels))


def is_ready(data: bytes) -> bool:
    """Whether this is a whole JPEG, PNG or WebP, small enough to be kept as it is."""
    from tabletop.decks import raster

    suffix = raster_suffix(data)
    if suffix is None or len(data) > READY_BYTES or (suffix == ".png" and b"IEND" not in data):  # Qt wants the end
        return False
    try:
        return max(raster.decode(data, READY_SIDE + 1, READY_SIDE**2).size) <= READY_SIDE
    except DeckError:
        return False


def from_image(image: QImage) -> bytes:
    """For what the clipboard holds. It goes by way of a file's bytes, so that it is scaled like any other."""
    from tabletop.decks import raster

    raster.check_pixels(image.width() * image.height())
    buffer = QBuffer()
    if not image.save(buffer, "png", 100):  # type: ignore[call-overload]  # for PNG, 100 means no compression
        raise raster.not_a_picture()
    return scaled_down(bytes(buffer.data().data()))


def from_built_in_art(svg: bytes) -> bytes:
    buffer = QBuffer()
    buffer.setData(svg)
    reader = QImageReader(buffer, b"svg")
    reader.setScaledSize(reader.size().scaled(SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    delete(reader)  # before its buffer, which it touches as it goes
    return from_image(image)
