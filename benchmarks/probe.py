"""Runs a program unchanged, with a script in place of the person at its window.

    python -m benchmarks.probe SCRIPT_MODULE:FUNCTION PROGRAM_MODULE [ARGUMENTS]

The script takes over where the program enters its event loop. Floors and the game are both run this way.
"""

import importlib
import os
import runpy
import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

_LOOK_MS = 20


def report(**figures: float) -> None:
    import json  # only now, or every launch would pay for it

    print(json.dumps(figures), flush=True)


def rest(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def until(condition: Callable[[], object]) -> None:
    """For getting ready; too coarse for timing."""
    while not condition():
        rest(_LOOK_MS / 1000)


class _Frame(QObject):
    def __init__(self, widget: QWidget, is_wanted: Callable[[QWidget], object]) -> None:
        super().__init__()
        self.loop = QEventLoop()
        self._is_wanted = is_wanted
        widget.installEventFilter(self)

    def eventFilter(self, watched: QWidget, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and self._is_wanted(watched):
            self.loop.quit()
        return False


def drawn(widget: QWidget, is_wanted: Callable[[QWidget], object] = lambda widget: True) -> float:
    """Wait for such a frame, and return the time by which it was painted and the X server had it."""
    frame = _Frame(widget, is_wanted)
    frame.loop.exec()
    widget.removeEventFilter(frame)
    widget.screen().grabWindow(widget.window().winId(), 0, 0, 1, 1)  # answered only after what was sent before it
    return time.monotonic()


def main(script: str, program: str, *arguments: str) -> None:
    def take_over() -> None:
        module, _, function = script.partition(":")
        (window,) = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
        try:
            getattr(importlib.import_module(f"benchmarks.scripts.{module}"), function)(window)
        except Exception:
            sys.__excepthook__(*sys.exc_info())
        os._exit(0)

    QApplication.exec = take_over
    sys.argv = [program, *arguments]
    runpy.run_module(program, run_name="__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
