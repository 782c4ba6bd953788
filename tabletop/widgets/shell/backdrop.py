"""The council chamber behind the home and join pages, with a column of controls on its dark side."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.widgets.parts import STRETCH, Part, column, frame, row

_PICTURE_SHARE, _CONTROLS_SHARE = 55, 45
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
