"""Where a picture is to be cut: into a grid of cards, or down to one part of it."""

from dataclasses import dataclass, replace

MOST_CELLS = 20  # each way
MOST_ZOOM = 8
SMALLEST = 0.04  # frame
_WIDEST_GAP = 0.6  # of the room for one cell

Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Cut:
    """Lengths are parts of the picture's width or height, once it is turned."""

    columns: int = 1
    rows: int = 1
    frame: Box = (0, 0, 1, 1)
    gaps: tuple[float, float] = (0, 0)  # between columns, and between rows
    turns: int = 0  # quarters, clockwise
    tilt: float = 0  # degrees more, about the middle

    @property
    def cell(self) -> tuple[float, float]:
        (left, top, right, bottom), (across, down) = self.frame, self.gaps
        return (right - left + across) / self.columns - across, (bottom - top + down) / self.rows - down

    def boxes(self) -> list[Box]:
        """In reading order."""
        width, height = self.cell
        lefts = [self.frame[0] + column * (width + self.gaps[0]) for column in range(self.columns)]
        tops = [self.frame[1] + row * (height + self.gaps[1]) for row in range(self.rows)]
        return [(left, top, left + width, top + height) for top in tops for left in lefts]

    def framed(self, frame: Box) -> "Cut":
        """Gaps give way, so that no cell vanishes."""
        return replace(self, frame=frame).spaced(*self.gaps)

    def spaced(self, across: float, down: float) -> "Cut":
        left, top, right, bottom = self.frame
        widest, tallest = (right - left) / self.columns * _WIDEST_GAP, (bottom - top) / self.rows * _WIDEST_GAP
        return replace(self, gaps=(_held(across, 0, widest), _held(down, 0, tallest)))

    def moved(self, across: float, down: float) -> "Cut":
        left, top, right, bottom = self.frame
        across, down = _held(across, -left, 1 - right), _held(down, -top, 1 - bottom)
        return replace(self, frame=(left + across, top + down, right + across, bottom + down))

    def edges(self, axis: int) -> list[float]:
        """Where each column (axis 0) or row (axis 1) starts and ends."""
        size, count = self.cell[axis], (self.columns, self.rows)[axis]
        return [self.frame[axis] + n * (size + self.gaps[axis]) + end for n in range(count) for end in (0, size)]

    def dragged(self, axis: int, edge: int, to: float) -> "Cut":
        """With one of `edges` in a new place. The outer two set the margins, and any other sets the gaps."""
        frame, gaps, count = list(self.frame), list(self.gaps), (self.columns, self.rows)[axis]
        start, end = frame[axis], frame[axis + 2]
        if edge == 0:
            frame[axis] = _held(to, 0, end - SMALLEST)
        elif edge == 2 * count - 1:
            frame[axis + 2] = _held(to, start + SMALLEST, 1)
        else:
            share = (edge + 1) // 2 / count  # of the way across, if there were no gaps
            gaps[axis] = (to - start - share * (end - start)) / (share - edge % 2)
        return replace(self, frame=(frame[0], frame[1], frame[2], frame[3])).spaced(*gaps)

    @property
    def zoom(self) -> float:
        left, top, right, bottom = self.frame
        return 1 / max(right - left, bottom - top)

    def zoomed(self, zoom: float) -> "Cut":
        """The frame keeps its shape, and its middle as far as the picture allows."""
        left, top, right, bottom = self.frame
        scale = self.zoom / _held(zoom, 1, MOST_ZOOM)
        return self.sized((right - left) * scale, (bottom - top) * scale)

    def sized(self, width: float, height: float) -> "Cut":
        left, top, right, bottom = self.frame
        width, height = _held(width, SMALLEST, 1), _held(height, SMALLEST, 1)
        return self.framed((0, 0, width, height)).moved((left + right - width) / 2, (top + bottom - height) / 2)

    def turned(self, quarters: int) -> "Cut":
        """The grid turns with the picture."""
        cut = self
        for _ in range(quarters % 4):
            left, top, right, bottom = cut.frame
            frame = (1 - bottom, left, 1 - top, right)
            cut = Cut(cut.rows, cut.columns, frame, (cut.gaps[1], cut.gaps[0]), (cut.turns + 1) % 4, cut.tilt)
        return cut


def _held(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
