"""Cards' pictures on this computer, each kept under the hash of its content."""

import hashlib
from pathlib import Path

from tabletop.decks.built_in import drawing_of
from tabletop.files import write_whole
from tabletop.protocol.cards import Card

_SUFFIXES = (".jpg", ".png", ".webp")


def raster_suffix(data: bytes) -> str | None:
    """Qt picks a reader by content, and its SVG reader opens local files. So only these three kinds are kept."""
    if data.startswith(b"\xff\xd8\xff"):
        return ".jpg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return ".png"
    return ".webp" if data[:4] == b"RIFF" and data[8:12] == b"WEBP" else None


class Pictures:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def of(self, card: Card) -> Path | None:
        """A built-in card is found by its id, so that old rounds keep it when it is redrawn."""
        return drawing_of(card) or (self.find(card.picture) if card.picture else None)

    def find(self, picture: str) -> Path | None:
        return next((path for suffix in _SUFFIXES if (path := self.folder / (picture + suffix)).is_file()), None)

    def add(self, data: bytes) -> str:
        """Keep a JPEG, PNG or WebP file, and return its hash."""
        suffix = raster_suffix(data)
        if suffix is None:
            raise ValueError("not a JPEG, PNG or WebP picture")
        picture = hashlib.sha256(data).hexdigest()
        if self.find(picture) is None:
            write_whole(self.folder / (picture + suffix), data)
        return picture
