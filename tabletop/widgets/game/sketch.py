"""A card in the making. It outlives the window that it is drawn in."""

from collections import deque
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QBuffer, QObject, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF, QTransform

from tabletop.palette import Colour
from tabletop.wording.drawing import HEIGHT, WIDTH, Tool

_UNDOS = 20
_ALIKE = bytes(level < 12 for level in range(256))  # by how far a pixel is from the one clicked


class Sketch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.title = self.mission = ""
        self.image = _paper()
        self._earlier: deque[QImage] = deque(maxlen=_UNDOS)

    @property
    def is_blank(self) -> bool:
        return self.image == _paper()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def begin(self) -> None:
        """Whatever is drawn from now on is one step to undo."""
        self._earlier.append(self.image.copy())

    def undo(self) -> None:
        if self._earlier:
            self.image = self._earlier.pop()
            self.changed.emit()

    def wipe(self) -> None:
        self.begin()
        self.image = _paper()
        self.changed.emit()

    def clear(self) -> None:
        self.title, self.image = "", _paper()
        self._earlier.clear()
        self.changed.emit()

    def stroke(self, tool: Tool, paint: str, points: Sequence[QPointF]) -> None:
        """The whole stroke so far, anew, so that its outline never crosses it."""
        with self._afresh() as painter:
            for colour, width in ((Colour.INK, tool.ink), (paint, tool.paint)):
                if width:
                    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
                    painter.drawPoint(points[0])
                    painter.drawPolyline(QPolygonF(points))
        self.changed.emit()

    def fill(self, paint: str, at: QPoint) -> None:
        distance = self.image.copy()
        with QPainter(distance) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
            painter.fillRect(distance.rect(), self.image.pixelColor(at))
        distance.convertTo(QImage.Format.Format_Grayscale8)
        with self._afresh() as painter:
            for run in _runs(bytearray(distance.constBits()).translate(_ALIKE), at):
                painter.fillRect(run.adjusted(-1, -1, 1, 1), QColor(paint))  # over a line's soft edge
        self.changed.emit()

    def place(self, photo: QImage, zoom: float, shift: QPointF) -> QPointF:
        """It covers the card. Returns as much of `shift` as that allows."""
        scale = zoom * max(WIDTH / photo.width(), HEIGHT / photo.height())
        across, down = (scale * photo.width() - WIDTH) / 2, (scale * photo.height() - HEIGHT) / 2
        shift = QPointF(max(-across, min(across, shift.x())), max(-down, min(down, shift.y())))
        with self._afresh() as painter:
            painter.setTransform(QTransform(scale, 0, 0, scale, shift.x() - across, shift.y() - down))
            painter.drawImage(0, 0, photo)
        self.changed.emit()
        return shift

    def _afresh(self) -> QPainter:
        self.image = self._earlier[-1].copy()
        painter = QPainter(self.image)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        return painter


def as_file(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "jpeg", 92)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _paper() -> QImage:
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor(Colour.PARCHMENT))
    return image


def _runs(alike: bytearray, start: QPoint) -> Iterator[QRect]:
    """The stretches of rows that are joined to `start`. It uses `alike` up."""
    seeds = [start.y() * WIDTH + start.x()]
    while seeds:
        if not alike[seed := seeds.pop()]:
            continue
        row = seed - seed % WIDTH
        left, right = max(row, alike.rfind(0, row, seed) + 1), alike.find(0, seed, row + WIDTH)
        right = row + WIDTH if right < 0 else right
        alike[left:right] = bytes(right - left)
        yield QRect(left - row, row // WIDTH, right - left, 1)
        for step in (-WIDTH, WIDTH) if row else (WIDTH,):
            at = left + step
            while at >= 0 and (at := alike.find(1, at, right + step)) >= 0:
                seeds.append(at)
                at = alike.find(0, at, right + step)
