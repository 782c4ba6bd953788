"""The comic ends that an executed goblin comes to, as `resources/art/ends/ends.json` lays them out."""

import re
from functools import cache
from pathlib import Path

import msgspec

from tabletop.resources import art_file, resource

FACE = "face"  # among an end's layers
_FACE_SIDE = 120  # of a portrait's own canvas


class Place(msgspec.Struct, frozen=True):
    x: float
    y: float
    size: float
    turn: float = 0


class DrawnEnd(msgspec.Struct, frozen=True):
    id: str
    face: Place
    layers: tuple[str, ...]  # back to front, on a canvas of 800 by 450
    caption: dict[str, str]


@cache
def _ends() -> list[DrawnEnd]:
    return msgspec.json.decode(resource("art", "ends", "ends.json").read_bytes(), type=list[DrawnEnd])


def end_for(round: int, verdict: int) -> DrawnEnd:
    """The verdict's entry picks it, so every screen and export agrees. Three rounds in a row never share one."""
    return _ends()[(round + 3 * verdict) % len(_ends())]


def still(end: DrawnEnd, portrait: Path) -> bytes:
    """The whole scene as one SVG."""
    at, half = end.face, end.face.size / 2
    placed = f"translate({at.x} {at.y}) rotate({at.turn} {half} {half}) scale({at.size / _FACE_SIDE})"
    face = f'<g transform="{placed}">{_shapes(portrait, FACE)}</g>'
    layers = "".join(face if name == FACE else _shapes(art_file(f"ends/{name}"), name) for name in end.layers)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 450">{layers}</svg>'.encode()


def _shapes(file: Path, layer: str) -> str:
    """With the layer's name before each id, since two layers may use the same."""
    inside = file.read_text(encoding="utf-8").partition(">")[2].rpartition("</svg>")[0]
    return re.sub(r' id="|url\(#|href="#', rf"\g<0>{layer}-", inside)
