"""Talking to a terminal."""

import json
import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier


class Complaint(Exception):
    """One plain sentence for standard error, already in the player's language."""


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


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
