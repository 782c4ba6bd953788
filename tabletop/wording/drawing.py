"""What guests draw their own cards with, in the window and on the phone."""

from typing import NamedTuple

from tabletop.wording.language import QT_TR_NOOP

WIDTH, HEIGHT = 800, 640  # twice a built-in card's picture


class Tool(NamedTuple):
    icon: str
    name: str
    ink: int  # the width of its ink line, and of the paint over that. With neither, it fills
    paint: int


TOOLS = (
    Tool("quill", QT_TR_NOOP("Ink line"), 9, 0),
    Tool("brush", QT_TR_NOOP("Brush with an outline"), 42, 26),
    Tool("broad-brush", QT_TR_NOOP("Broad brush"), 0, 60),
    Tool("bucket", QT_TR_NOOP("Fill"), 0, 0),
)
# In the order of `palette.PAINTS`.
PAINT_NAMES = (
    *(QT_TR_NOOP("Black"), QT_TR_NOOP("White"), QT_TR_NOOP("Grey"), QT_TR_NOOP("Brown"), QT_TR_NOOP("Peach")),
    *(QT_TR_NOOP("Red"), QT_TR_NOOP("Orange"), QT_TR_NOOP("Yellow"), QT_TR_NOOP("Green"), QT_TR_NOOP("Teal")),
    *(QT_TR_NOOP("Sky blue"), QT_TR_NOOP("Purple"), QT_TR_NOOP("Pink"), QT_TR_NOOP("Paper colour")),
)
