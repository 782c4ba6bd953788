"""What the window opens with. It loads next to nothing."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.resources import art_file

PICTURE_SHARE = 55  # per cent of the home page's width; the controls have the rest


class FirstFrame(QWidget):
    """The chamber from a ready picture, for the moment in which the home page is made."""

    drawn = Signal()

    def paintEvent(self, event: QPaintEvent) -> None:
        chamber = QImage(art_file("home").with_suffix(".jpg"))
        with QPainter(self) as painter:
            painter.drawImage(chamber_place(QSizeF(chamber.size()), QSizeF(self.size())), chamber)
        self.drawn.emit()


def chamber_place(picture: QSizeF, page: QSizeF) -> QRectF:
    size = picture.scaled(page, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    # Where the window is narrow, the picture's lit part still ends where the controls begin.
    left, top = (page.width() - size.width()) * PICTURE_SHARE / 100, (page.height() - size.height()) / 2
    return QRectF(left, top, size.width(), size.height())
