import struct
import zlib

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.decks import photos
from tabletop.decks.custom_deck import DeckError
from tests.support.decks import DRAWING, encoded, from_a_camera, photo, plain_image


def opened(data):
    """Without regard to Exif, as a careless viewer would."""
    return QImage.fromData(data)


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
@pytest.mark.parametrize(("size", "kept"), [((2560, 640), (1280, 320)), ((30, 40), (30, 40)), ((1, 3000), (1, 1280))])
def test_large_pictures_are_scaled_down_and_small_ones_are_not_blown_up(kind, size, kept):
    assert opened(photos.scaled_down(photo(0, size, kind))).size().toTuple() == kept


@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [(1, (1280, 320), (0, 0)), (3, (1280, 320), (1, 1)), (6, (320, 1280), (1, 0)), (8, (320, 1280), (0, 1))],
)
def test_the_cameras_rotation_is_applied_and_its_notes_are_dropped(orientation, size, corner):
    image = plain_image(0, (1600, 400))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 200, 200, QColor("blue"))
    data = photos.scaled_down(from_a_camera(encoded(image), orientation, b"Taken at home"))
    upright = opened(data)
    assert upright.size().toTuple() == size
    assert upright.pixelColor(corner[0] * (size[0] - 1), corner[1] * (size[1] - 1)).blue() > 200
    assert b"Exif" not in data
    assert b"Taken at home" not in data


def test_what_is_transparent_becomes_paper():
    image = QImage(8, 8, QImage.Format.Format_ARGB32)
    image.fill(0)
    assert opened(photos.scaled_down(encoded(image, "png"))).pixelColor(4, 4).lightness() > 240


@pytest.mark.parametrize("data", [DRAWING, photo(kind="bmp"), b""], ids=["svg", "bmp", "empty"])
def test_only_three_raster_kinds_are_read(data):
    with pytest.raises(DeckError, match="not a JPEG, PNG or WebP"):
        photos.scaled_down(data)


@pytest.mark.parametrize(
    "data",
    [
        photo(size=(400, 400))[:-300],
        from_a_camera(photo(size=(400, 400)), 1, note=photo())[:-300],
        photo(kind="png")[:-30],
        photo(kind="webp")[:30],
        b"\xff\xd8\xff" + DRAWING + b"\xff\xd9",
    ],
    ids=["jpeg", "jpeg with a thumbnail", "png", "webp", "drawing in disguise"],
)
def test_half_a_picture_is_refused(data):
    with pytest.raises(DeckError, match="damaged"):
        photos.scaled_down(data)


def test_a_photo_with_a_video_after_it_is_whole():
    assert photos.scaled_down(photo() + b"ftypmp4\xff\xda...") == photos.scaled_down(photo())


def black_png(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    rows = zlib.compress(bytes(height * (1 + (width + 7) // 8)), 1)
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def test_pixels_are_counted_before_they_are_decoded():
    assert opened(photos.scaled_down(black_png(12_000, 10_000))).width() == photos.SIDE
    with pytest.raises(DeckError, match="more than 120 megapixels"):
        photos.scaled_down(black_png(12_000, 10_001))


def test_what_is_accepted_ready_made():
    assert photos.is_ready(black_png(photos.READY_SIDE, photos.READY_SIDE))
    assert not photos.is_ready(black_png(photos.READY_SIDE + 1, 1))
    assert photos.is_ready(photo().ljust(photos.READY_BYTES))
    assert not photos.is_ready(photo().ljust(photos.READY_BYTES + 1))
