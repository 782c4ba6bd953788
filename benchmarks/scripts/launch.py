"""Waiting for a launch's frame. It imports nothing that the program would not."""

from PySide6.QtWidgets import QWidget

from benchmarks.probe import drawn, report


def first_frame(window: QWidget) -> None:
    report(drawn=drawn(window))
