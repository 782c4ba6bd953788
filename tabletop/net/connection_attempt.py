"""One try at one address: a WebSocket, and the reason why it ended."""

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpSocket
from PySide6.QtWebSockets import QWebSocket

from tabletop.net import adapters
from tabletop.net.sockets import SocketLink, disable_nagle, limit_buffers
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Reason

_Error = QAbstractSocket.SocketError
_REASONS = {
    _Error.ConnectionRefusedError: Reason.CONNECTION_REFUSED,
    _Error.HostNotFoundError: Reason.NO_SUCH_HOST,
    _Error.NetworkError: Reason.NO_NETWORK,
}


def may_reach(address: Address) -> bool:
    return not adapters.loopback_only() or address.host == "localhost" or QHostAddress(address.host).isLoopback()


class ConnectionAttempt(QObject):
    """Signals nothing before the event loop's next pass, and nothing after `failed` or `hang_up`."""

    opened = Signal()
    heard = Signal(str)
    failed = Signal(object)  # a `Reason`

    def __init__(self, address: Address, owner: QObject) -> None:
        socket = QWebSocket(parent=owner)
        super().__init__(socket)
        self.link = SocketLink(socket)
        self.is_open = False
        self.peer = ""  # the IP address, once something has answered there
        self._socket = socket
        self._why = Reason.NO_ANSWER
        self._over = self._heard = False
        self._timeout = QTimer(self, singleShot=True)
        self._timeout.timeout.connect(self._timed_out)
        if not may_reach(address):
            self._why = Reason.NO_NETWORK
            self._report_later()
            return
        self._timeout.start(round(limits.GREETING_SECONDS * 1000))
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(self._opened)
        socket.textMessageReceived.connect(self._receive)
        socket.errorOccurred.connect(self._note_error)
        socket.disconnected.connect(self._report_later)
        url = QUrl("ws:/")
        url.setHost(address.host)
        url.setPort(address.port)
        socket.open(url)
        limit_buffers(socket, limits.BYTES_TO_GUEST)
        if tcp := socket.findChild(QTcpSocket):
            tcp.connected.connect(self._accepted)

    def hang_up(self) -> None:
        self._over = True
        self._timeout.stop()
        self.link.close()

    def _accepted(self) -> None:
        self.peer = self._socket.peerAddress().toString()
        if tcp := self._socket.findChild(QTcpSocket):
            disable_nagle(tcp)

    def _opened(self) -> None:
        if not self._over:
            self.is_open = True
            self.opened.emit()

    def _receive(self, message: str) -> None:
        if not self._over:
            self._heard = True
            self._timeout.stop()
            self.heard.emit(message)

    def _timed_out(self) -> None:
        self._fail(Reason.NO_ANSWER)

    def _note_error(self, error: QAbstractSocket.SocketError) -> None:
        self._why = _REASONS.get(error, Reason.NO_ANSWER)
        self._report_later()

    def _report_later(self) -> None:
        # Later, so that a farewell already received is read first, and nothing calls back into a send.
        if not self._over:
            QTimer.singleShot(0, self, self._report)

    def _report(self) -> None:
        self._fail(Reason.LINK_LOST if self._heard else Reason.NOT_A_TABLE if self.peer else self._why)

    def _fail(self, why: Reason) -> None:
        if not self._over:
            self.hang_up()
            self.failed.emit(why)
