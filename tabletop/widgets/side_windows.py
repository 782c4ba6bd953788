"""The windows beside the main one, whoever opens them. One of each kind: two editors would save over each other."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tabletop.lifetime import discard_when_closed

_windows: list[QWidget] = []  # they have no parent to keep them


def side_window(kind: Callable[..., QWidget]) -> QWidget | None:
    _windows[:] = filter(isValid, _windows)
    return next((window for window in _windows if type(window) is kind and window.isVisible()), None)


def show_side_window(kind: Callable[..., QWidget], *arguments: object) -> None:
    window = side_window(kind)
    if window is None:
        _windows.append(window := kind(*arguments))
        discard_when_closed(window)
    window.show()
    window.raise_()
    window.activateWindow()


def close_side_windows() -> None:
    for window in filter(isValid, _windows):
        window.close()
