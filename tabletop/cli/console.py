"""Talking to a terminal."""

import contextlib
import errno
import json
import os
import signal
import socket
import stat
import sys
from collections.abc import Callable, Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QSocketNotifier

from tabletop import typefaces
from tabletop.lifetime import discard, prepare_for_threads


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of standard output has gone. Windows calls that an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None and sys.stdout is not None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def use_utf8_locale() -> None:
    """Before an application is made. Qt would make the same switch itself, with four lines on standard error."""
    if sys.platform == "linux" and os.environ.get("LC_ALL") in ("C", "POSIX"):
        os.environ["LC_ALL"] = "C.UTF-8"


@contextlib.contextmanager
def event_loop() -> Iterator[QEventLoop]:
    """For a command with no window. Its children go before the application does, or Qt warns as sockets close."""
    application = QCoreApplication.instance() or QCoreApplication([])
    prepare_for_threads()
    loop = QEventLoop(application)
    try:
        yield loop
    finally:
        discard(loop)
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def on_interrupt(action: Callable[[], object], parent: QObject) -> None:
    """Call this on Ctrl+C or SIGTERM. Python hears no signal while Qt waits, unless a socket wakes it."""
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)

    def wake() -> None:
        reader.recv(64)
        action()

    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, parent)
    notifier.activated.connect(wake)
    writer.detach()  # it stays open until the program ends


def load_fonts() -> None:
    """For a command that draws words and has no window."""
    from PySide6.QtGui import QGuiApplication

    if QCoreApplication.instance() is None:
        # Windows and macOS need no display, and their offscreen platform does not see the system's fonts.
        QGuiApplication(["tabletop"] if sys.platform in ("win32", "darwin") else ["tabletop", "-platform", "offscreen"])
    typefaces.register()
