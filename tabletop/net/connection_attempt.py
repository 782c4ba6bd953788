"""One try at one address or name: a WebSocket, and the reason why it ended."""

from PySide6.QtCore import SLOT, QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QHostInfo, QNetworkProxy, QTcpSocket
from PySide6.QtWebSockets import QWebSocket

from tabletop.lifetime import discard
from tabletop.net import adapters
from tabletop.net.sockets import SocketLink, disable_nagle, do_without_tls, limit_buffers
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Reason

_Error = QAbstractSocket.SocketError
_REASONS = {
    _Error.ConnectionRefusedError: Reason.CONNECTION_REFUSED,
    _Error.HostNotFoundError: Reason.NO_SUCH_HOST,
    _Error.NetworkError: Reason.NO_NETWORK,
}
_MOST_TELLING_FIRST = (Reason.NOT_A_TABLE, Reason.CONNECTION_REFUSED, Reason.NO_ANSWER, Reason.NO_NETWORK)
_MOST_AT_ONCE = 8


def may_reach(address: Address) -> bool:
    return not adapters.loopback_only() or address.host == "localhost" or QHostAddress(address.host).isLoopback()


def attempt(address: Address, owner: QObject) -> "ConnectionAttempt | NameAttempt":
    is_name = QHostAddress(address.host).isNull() and may_reach(address)
    return NameAttempt(address, owner) if is_name else ConnectionAttempt(address, owner)


class ConnectionAttempt(QObject):
    """Signals nothing before the event loop's next pass, and nothing after `failed` or `hang_up`."""

    opened = Signal()
    heard = Signal(str)
    failed = Signal(object)  # a `Reason`

    def __init__(self, address: Address, owner: QObject) -> None:
        do_without_tls()
        socket = QWebSocket(parent=owner)
        super().__init__(socket)
        self.link = SocketLink(socket)
        self.is_open = False
        self.peer = ""  # the IP address, once something has answered there
        self._socket = socket
        self._why = Reason.NO_ANSWER
        self.is_over = self._heard = False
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
        self.is_over = True
        self._timeout.stop()
        self.link.close()

    def _accepted(self) -> None:
        self.peer = self._socket.peerAddress().toString()
        if tcp := self._socket.findChild(QTcpSocket):
            disable_nagle(tcp)

    def _opened(self) -> None:
        if not self.is_over:
            self.is_open = True
            self.opened.emit()

    def _receive(self, message: str) -> None:
        if not self.is_over:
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
        if not self.is_over:
            QTimer.singleShot(0, self, self._report)

    def _report(self) -> None:
        self._fail(Reason.LINK_LOST if self._heard else Reason.NOT_A_TABLE if self.peer else self._why)

    def _fail(self, why: Reason) -> None:
        if not self.is_over:
            self.hang_up()
            self.failed.emit(why)


class NameAttempt(QObject):
    """Tries all of a name's addresses together, and then stands for the first that opens.

    Qt would try them in turn, and give a dead one thirty seconds.
    """

    opened = Signal()
    heard = Signal(str)
    failed = Signal(object)  # a `Reason`

    link: SocketLink  # once it is open

    def __init__(self, address: Address, owner: QObject) -> None:
        super().__init__(owner)
        self.is_open = self._over = False
        self.peer = ""
        self._owner, self._port = owner, address.port
        self._running: list[ConnectionAttempt] = []
        self._reasons: list[Reason] = []
        self._timeout = QTimer(self, singleShot=True)
        self._timeout.timeout.connect(self._timed_out)
        self._timeout.start(round(limits.GREETING_SECONDS * 1000))
        QHostInfo.lookupHost(address.host, self, SLOT("_looked_up(QHostInfo)"))  # type: ignore[call-overload]

    def hang_up(self) -> None:
        if not self._over:
            self._over = True
            while self._running:
                self._running.pop().hang_up()
            discard(self)

    @Slot(QHostInfo)
    def _looked_up(self, found: QHostInfo) -> None:
        self._timeout.stop()
        if not found.addresses():
            self._fail(Reason.NO_SUCH_HOST)
        for ip in [] if self._over else found.addresses()[:_MOST_AT_ONCE]:
            # Not our children: a link outlives the attempt, to say its farewell.
            self._running.append(one := ConnectionAttempt(Address(ip.toString(), self._port), self._owner))
            one.opened.connect(self._one_opened)
            one.heard.connect(self.heard)
            one.failed.connect(self._one_failed)

    def _one_opened(self) -> None:
        winner = next(one for one in self._running if one.is_open)
        for one in self._running:
            if one is not winner:
                one.hang_up()
        self._running, self._reasons = [winner], []
        self.link, self.peer, self.is_open = winner.link, winner.peer, True
        self.opened.emit()

    def _one_failed(self, why: Reason) -> None:
        self._reasons.append(why)
        self.peer = self.peer or next((one.peer for one in self._running if one.is_over and one.peer), "")
        self._running = [one for one in self._running if not one.is_over]
        if not self._running:
            self._fail(next((reason for reason in _MOST_TELLING_FIRST if reason in self._reasons), why))

    def _timed_out(self) -> None:
        self._fail(Reason.NO_ANSWER)

    def _fail(self, why: Reason) -> None:
        if not self._over:
            self.hang_up()
            self.failed.emit(why)
