"""The council chamber behind the home and join pages, with a column of controls on its dark side."""

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.widgets.parts import STRETCH, Part, column, frame, row
from tabletop.widgets.shell.first_frame import PICTURE_SHARE, chamber_place

_EAGERLY = 100


class _Column(QScrollArea):
    """It scrolls only up and down: large words take their room from the picture."""

    def __init__(self, controls: QWidget) -> None:
        super().__init__(widgetResizable=True, alignment=Qt.AlignmentFlag.AlignCenter)
        self._controls = controls
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(controls)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._controls.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 0)


class Backdrop(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._drawn = QPixmap()
        self.over_picture = column()

    def set_controls(self, *parts: Part, grow: QWidget) -> None:
        """`grow` takes up spare height, as far as it may."""
        controls = column(STRETCH, *parts, STRETCH, spacing=7, margin=10)
        controls.setStretchFactor(grow, _EAGERLY)
        grow.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        scroll = _Column(frame(controls, "controls"))
        layout = row(spacing=0)
        layout.addLayout(self.over_picture, PICTURE_SHARE)
        layout.addWidget(scroll, 100 - PICTURE_SHARE)
        self.setLayout(layout)

    def hideEvent(self, event: QHideEvent) -> None:
        self._drawn = QPixmap()  # a page that has gone may wait long for Python's collector

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:
            self._drawn = QPixmap(self.size() * ratio)
            self._drawn.fill(QColor(Colour.NIGHT))
            chamber = QSvgRenderer(str(art_file("home")))
            with QPainter(self._drawn) as painter:
                chamber.render(painter, chamber_place(chamber.viewBoxF().size(), QSizeF(self._drawn.size())))
            self._drawn.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
