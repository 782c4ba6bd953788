"""Cut the two typefaces down to what the phone page needs, into resources/web/fonts: a tenth of their bytes.

Needs `pip install fonttools[woff]`.
"""

from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FOLDER = Path(__file__).parents[2] / "resources" / "web" / "fonts"
# Latin-1, Cyrillic and punctuation. A phone draws any other letter in a font of its own.
LETTERS = "20-7e,a0-ff,400-45f,490-491,2013-2014,2018-201e,2026,2039-203a,2116"
FACES = {
    "display": ("fontpkg_vollkorn", "Vollkorn[wght].ttf", 450),
    "display-bold": ("fontpkg_vollkorn", "Vollkorn[wght].ttf", 700),
    "display-italic": ("fontpkg_vollkorn", "Vollkorn-Italic[wght].ttf", 500),
    "text": ("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf", None),
    "text-bold": ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf", None),
}


def tighten(font: TTFont) -> None:
    """Vollkorn leaves room for stacked accents, which a browser counts as overflow from a card's close lines."""
    em, across, windows = font["head"].unitsPerEm, font["hhea"], font["OS/2"]
    across.ascent = windows.sTypoAscender = windows.usWinAscent = round(em * 0.88)
    windows.usWinDescent = round(em * 0.25)
    across.descent = windows.sTypoDescender = -windows.usWinDescent
    across.lineGap = windows.sTypoLineGap = 0


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (package, file, weight) in FACES.items():
        font = TTFont(str(files(package) / "files" / file), recalcTimestamp=False)
        # The names hold the copyright and the licence.
        cutter = subset.Subsetter(subset.Options(layout_features=["kern", "lnum"], hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
        cutter.subset(font)
        if weight:
            instantiateVariableFont(font, {"wght": weight}, inplace=True)
        else:
            font["head"].unitsPerEm = 900  # Alegreya runs small, and iOS 15 has no `size-adjust`
        tighten(font)
        font.flavor = "woff2"
        font.save(FOLDER / f"{name}.woff2")


if __name__ == "__main__":
    main()
