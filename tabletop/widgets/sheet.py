"""A sheet of parchment laid over the page, for a choice that belongs to the game and needs no window."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from tabletop.lifetime import discard_when_closed
from tabletop.palette import Colour
from tabletop.widgets.double_clicks import GUARDED
from tabletop.widgets.parts import STRETCH, Part, button, column, frame, label, row, scrolling
from tabletop.widgets.theme import scaled
from tabletop.wording.language import tr

_MARGIN = 10
_DIMNESS = 200


class Sheet(QDialog):
    """Esc, Done and a click beside it put it away. What the page has no room for scrolls."""

    def __init__(
        self, page: QWidget, title: str, *parts: Part, beside: Part = 0, done: str = "", width: int = 760
    ) -> None:
        super().__init__(page)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setProperty("look", "sheet")
        self.setProperty(GUARDED, True)
        discard_when_closed(self)
        self._page, self._width, self._came_from = page, width, page.window().focusWidget()
        self._body = frame(column(*parts))
        self._scroll = scrolling(self._body)
        finish = button(done or tr("Done"), self.accept, "primary", "done")
        self._head = row(label(title, "heading", wrap=False), STRETCH, beside, finish)
        self._layout = column(self._head, self._scroll, margin=14, grow=self._scroll)
        self._paper = frame(self._layout, "paper")
        self._paper.setParent(self)
        for watched in (page, self._body):
            watched.installEventFilter(self)
        self.show()
        self._fit()
        (next((stop for stop in self._stops() if stop.property("checked")), None) or finish).setFocus()

    def done(self, result: int) -> None:
        if self._came_from is not None and isValid(self._came_from):
            self._came_from.setFocus()
        super().done(result)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == (QEvent.Type.Resize if watched is self._page else QEvent.Type.LayoutRequest):
            self._fit()
        return False

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab stays on the sheet."""
        stops, focused = self._stops(), self.window().focusWidget()
        at = stops.index(focused) if focused in stops else 0
        stop = stops[(at + (1 if next else -1)) % len(stops)]
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        self._scroll.ensureWidgetVisible(stop)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._paper.geometry().contains(event.position().toPoint()):
            self.reject()

    def paintEvent(self, event: QPaintEvent) -> None:
        (dim := QColor(Colour.ABYSS)).setAlpha(_DIMNESS)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), dim)

    def _stops(self) -> list[QWidget]:
        return [
            part
            for part in self.findChildren(QWidget)
            if part.focusPolicy() & Qt.FocusPolicy.TabFocus and part.isEnabled() and part.isVisibleTo(self)
        ]

    def _fit(self) -> None:
        self.setGeometry(self._page.rect())
        layout = self._layout
        margins = 2 * (layout.contentsMargins().left() + self._paper.frameWidth())
        wanted = max(scaled(self._width), self._body.minimumSizeHint().width() + margins)
        width = min(wanted, self.width() - 2 * _MARGIN)
        body = self._body.heightForWidth(width - margins)
        head = self._head.sizeHint().height()
        self._paper.resize(width, min(body + head + layout.spacing() + margins + _MARGIN, self.height() - 2 * _MARGIN))
        self._paper.move(self.rect().center() - self._paper.rect().center())
