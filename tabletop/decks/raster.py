"""Pillow, held to the formats and sizes that cards need. It is slow to load, so import this only when it is used."""

import io
import warnings
from collections.abc import Sequence
from contextlib import suppress

from pi_heif.as_plugin import register_heif_opener
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.pictures import raster_suffix
from tabletop.palette import Colour
from tabletop.protocol import limits
from tabletop.wording.language import tr

# Pillow knows forty formats and picks one by content. Some unpack without a limit, and EPS starts a program.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")

_QUALITY = 86
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=2)
Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS  # it only warns until twice that, so `decode` counts them too
warnings.filterwarnings("ignore", module=r"PIL\.")  # what is wrong with a picture is said in our own words


def decode(
    data: bytes, side: int, most_pixels: int = limits.PICTURE_PIXELS, formats: Sequence[str] = FORMATS
) -> Image.Image:
    """The first frame: upright, opaque, in sRGB, at most `side` pixels a side, and with nothing but its pixels."""
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=tuple(formats))
        check_pixels(image.width * image.height, most_pixels)
        shrink = min(1, side / max(image.size))
        image.draft(None, (max(1, int(image.width * shrink)), max(1, int(image.height * shrink))))
        image.load()
        turn, profile = _turn(image), image.info.get("icc_profile")
        image = _scalable(image)
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        image = _on_paper(image, profile)
    except DeckError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _too_large(most_pixels) from error
    except Exception as error:  # each decoder has errors of its own, from EOFError to struct.error
        if isinstance(error, UnidentifiedImageError) and not _starts_like_a_picture(data):
            raise not_a_picture() from error
        raise DeckError(tr("The picture is damaged or was not copied to its end.")) from error
    return image if turn is None else image.transpose(turn)


def has_more_pages(data: bytes) -> bool:
    """A scanner may put a whole pile of sheets in one TIFF."""
    with suppress(Exception):  # `decode` says what is wrong
        return bool(getattr(Image.open(io.BytesIO(data), formats=("TIFF",)), "is_animated", False))
    return False


def jpeg(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=_QUALITY)
    return file.getvalue()


def check_pixels(pixels: int, most: int = limits.PICTURE_PIXELS) -> None:
    if pixels > most:
        raise _too_large(most)


def not_a_picture() -> DeckError:
    return DeckError(tr("This is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture."))


def _too_large(most: int) -> DeckError:
    return DeckError(tr("The picture has more than {most} megapixels.").format(most=most // 10**6))


def _starts_like_a_picture(data: bytes) -> bool:
    others = data.startswith((b"GIF8", b"II*\0", b"MM\0*")) or data[4:11] in (b"ftyphei", b"ftypavi", b"ftypmif")
    return others or raster_suffix(data) is not None


def _turn(image: Image.Image) -> Image.Transpose | None:
    """`ImageOps.exif_transpose` would write the camera's notes out again, and fail on odd ones."""
    try:
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # spoilt notes do not spoil the photo
        return None


def _scalable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # a scanner's 16 bits of grey, which `convert` would clip to white
        return image.convert("I").point(lambda grey: grey / 256).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode in ("RGB", "L", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def _on_paper(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A fresh sheet, because an image carries its file's notes along. A dark frame would swallow an ink drawing."""
    sheet, mask = Image.new("RGB", image.size, Colour.PAPER), image if image.mode == "RGBA" else None
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    sheet.paste(image.convert("RGB"), mask=mask)
    return sheet
