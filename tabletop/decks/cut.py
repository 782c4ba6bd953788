"""Where a picture is to be cut: into a grid of cards, or down to one part of it."""

from dataclasses import dataclass

MOST_CELLS = 20  # each way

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
