"""Keeps a pardon's outcome from every pane and sound until its card has been turned over."""

from collections import deque

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from tabletop.client.notices import News, Notice
from tabletop.rules.events import Executed, Pardoned

DRAW_MS = 5000  # `Draw.qml` turns the card, and then leaves it a moment


class Suspense(QObject):
    passed = Signal(object)  # each `Notice`, in its order
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.verdict: Pardoned | Executed | None = None  # whose card is being turned
        self._held: deque[Notice] = deque()
        self._turning = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._turning.timeout.connect(self.end)

    @Slot(object)
    def hear(self, notice: Notice) -> None:
        if self.verdict is None:
            leads = (entry.lead for entry in notice.entries) if isinstance(notice, News) and notice.live else ()
            self.verdict = next((lead for lead in leads if isinstance(lead, Pardoned | Executed) and lead.card), None)
            if self.verdict is None:
                self.passed.emit(notice)
                return
            self._turning.start(DRAW_MS)
            self.changed.emit()
        self._held.append(notice)

    @Slot()
    def end(self) -> None:
        if self.verdict is None:
            return
        self._turning.stop()
        held, self._held, self.verdict = self._held, deque(), None
        self.changed.emit()
        self.passed.emit(held.popleft())
        for notice in held:
            self.hear(notice)
