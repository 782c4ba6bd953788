"""A picture with the lines where it will be cut, which can be dragged."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from tabletop.decks.cut import Box, Cut
from tabletop.palette import Colour

_REACH = 10  # pixels from a line, within which it is grabbed
_KEY_STEP = 0.004
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_Cursor = Qt.CursorShape


class CutCanvas(QWidget):
    edited = Signal(object)  # the cut that the player asks for

    def __init__(self) -> None:
        super().__init__()
        self.image, self.cut = QImage(), Cut()
        self.blanks: Sequence[bool] = ()
        self._grip: tuple[Cut, tuple[float, float], list[list[int]]] | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 200)

    def picture_rect(self) -> QRectF:
        size = QSizeF(self.image.size()) if not self.image.isNull() else QSizeF(1, 1)
        size = size.transposed() if self.cut.turns % 2 else size
        room = QSizeF(self.width() - 2 * _REACH, self.height() - 2 * _REACH)
        rect = QRectF(QPointF(), size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QPen(QColor(Colour.FOCUS if self.hasFocus() else Colour.EDGE), 2))
            painter.setBrush(QColor(Colour.ABYSS))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 10, 10)
            if not self.image.isNull():
                self._paint_picture(painter)
                self._paint_cells(painter)

    def _paint_picture(self, painter: QPainter) -> None:
        rect = self.picture_rect()
        size = rect.size().transposed() if self.cut.turns % 2 else rect.size()
        painter.save()
        painter.setClipRect(rect)
        painter.fillRect(rect, QColor(Colour.PAPER))
        painter.translate(rect.center())
        painter.rotate(90 * self.cut.turns + self.cut.tilt)
        painter.drawImage(QRectF(QPointF(-size.width() / 2, -size.height() / 2), size), self.image)
        painter.restore()

    def _paint_cells(self, painter: QPainter) -> None:
        cells = [self._on_screen(box) for box in self.cut.boxes()]
        blank = [cell for cell, is_blank in zip(cells, self.blanks, strict=False) if is_blank]
        waste, shade = QPainterPath(), QColor(Colour.ABYSS)
        for part in (self.picture_rect(), *cells, *blank):  # even-odd, so the blank ones are shaded again
            waste.addRect(part)
        shade.setAlpha(170)
        painter.fillPath(waste, shade)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((Colour.INK, 4), (Colour.GOLD, 2)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawRects(cells)
        for cell in blank:
            painter.drawLine(cell.topLeft(), cell.bottomRight())
            painter.drawLine(cell.topRight(), cell.bottomLeft())
        painter.setPen(QPen(QColor(Colour.INK), 2))
        painter.setBrush(QColor(Colour.GOLD))
        frame = self._on_screen(self.cut.frame)
        for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
            painter.drawEllipse(corner, 7, 7)

    def _on_screen(self, box: Box) -> QRectF:
        rect, (left, top, right, bottom) = self.picture_rect(), box
        wide, high = rect.width(), rect.height()
        return QRectF(rect.x() + left * wide, rect.y() + top * high, (right - left) * wide, (bottom - top) * high)

    def _in_picture(self, point: QPointF) -> tuple[float, float]:
        rect = self.picture_rect()
        return (point.x() - rect.x()) / rect.width(), (point.y() - rect.y()) / rect.height()

    def _edges_near(self, place: tuple[float, float]) -> list[list[int]]:
        """For each axis the nearest, or the two that lie together where there is no gap yet."""
        rect, found = self.picture_rect(), []
        for axis, side in enumerate((rect.width(), rect.height())):
            away = [abs(edge - place[axis]) * side for edge in self.cut.edges(axis)]
            found.append([edge for edge, far in enumerate(away) if far <= min(_REACH, min(away) + 0.01)])
        return found

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._in_picture(event.position())
        self._grip = (self.cut, place, self._edges_near(place))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._in_picture(event.position())
        if self._grip is None:
            across, down = self._edges_near(place)
            if across and down:
                self.setCursor(_Cursor.SizeFDiagCursor if across[0] % 2 == down[0] % 2 else _Cursor.SizeBDiagCursor)
            else:
                self.setCursor(
                    _Cursor.SizeHorCursor if across else _Cursor.SizeVerCursor if down else _Cursor.SizeAllCursor
                )
            return
        cut, start, grabbed = self._grip
        shift = (place[0] - start[0], place[1] - start[1])
        for axis, edges in enumerate(grabbed):
            if edges:
                edge = edges[-1 if shift[axis] > 0 else 0]  # so that a gap opens whichever way it is pulled
                cut = cut.dragged(axis, edge, cut.edges(axis)[edge] + shift[axis])
        self.edited.emit(cut if any(grabbed) else cut.moved(*shift))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.cut.columns == self.cut.rows == 1:
            self.edited.emit(self.cut.zoomed(self.cut.zoom * 1.1 ** (event.angleDelta().y() / 120)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        across, down = (_KEY_STEP * way for way in _ARROWS[Qt.Key(event.key())])
        cut = self.cut
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            cut = cut.dragged(0, 2 * cut.columns - 1, cut.frame[2] + across)
            self.edited.emit(cut.dragged(1, 2 * cut.rows - 1, cut.frame[3] + down))
        else:
            self.edited.emit(cut.moved(across, down))
