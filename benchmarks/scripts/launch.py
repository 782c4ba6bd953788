"""Waiting for a launch's frame. It imports nothing that the program would not."""

from PySide6.QtWidgets import QMainWindow, QWidget

from benchmarks.probe import drawn, report


def first_frame(window: QWidget) -> None:
    report(drawn=drawn(window))


def home_page(window: QMainWindow) -> None:
    report(drawn=drawn(window, lambda _: window.home is not None))
