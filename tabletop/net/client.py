"""Connects a guest to its table, and again whenever the link is lost."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from tabletop.client.guest import Guest
from tabletop.net.connection_attempt import ConnectionAttempt, NameAttempt, attempt
from tabletop.net.discovery import Finder
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Reason

_RETRY_MS = 1000
_LOOK_AGAIN_MS = 5000  # for a table that has closed


class Client(QObject):
    def __init__(self, guest: Guest, addresses: Sequence[Address], parent: QObject) -> None:
        super().__init__(parent)
        self.address = addresses[0]  # the one being tried, or in use
        self.reached = self.address  # for a name, the one of its addresses that answered
        self._guest = guest
        self._known = list(addresses)
        self._untried = list(addresses)
        self._attempt: ConnectionAttempt | NameAttempt | None = None
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._go_on)
        self._finder = Finder(self)
        self._finder.changed.connect(self._look_again)

    def admitted(self) -> None:
        self._known, self._untried = [self.address], []
        self._finder.stop()

    def parted(self) -> None:
        """The guest has given up its link."""
        self.stop()
        if not self._guest.gone or self._guest.hopes:
            self._finder.start()  # the host may be back at another address
            self._retry.start(_LOOK_AGAIN_MS if self._guest.gone else _RETRY_MS)

    def stop(self) -> None:
        self._retry.stop()
        if self._attempt is not None:
            self._attempt.hang_up()
            self._attempt = None
        if self._guest.gone and not self._guest.hopes:
            self._finder.stop()

    def _found(self) -> list[Address]:
        return [where for found in self._finder.tables if found.table == self._guest.table for where in found.addresses]

    def _look_again(self) -> None:
        # No need to wait out a dead address when the table has just answered from another.
        waiting = self._attempt is not None and not self._attempt.is_open
        if waiting and self.address not in (self._found() or [self.address]):
            self.stop()
            self._start_over()

    def _go_on(self) -> None:
        # An address that opens and then lets the guest down must not keep the others from their turn.
        if self._untried:
            self.try_next()
        else:
            self._start_over()

    def _start_over(self) -> None:
        self._untried = list(dict.fromkeys([*self._found(), *self._known]))
        self.try_next()

    def try_next(self) -> None:
        self.address = self._untried.pop(0)
        self._attempt = attempt(self.address, self)
        self._attempt.opened.connect(self._opened)
        self._attempt.heard.connect(self._receive)
        self._attempt.failed.connect(self._failed)

    def _opened(self) -> None:
        if self._attempt is not None:
            self.reached = Address(self._attempt.peer or self.address.host, self.address.port)
            self._guest.linked(self._attempt.link)

    def _receive(self, message: str) -> None:
        self._guest.receive(message)

    def _failed(self, why: Reason) -> None:
        opened = self._attempt is not None and self._attempt.is_open
        self.stop()
        if self._untried and not opened:
            self.try_next()
        else:
            self._guest.unlinked(why)
