"""Keeps a pardon's outcome from every pane and sound until its card has been turned over."""

from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from tabletop.client.notices import News, Notice
from tabletop.rules.events import Executed, Pardoned
from tabletop.widgets.context import Context

DRAW_MS = 4800  # as long as `Draw.qml` takes


class Suspense(QObject):
    passed = Signal(object)  # each `Notice`, in its order
    drawing = Signal(object)  # the verdict whose card is being turned

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._held: deque[Notice] = deque()
        self._turning = QTimer(self, singleShot=True, interval=DRAW_MS)
        self._turning.timeout.connect(self.end)

    @Slot(object)
    def hear(self, notice: Notice) -> None:
        if self._turning.isActive():
            self._held.append(notice)
            return
        leads = (entry.lead for entry in notice.entries) if isinstance(notice, News) and notice.live else ()
        if verdict := next((lead for lead in leads if isinstance(lead, Pardoned | Executed) and lead.card), None):
            self.drawing.emit(verdict)
            if not self._context.settings.reduced_motion:
                self._held.append(notice)
                self._turning.start()
                return
        self.passed.emit(notice)

    @Slot()
    def end(self) -> None:
        self._turning.stop()
        held, self._held = self._held, deque()
        if held:
            self.passed.emit(held.popleft())
        for notice in held:
            self.hear(notice)
