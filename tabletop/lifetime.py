"""Deleting Qt objects while another thread runs Python.

A dying QObject calls `disconnectNotify` on each object whose signals it heard, and holds one of Qt's shared mutexes
meanwhile. The first time for each sender, PySide takes the GIL to look for an override. If another thread holds the GIL
and wants that mutex, as making any widget or socket may, both wait for ever. So that first time is brought forward.
"""

import gc
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QObject
from shiboken6 import createdByPython, isValid


def _nothing() -> None:
    pass


def make_safe_to_leave(*senders: QObject) -> None:
    """After this, whatever is connected to their signals can be deleted by an event loop."""
    for sender in filter(createdByPython, senders):
        QObject.disconnect(sender.objectNameChanged.connect(_nothing))


def _within(holder: QObject, seen: set[int]) -> Iterator[QObject]:
    """Only those that Python already knows. `findChildren` would wrap a socket's own parts, and Qt warns of that."""
    for child in gc.get_referents(holder):
        if isinstance(child, QObject) and isValid(child) and id(child) not in seen:
            seen.add(id(child))
            yield child
            yield from _within(child, seen)


def _make_safe_to_delete(doomed: QObject) -> None:
    """It covers the senders within and above; any other needs `make_safe_to_leave`."""
    make_safe_to_leave(*_within(doomed, set()))
    holder: QObject | None = doomed
    while holder is not None:
        make_safe_to_leave(holder)
        holder = holder.parent()


class _Once(QObject):
    def __init__(self, watched: QObject, kind: QEvent.Type, action: Callable[[], object]) -> None:
        super().__init__(watched)
        self._watched, self._kind, self._action = watched, kind, action
        watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window that dies with its parent is hidden once more, when Python has already let go of it.
        if event.type() == self._kind and isValid(self._watched):
            watched.removeEventFilter(self)
            self._action()
        return False


def discard(doomed: QObject) -> None:
    """In place of `deleteLater`. It hears signals until it is deleted."""
    _make_safe_to_delete(doomed)
    doomed.deleteLater()


def discard_when_closed(window: QObject) -> None:
    """In place of `WA_DeleteOnClose`."""
    _Once(window, QEvent.Type.HideToParent, lambda: discard(window))
