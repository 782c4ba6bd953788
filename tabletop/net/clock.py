"""A table's clock, on Qt's event loop."""

import heapq
import itertools
import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer


class QtClock(QObject):
    """Actions due at the same time run in the order they were given, which a local link relies on."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._stopped = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._run)

    def now(self) -> float:
        return time.monotonic()

    def date(self) -> float:
        return time.time()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        if self._stopped:
            return
        item = (self.now() + seconds, next(self._order), action)
        heapq.heappush(self._due, item)
        if self._due[0] is item:
            self._set_timer()

    def stop(self) -> None:
        self._stopped = True
        self._due.clear()
        self._timer.stop()

    def _set_timer(self) -> None:
        if self._due:
            self._timer.start(max(0, math.ceil((self._due[0][0] - self.now()) * 1000)))

    def _run(self) -> None:
        # What these actions add waits for the next pass, so that sockets get their turn.
        horizon = (self.now(), next(self._order))
        try:
            while self._due and self._due[0][:2] < horizon:
                heapq.heappop(self._due)[2]()
        finally:
            self._set_timer()
