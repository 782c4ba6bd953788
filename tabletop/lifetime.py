"""Deleting Qt objects while another thread runs Python.

A dying QObject calls `disconnectNotify` on each object whose signals it heard, and holds one of Qt's shared mutexes
meanwhile. The first time for each sender, PySide takes the GIL to look for an override. If another thread holds the GIL
and wants that mutex, as making any widget or socket may, both wait for ever. So that first time is brought forward, to
the sender's birth. It has to be every sender, because Qt and QML make and delete listeners of their own.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from PySide6.QtCore import QEvent, QObject, QTimer
from shiboken6 import createdByPython, getAllValidWrappers, isValid

from tabletop.type_table import make_room_for_classes

# Any signal will do, and the cheapest listener is another signal.
_SIGNAL, _LISTENER = map(QObject.staticMetaObject.method, (0, 1))  # type: ignore[attr-defined]


@cache
def prepare_for_threads() -> None:
    """Before the first one that runs Python. It guards the objects made so far, and all that follow."""
    make_room_for_classes()
    for made in getAllValidWrappers():
        _guard(made)
    type(QObject).__call__ = _make  # type: ignore[assignment]


def _make(kind: type, /, *arguments: object, **keywords: object) -> object:
    made: object = type.__call__(kind, *arguments, **keywords)
    _guard(made)
    return made


def _guard(sender: object) -> None:
    if isinstance(sender, QObject) and isValid(sender) and createdByPython(sender):
        QObject.disconnect(QObject.connect(sender, _SIGNAL, sender, _LISTENER))
        kind: type = type(sender)
        _keep_guarded(kind)


@cache
def _keep_guarded(kind: Any) -> None:
    """PySide forgets that it has looked whenever an attribute is set to something callable."""
    plain = kind.__setattr__

    def set_attribute(sender: QObject, name: str, value: object) -> None:
        plain(sender, name, value)
        if callable(value):
            _guard(sender)

    if not kind.__module__.startswith("PySide6"):  # Qt's own classes are given no attributes
        kind.__setattr__ = set_attribute


def discard(doomed: QObject) -> None:
    """In place of `deleteLater`, which as a slot would leave Python the owner. It hears signals until it is deleted."""
    doomed.deleteLater()


def later(milliseconds: int, owner: QObject, action: Callable[[], object]) -> None:
    """In place of `QTimer.singleShot` with a delay, whose timer PySide makes unguarded. On the owner's thread."""
    timer = QTimer(owner, singleShot=True)
    timer.timeout.connect(action)
    timer.timeout.connect(timer.deleteLater)
    timer.start(milliseconds)


class _DiscardWhenHidden(QObject):
    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window that dies with its parent is hidden once more, when Python has already let go of it.
        if event.type() == QEvent.Type.HideToParent and isValid(self._window):
            watched.removeEventFilter(self)
            discard(self._window)
        return False


def discard_when_closed(window: QObject) -> None:
    """Or hidden, which `WA_DeleteOnClose` would miss."""
    _DiscardWhenHidden(window)
