"""A phone's photo, and reading the cards that guests have made."""

import io

from PIL import Image

from tabletop.decks.shelf import Shelf
from tabletop.store.folders import Folders

RED, BLUE = (220, 30, 30), (30, 30, 220)


def camera_photo():
    """Red above blue once it is upright. It is saved on its side, with the camera's name."""
    photo = Image.new("RGB", (2400, 1800), BLUE)
    photo.paste(RED, (0, 0, 1200, 1800))
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x0110: "Spyglass 9"})
    photo.save(file := io.BytesIO(), "JPEG", exif=notes)
    return file.getvalue()


def camera_file():
    return {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": camera_photo()}


def kept_file(folders: Folders, made):
    return Shelf(folders.data).pictures.of(made.card)


def has_colours(file, *places):
    """Each place is how far across, how far down, and the colour that is there."""
    with Image.open(file) as picture:
        for across, down, colour in places:
            found = picture.getpixel((int(across * picture.width), int(down * picture.height)))
            wanted = tuple(bytes.fromhex(colour[1:])) if isinstance(colour, str) else colour
            assert max(abs(a - b) for a, b in zip(found, wanted, strict=True)) < 30, (across, down, found, wanted)
    return True
