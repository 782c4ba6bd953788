"""The commands that open a window."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.cli.console import Complaint, on_interrupt
from tabletop.log import log_errors
from tabletop.protocol.reasons import Reason
from tabletop.store.folders import folders
from tabletop.widgets.context import Context
from tabletop.widgets.main_window import MainWindow
from tabletop.widgets.parts import art, inform
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

if TYPE_CHECKING:
    from tabletop.wiring.plans import Plan

APPLICATION_ID = "yes-dark-lord"


def home(options: Namespace) -> int:
    return _run(MainWindow)


def cards(options: Namespace) -> int:
    from tabletop.widgets.cardroom.window import CardRoom

    return _run(CardRoom)


def attend(plan: "Plan") -> int:
    from tabletop.wiring.plans import HostPlan

    def begin(context: Context) -> MainWindow:
        window = MainWindow(context)
        if isinstance(plan, HostPlan):
            window.host(plan)
        else:
            window.show_joining(plan)
        return window

    return _run(begin)


class _Alarm(QObject):
    rang = Signal(str)  # from any thread


def _run(make: Callable[[Context], QWidget]) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Complaint(tr("There is no display to open a window on. To play without one, add --headless."))
    application = QApplication([APPLICATION_ID])
    application.setDesktopFileName(APPLICATION_ID)
    application.setWindowIcon(art("icon"))
    context = Context(folders(), application)
    window = make(context)
    main = window if isinstance(window, MainWindow) else None

    alarm = _Alarm(application)
    alarm.rang.connect(main.report if main else lambda text: inform(window, tr("Something went wrong"), text))
    log_errors(context.folders.logs, lambda path: alarm.rang.emit(sentence(Reason.UNEXPECTED, str(path))))
    on_interrupt(main.close_now if main else window.close, application)
    window.show()
    application.exec()

    if main is not None:
        main.finish()
    context.finish()
    # Windows go before the QML engine that they draw with.
    for widget in application.topLevelWidgets():
        widget.deleteLater()
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return 0
