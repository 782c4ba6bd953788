"""Every colour of the program: the widgets', QML's, the phone page's and the chronicle's. The art has its own."""

from enum import StrEnum, unique
from string import Template


@unique
class Colour(StrEnum):
    INK = "#1d1220"
    SHADOW = "#000000"
    FOCUS = "#4fd8e6"
    FOCUS_ON_PAPER = "#1b9fb0"

    # The hall.
    ABYSS = "#130b1a"
    NIGHT = "#22152e"
    GLOAMING = "#2c1740"
    DUSK = "#33204a"
    TWILIGHT = "#3a2150"
    IDLE = "#43325a"
    EDGE = "#4a3268"
    DAMSON = "#553a7e"
    PLUM = "#6b4a9c"
    VIOLET = "#815db8"
    FADED = "#a291bd"
    LILAC = "#c3b2dc"

    # Wrath, and whose turn it is.
    WINE = "#5c1626"
    GARNET = "#741a22"
    CRIMSON = "#8c1c1c"
    DANGER = "#c23d2e"
    BLOOD = "#d9503f"
    ROSE = "#ff9385"
    PEACH = "#ffb184"
    EMBER = "#f07f2a"
    BRONZE = "#543b17"
    GOLD = "#f0b63a"
    HONEY = "#ffcf63"
    CANDLE = "#ffdf8e"
    SPOTLIGHT = "#ffe9a8"
    TEAL = "#3f9fa8"
    GOBLIN = "#7fc24a"
    LEAF = "#6f9f42"

    # The table.
    PEAT = "#3d2418"
    WALNUT = "#5a3820"
    WOOD = "#8a5a34"
    PINE = "#1f5f55"
    FELT_LIT = "#3d8a68"

    # The story.
    PAPER = "#fffaf0"
    PARCHMENT = "#f4e9cf"
    VELLUM = "#e6d7b3"
    SAND = "#d3b98a"
    TAN = "#b59a6c"
    PENCIL = "#7c6a58"
    ASIDE_INK = "#76502f"
    LORD_INK = "#a52a2a"
    TELL_INK = "#33691e"
    SAY_INK = "#1f6670"
    BLAME_INK = "#a1410c"
    BLAME_PAPER = "#f7d9bd"
    INTERRUPT_INK = "#7d4300"
    INTERRUPT_PAPER = "#f7dc92"
    FREEZE_PAPER = "#cfe8ee"
    PLEA_PAPER = "#e2d5f0"
    PARDON_PAPER = "#dfeec2"


# For telling goblins apart in a diagram.
SEAT_COLOURS = (
    *(Colour.DANGER, "#23808a", Colour.PLUM, "#d96a12", "#4c8a22", "#b5377f"),
    *("#2f5fb3", Colour.WOOD, "#a3830a", Colour.WINE, "#566278", "#14553f"),
)
# What guests draw their own cards with: the cards' commonest colours.
PAINTS = (
    *(Colour.INK, "#ffffff", "#b9c3d4", Colour.WOOD, "#f2b896", Colour.BLOOD, Colour.EMBER),
    *("#ffe27a", Colour.GOBLIN, Colour.TEAL, "#8fd8ec", Colour.PLUM, "#e86ab0", Colour.PARCHMENT),
)
BY_NAME = {colour.name.lower(): colour.value for colour in Colour}

_CUSTOM_PROPERTIES = " ".join(
    "--{0}: {1}; --{0}-rgb: {2} {3} {4};".format(name.replace("_", "-"), value, *bytes.fromhex(value[1:]))
    for name, value in BY_NAME.items()
)


def paint(sheet: str, **more: str) -> str:
    """Fill in `$gold` and the like. `$palette` declares them all for CSS, as `--gold` and `--gold-rgb`."""
    return Template(sheet).substitute(BY_NAME, palette=_CUSTOM_PROPERTIES, **more)
