"""Save drawings of the castle deck as WebP beside them, for guests whose game lacks the drawing.

python packaging/dev/castle_copies.py resources/castle/*.svg
"""

import argparse
import io
from pathlib import Path

from PIL import Image

from tabletop.decks import photos

SIZE = (800, 640)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawings", type=Path, nargs="+")
    for drawing in parser.parse_args().drawings:
        with Image.open(io.BytesIO(photos.from_built_in_art(drawing.read_bytes()))) as image:
            image.resize(SIZE, Image.Resampling.LANCZOS).save(drawing.with_suffix(".webp"), quality=75, method=6)


if __name__ == "__main__":
    main()
