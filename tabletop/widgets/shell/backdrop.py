"""The council chamber behind the home and join pages, with a column of controls on its dark side."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.widgets.parts import STRETCH, Part, column, frame, row, scrolling

_PICTURE_SHARE, _CONTROLS_SHARE = 55, 45


class Backdrop(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._drawn = QPixmap()
        self.over_picture = column()

    def set_controls(self, *parts: Part) -> None:
        controls = frame(column(STRETCH, *parts, STRETCH, spacing=8, margin=12), "controls")
        scroll = scrolling(controls)
        layout = row(spacing=0)
        layout.addLayout(self.over_picture, _PICTURE_SHARE)
        layout.addWidget(scroll, _CONTROLS_SHARE)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:
            self._drawn = QPixmap(self.size() * ratio)
            self._drawn.fill(QColor(Colour.NIGHT))
            chamber = QSvgRenderer(str(art_file("home")))
            size = chamber.viewBoxF().size().scaled(self._drawn.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
            # Where the window is narrow, the picture's lit part still ends where the controls begin.
            left = (self._drawn.width() - size.width()) * _PICTURE_SHARE / 100
            top = (self._drawn.height() - size.height()) / 2
            with QPainter(self._drawn) as painter:
                chamber.render(painter, QRectF(left, top, size.width(), size.height()))
            self._drawn.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
