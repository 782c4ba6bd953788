"""The commands that open a window."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.cli.console import on_interrupt
from tabletop.cli.input_method import reach_fcitx
from tabletop.cli.memory import give_back_pictures
from tabletop.lifetime import discard, later
from tabletop.log import log_errors
from tabletop.protocol.reasons import Reason
from tabletop.store.folders import folders
from tabletop.widgets.context import Context
from tabletop.widgets.parts import art, inform
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

if TYPE_CHECKING:
    from tabletop.session.launch_options import LaunchOptions
    from tabletop.widgets.shell.main_window import MainWindow

APPLICATION_ID = "yes-dark-lord"
_AFTER_THE_FIRST_FRAME_MS = 300


def home(options: Namespace) -> None:
    _run_main_window(lambda window: window.come_home(), at_home=False, styled=False)


def play(launch: "LaunchOptions") -> None:
    from tabletop.session.launch_options import HostOptions

    if isinstance(launch, HostOptions):
        _run_main_window(lambda window: window.host(launch), at_home=not launch.practice)
    else:
        _run_main_window(lambda window: window.show_joining(launch), at_home=False)


def open_deck(options: Namespace) -> None:
    def begin(window: "MainWindow") -> None:
        # Its dialog needs a window that is on the screen.
        QTimer.singleShot(0, window, lambda: window.rooms.import_deck(options.path))

    _run_main_window(begin)


def cards(options: Namespace) -> None:
    from tabletop.widgets.cardroom.window import CardRoom

    with _application() as context:
        room = CardRoom(context)
        room.resized.connect(context.zoom_to)
        _run(room, lambda text: inform(room, tr("Something went wrong"), text), QApplication.closeAllWindows)


def _run_main_window(begin: "Callable[[MainWindow], None]", at_home: bool = True, styled: bool = True) -> None:
    from tabletop.widgets.shell.main_window import MainWindow

    with _application(styled) as context:
        window = MainWindow(context, at_home)
        begin(window)
        _run(window, window.report, window.close_now)
        window.finish()


class _ErrorRelay(QObject):
    raised = Signal(str)  # from any thread


def _run(window: QWidget, report: Callable[[str], object], close: Callable[[], object]) -> None:
    relay = _ErrorRelay(window)
    relay.raised.connect(report, Qt.ConnectionType.QueuedConnection)
    log_errors(folders().logs, lambda path: relay.raised.emit(sentence(Reason.UNEXPECTED, str(path))))
    on_interrupt(close, window)
    window.show()
    QApplication.exec()


@contextmanager
def _application(styled: bool = True) -> Iterator[Context]:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Complaint(tr("There is no display to open a window on. To play without one, add --headless."))
    if sys.platform == "linux":
        reach_fcitx(os.environ)
    application = QApplication([APPLICATION_ID, "-style", "Fusion"])  # `setStyle` would load QStyle for Python
    if sys.platform == "linux":
        later(_AFTER_THE_FIRST_FRAME_MS, application, give_back_pictures)
    application.setDesktopFileName(APPLICATION_ID)
    application.setWindowIcon(art("icon"))
    context = Context(folders(), application, styled)
    yield context
    context.finish()
    # Windows go before the QML engine that they draw with.
    for widget in application.topLevelWidgets():
        discard(widget)
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
