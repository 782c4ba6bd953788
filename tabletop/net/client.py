"""Connects a guest to its table, and again whenever the link is lost."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpSocket
from PySide6.QtWebSockets import QWebSocket

from tabletop.net import adapters
from tabletop.net.discovery import Finder
from tabletop.net.sockets import SocketLink, hurry, limit
from tabletop.party.guest import Guest
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Reason

_RETRY_MS = 1000

_Error = QAbstractSocket.SocketError
_REASONS = {
    _Error.ConnectionRefusedError: Reason.CONNECTION_REFUSED,
    _Error.HostNotFoundError: Reason.NO_SUCH_HOST,
    _Error.SocketTimeoutError: Reason.NO_ANSWER,
    _Error.SocketAccessError: Reason.NO_ANSWER,
    _Error.NetworkError: Reason.NO_NETWORK,
}


def may_reach(address: Address) -> bool:
    return not adapters.loopback_only() or address.host == "localhost" or QHostAddress(address.host).isLoopback()


class Client(QObject):
    def __init__(self, guest: Guest, addresses: Sequence[Address], parent: QObject) -> None:
        super().__init__(parent)
        self.address = addresses[0]  # the one being tried, or in use
        self._guest = guest
        self._known = list(addresses)
        self._untried = list(addresses)
        self._attempt: _Attempt | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._start_over)
        self._finder = Finder(self)
        self._finder.changed.connect(self._look_again)

    def start(self) -> None:
        self._try_next()

    def admitted(self) -> None:
        self._known, self._untried = [self.address], []
        self._finder.stop()

    def parted(self) -> None:
        """The guest has given up its link."""
        self.stop()
        if not self._guest.gone:
            self._finder.start()  # the host may be back at another address
            self._retry.start()

    def stop(self) -> None:
        self._retry.stop()
        if self._attempt is not None:
            self._attempt.abandon()
            self._attempt = None
        if self._guest.gone:
            self._finder.stop()

    def _found(self) -> list[Address]:
        return [where for found in self._finder.tables if found.table == self._guest.table for where in found.addresses]

    def _look_again(self) -> None:
        # No need to wait out a dead address when the table has just answered from another.
        if (
            self._attempt is not None
            and not self._attempt.opened
            and self.address not in (self._found() or [self.address])
        ):
            self.stop()
            self._start_over()

    def _start_over(self) -> None:
        self._untried = list(dict.fromkeys([*self._found(), *self._known]))
        self._try_next()

    def _try_next(self) -> None:
        self.address = self._untried.pop(0)
        self._attempt = _Attempt(self._guest, self.address, self)

    def failed(self, why: Reason, detail: str, opened: bool) -> None:
        self.stop()
        if self._untried and not opened:
            self._try_next()
        else:
            self._guest.unlinked(why, detail)


class _Attempt(QObject):
    def __init__(self, guest: Guest, address: Address, client: Client) -> None:
        socket = QWebSocket(parent=client)
        super().__init__(socket)
        self._socket = socket
        self.opened = False
        self._guest, self._client, self._link = guest, client, SocketLink(socket)
        self._why = Reason.NO_ANSWER
        self._over = self._heard = self._accepted = False
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._timed_out)
        if not may_reach(address):
            self._patience.start(0)
            return
        self._patience.start(round(limits.GREETING_SECONDS * 1000))
        limit(socket, limits.BYTES_TO_GUEST)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(self._opened)
        socket.textMessageReceived.connect(self._receive)
        socket.errorOccurred.connect(self._erred)
        socket.disconnected.connect(self._broke)
        socket.open(QUrl(f"ws://{address}/"))
        if tcp := socket.findChild(QTcpSocket):
            tcp.connected.connect(self._accepted_by_peer)

    def abandon(self) -> None:
        self._over = True
        self._patience.stop()
        self._link.close()

    def _accepted_by_peer(self) -> None:
        self._accepted = True
        if tcp := self._socket.findChild(QTcpSocket):
            hurry(tcp)

    def _opened(self) -> None:
        if not self._over:
            self.opened = True
            self._guest.linked(self._link)

    def _receive(self, message: str) -> None:
        if not self._over:
            self._heard = True
            self._patience.stop()
            self._guest.receive(message)

    def _timed_out(self) -> None:
        self._client.failed(Reason.NO_ANSWER, "", self.opened)

    def _erred(self, error: QAbstractSocket.SocketError) -> None:
        self._why = _REASONS.get(error, Reason.NO_ANSWER)
        self._broke()

    def _broke(self) -> None:
        # Later, so that a farewell already received is read first, and nothing calls back into a send.
        QTimer.singleShot(0, self, self._report)

    def _report(self) -> None:
        if self._over:
            return
        if self._heard:
            why = Reason.LINK_LOST
        elif self._accepted:
            why = Reason.NOT_A_TABLE
        else:
            why = self._why
        self._client.failed(why, "", self.opened)
