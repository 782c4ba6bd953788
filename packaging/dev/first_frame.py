"""Save the home page's backdrop as the small picture that the window opens with. Run it after redrawing home.svg."""

import io

from PIL import Image

from tabletop.decks import photos
from tabletop.resources import art_file

SIZE = (960, 540)


def first_frame() -> Image.Image:
    with Image.open(io.BytesIO(photos.from_built_in_art(art_file("home").read_bytes()))) as image:
        return image.convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)


if __name__ == "__main__":
    first_frame().save(art_file("home").with_suffix(".jpg"), quality=80)
