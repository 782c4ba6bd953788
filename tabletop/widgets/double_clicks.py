"""One intention, one move: the second half of a double click presses nothing, whatever the first has brought up."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

GUARDED = "guarded"  # a property for other widgets than buttons, such as the table

_PAIR_MS = 400
_PAIR_PIXELS = 16  # more than Qt allows, since a finger on a touchpad slips


class _Guard(QObject):
    # Shared, because the second click may land in another window.
    _last: tuple[int, QPointF] | None = None
    _dropping = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        window = cast(QWidget, self.parent())
        if watched is window and event.type() == QEvent.Type.Show:
            window.windowHandle().installEventFilter(self)  # which hears a click before any widget does
        if watched is window or not isinstance(event, QMouseEvent) or event.type() == QEvent.Type.MouseMove:
            return False
        now, place = event.timestamp(), event.globalPosition()
        if event.type() == QEvent.Type.MouseButtonPress:
            then, there = _Guard._last or (-_PAIR_MS, place)
            paired = 0 <= now - then < _PAIR_MS and (place - there).manhattanLength() < _PAIR_PIXELS
            under = window.childAt(event.position()) if paired else None
            _Guard._dropping = under is not None and (
                isinstance(under, QAbstractButton) or bool(under.property(GUARDED))
            )
            # Counted from the click that was taken, so that someone who keeps clicking is heard.
            _Guard._last = _Guard._last if _Guard._dropping else (now, place)
        return _Guard._dropping


def guard_against_double_clicks(window: QWidget) -> None:
    window.installEventFilter(_Guard(window))
