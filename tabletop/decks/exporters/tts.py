"""A deck for Tabletop Simulator: a saved object, with its sheets of faces and its back beside it."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.decks.custom_deck import CustomDeck, at
from tabletop.decks.exporters import faces
from tabletop.decks.exporters.card_painter import CARD, CardPainter
from tabletop.decks.exporters.faces import Face
from tabletop.decks.pictures import Pictures
from tabletop.files import write_whole
from tabletop.palette import Colour

_COLUMNS, _ROWS, _FEWEST = 10, 7, 2  # its own dialog offers 2×2 to 10×7
_WIDTH, _HEIGHT = 409, 581  # the largest card of which 10×7 fit in 4,096 pixels
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180} | dict.fromkeys(
    ("scaleX", "scaleY", "scaleZ"), 1
)


def export(
    pictures: Pictures,
    deck: CustomDeck,
    path: Path,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> list[Path]:
    """Returns the pictures that it wrote. The object comes last, so it never names a sheet that is not there."""
    hints, path = faces.hints(pictures, deck), path.absolute()
    parts = [hints[first : first + _COLUMNS * _ROWS] for first in range(0, len(hints), _COLUMNS * _ROWS)]
    back = path.parent / f"{path.stem}-sheet-back.png"
    _write_sheet(back, hints[:1], 1, 1, CardPainter.back)
    written, sheets, cards = [back], {}, []
    for key, part in enumerate(parts, 1):
        progress(key - 1, len(parts))
        columns, rows = max(_FEWEST, min(_COLUMNS, len(part))), max(_FEWEST, math.ceil(len(part) / _COLUMNS))
        written.append(file := path.parent / f"{path.stem}-sheet-{key}-{columns}x{rows}.png")
        _write_sheet(file, part, columns, rows, CardPainter.front)
        sheets[key] = {
            "FaceURL": _url(file),
            "BackURL": _url(back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # or the sheet's last cell would stand for every card in somebody's hand
            "UniqueBack": False,
            "Type": 0,
        }
        cards += [
            _object("Card", face.title, Description=face.line, CardID=100 * key + cell, CustomDeck={key: sheets[key]})
            for cell, face in enumerate(part)
        ]
    ids = [card["CardID"] for card in cards]
    pile = _object("DeckCustom", deck.name, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards)
    saved = {"SaveName": deck.name, "ObjectStates": [pile] if len(cards) > 1 else cards}  # one card is no deck there
    with at(path):
        write_whole(path, json.dumps(saved, indent=2).encode())
    return written


def _object(kind: str, name: str, **fields: object) -> dict[str, object]:
    return {"Name": kind, "Nickname": name, "Transform": _FACE_DOWN, "HideWhenFaceDown": True, **fields}


def _url(file: Path) -> str:
    return "file:///" + file.as_posix().lstrip("/")


def _write_sheet(
    file: Path, part: Sequence[Face], columns: int, rows: int, side: Callable[[CardPainter, Face, QRectF], None]
) -> None:
    image = QImage(columns * _WIDTH, rows * _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor(Colour.INK))
    with QPainter(image) as painter:
        cards = CardPainter(painter, _WIDTH / CARD.width())
        for cell, face in enumerate(part):
            side(cards, face, QRectF(cell % columns * _WIDTH, cell // columns * _HEIGHT, _WIDTH, _HEIGHT))
    image.save(png := QBuffer(), "png")  # type: ignore[call-overload]
    with at(file):
        write_whole(file, bytes(png.data().data()))
