"""Cutting a scanned sheet into cards. Cropping one picture is the same with one cell. It loads Pillow."""

from collections.abc import Iterator

from PIL import Image, ImageChops, ImageFilter

from tabletop.decks import photos, raster
from tabletop.decks.cut import Cut
from tabletop.palette import Colour

_SHEET_SIDE = 7100  # A4 at 600 dots an inch
_FAINTEST_INK = 12  # of 255, against its surroundings


def pieces(data: bytes, cut: Cut) -> Iterator[bytes | None]:
    """A card's picture for each cell, or `None` for a blank one. Raises `DeckError`."""
    return (None if _is_blank(cell) else raster.jpeg(cell) for cell in _cells(data, cut))


def blanks(data: bytes, cut: Cut) -> list[bool]:
    return [_is_blank(cell) for cell in _cells(data, cut)]


def cropped(data: bytes, cut: Cut) -> bytes:
    return raster.jpeg(next(_cells(data, cut)))


def _cells(data: bytes, cut: Cut) -> Iterator[Image.Image]:
    sheet = raster.decode(data, _SHEET_SIDE).rotate(-90 * cut.turns, expand=True)
    if cut.tilt:
        sheet = sheet.rotate(-cut.tilt, Image.Resampling.BICUBIC, fillcolor=Colour.PAPER)
    for box in cut.boxes():
        left, top, right, bottom = (round(edge * side) for edge, side in zip(box, sheet.size * 2, strict=True))
        cell = sheet.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        cell.thumbnail((photos.SIDE, photos.SIDE), Image.Resampling.LANCZOS)
        yield cell


def _is_blank(cell: Image.Image) -> bool:
    """Bare white or black. A lid's shadow is smooth, dust is small, and a neighbour may stray over the edge."""
    small = cell.resize((48, 48), Image.Resampling.BOX).crop((4, 4, 44, 44))
    detail = ImageChops.difference(small, small.filter(ImageFilter.BoxBlur(3)))
    colour = small.resize((1, 1), Image.Resampling.BOX).tobytes()
    bare = max(colour) - min(colour) < 40 and not 50 < max(colour) < 170
    return bare and max(detail.tobytes()) < _FAINTEST_INK
