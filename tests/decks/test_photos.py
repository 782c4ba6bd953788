import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.decks import photos
from tabletop.decks.custom_deck import DeckError
from tests.support.decks import DRAWING, SAMPLES, encoded, from_a_camera, photo, plain_image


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


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def marked():
    image = Image.new("RGB", (120, 80), "blue")
    image.paste("red", (0, 0, 40, 40))
    return image


HEIC = (SAMPLES / "iphone" / "IMG_0001.HEIC").read_bytes()
EVERY_KIND = {kind: saved(marked(), kind) for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")}


def is_upright(data):
    image = opened(photos.scaled_down(data))
    corner = image.pixelColor(9, 9)
    return image.size().toTuple() == (120, 80) and corner.red() > 200 and corner.blue() < 60


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_every_kind_is_read(kind):
    assert is_upright(EVERY_KIND[kind])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_every_kind_that_can_lie_on_its_side_is_stood_up_once(kind):
    exif = Image.Exif()
    exif.update({0x112: 6, 0x10E: "Taken at home"})
    data = saved(marked().transpose(Image.Transpose.ROTATE_90), kind, exif=exif)
    assert is_upright(data)
    assert b"Taken at home" not in photos.scaled_down(data)


def test_a_turned_png_from_another_program():
    assert is_upright((SAMPLES / "turned-png.png").read_bytes())


@pytest.mark.parametrize(
    ("image", "options"),
    [
        (Image.new("I;16", (8, 8), 128 * 256), {}),
        (Image.new("CMYK", (8, 8), (0, 0, 0, 127)), {}),
        (Image.new("LA", (8, 8), (128, 255)), {}),
        (Image.new("L", (8, 8), 128), {"icc_profile": b"nonsense"}),
        (
            Image.new("RGBA", (8, 8), "gray"),
            {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()},
        ),
    ],
)
def test_a_scanners_grey_stays_grey(image, options):
    assert abs(opened(photos.scaled_down(saved(image, "TIFF", **options))).pixelColor(4, 4).lightness() - 128) < 4


@pytest.mark.parametrize(
    "data", [DRAWING, saved(marked(), "EPS"), saved(marked(), "PPM"), b""], ids=["svg", "eps", "ppm", "empty"]
)
def test_no_other_kind_is_read(data):
    with pytest.raises(DeckError, match="not a JPEG, PNG, WebP"):
        photos.scaled_down(data)


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", [*EVERY_KIND, "HEIC"])
def test_a_cut_file_is_refused_and_a_spoilt_one_gives_a_picture_or_a_sentence(kind):
    whole, dice = EVERY_KIND.get(kind, HEIC), random.Random(1)
    with pytest.raises(DeckError, match="damaged"):
        photos.scaled_down(whole[: len(whole) * 2 // 3])
    for _ in range(25):
        data = bytearray(whole)
        data[dice.randrange(min(len(data), 600))] = dice.randrange(256)
        try:
            assert not opened(photos.scaled_down(bytes(data), 10**6)).isNull()
        except DeckError as error:
            assert "picture" in str(error)


@pytest.mark.parametrize("kind", [*EVERY_KIND, "HEIC"])
def test_the_limit_on_pixels_holds_for_every_kind(kind):
    with pytest.raises(DeckError, match="megapixels"):
        photos.scaled_down(EVERY_KIND.get(kind, HEIC), most_pixels=1000)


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
    assert not photos.is_ready(EVERY_KIND["GIF"])
    assert not photos.is_ready(EVERY_KIND["PNG"][:-12])
