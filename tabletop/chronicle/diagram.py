"""Who blamed whom: the goblins in a ring, with an arrow for each grudge. Points are complex numbers."""

import cmath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tabletop.palette import SEAT_COLOURS, Colour

FACE = 66
NAME_WIDTH = 132
NAME_HEIGHT = 48
NAME_SIZE = 18

_SMALLEST_RING = 226
_RING_PER_GOBLIN = 26  # leaves room for two lines of a name between neighbours
_FRAME = 41  # the radius of the circle around a face


@dataclass(frozen=True)
class Spot:
    """Where a portrait goes, by its centre."""

    name: str
    portrait: Path
    colour: str
    x: float
    y: float
    name_above: bool

    @property
    def name_top(self) -> float:
        return self.y - _FRAME - NAME_HEIGHT - 4 if self.name_above else self.y + _FRAME + 4


@dataclass(frozen=True)
class Diagram:
    side: int  # it is a square
    svg: str  # arrows and frames only: nothing that a player typed is ever drawn as SVG
    spots: list[Spot]


def draw_blames(goblins: Mapping[str, tuple[str, Path]], blames: Mapping[tuple[str, str], int]) -> Diagram:
    """`goblins` gives each one's name and portrait, by id."""
    ring = max(_SMALLEST_RING, _RING_PER_GOBLIN * len(goblins))
    side = 2 * (ring + _FRAME + NAME_HEIGHT + 5)
    spots = {}
    for seat, (id, (name, portrait)) in enumerate(goblins.items()):
        at = complex(side, side) / 2 + cmath.rect(ring, cmath.tau * (seat / len(goblins) - 0.25))
        colour = SEAT_COLOURS[seat % len(SEAT_COLOURS)]
        spots[id] = Spot(name, portrait, colour, at.real, at.imag, at.imag < side / 2 - 1)
    most = max(blames.values())
    drawn = [_arrow(spots[by], spots[whom], count, most) for (by, whom), count in blames.items() if by != whom]
    frames = [
        f'<circle cx="{spot.x:.1f}" cy="{spot.y:.1f}" r="{_FRAME}" fill="{Colour.PAPER}" stroke="{spot.colour}" '
        'stroke-width="5"/>'
        for spot in spots.values()
    ]
    shapes = "".join([*(arrow for arrow, _ in drawn), *(badge for _, badge in drawn), *frames])
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{shapes}</svg>'
    return Diagram(side, svg, list(spots.values()))


def _arrow(blamer: Spot, blamed: Spot, count: int, most: int) -> tuple[str, str]:
    """The arrow, and the badge that counts it."""
    start, end = complex(blamer.x, blamer.y), complex(blamed.x, blamed.y)
    # Each bows to its own left, so that blame and blame returned do not overlap.
    bend = (start + end) / 2 + (end - start) * -0.14j
    leaving, arriving = _unit(bend - start), _unit(end - bend)
    width = 3 + 6 * (count - 1) / max(most - 1, 3)
    head = 11 + width * 1.3
    tail, tip = start + leaving * _FRAME, end - arriving * (_FRAME + 5)
    neck, barb = tip - arriving * head, arriving * head * 0.55j
    arrow = (
        f'<path d="M{_xy(tail)}Q{_xy(bend)} {_xy(neck + arriving)}" fill="none" stroke="{blamer.colour}" '
        f'stroke-width="{width:.1f}"/><path d="M{_xy(tip)}L{_xy(neck + barb)} {_xy(neck - barb)}Z" '
        f'fill="{blamer.colour}"/>'
    )
    # Off the middle, where the arrows across the ring all meet.
    at = tail * 0.65**2 + bend * 2 * 0.65 * 0.35 + neck * 0.35**2
    badge = (
        f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{10 + 3 * len(str(count))}" fill="{blamer.colour}"/>'
        f'<text x="{at.real:.1f}" y="{at.imag + 6:.1f}" text-anchor="middle" font-family="sans-serif" '
        f'font-size="16" font-weight="bold" fill="{Colour.PAPER}">{count}</text>'
    )
    return arrow, badge if count > 1 else ""


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _xy(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
