"""A QWebSocket as the link between a host and a guest."""

from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QSslSocket, QTcpSocket
from PySide6.QtWebSockets import QWebSocket

from tabletop.lifetime import discard, later
from tabletop.log import quieten_qt
from tabletop.protocol import limits

# How long the other end has to read its farewell. One that writes to a closed socket loses what it had not yet read.
FAREWELL_SECONDS = 3.0
_MOST_UNSENT = limits.BYTES_UNSENT + 4 * limits.BYTES_TO_GUEST  # more than a host or a guest ever queues


@cache
def do_without_tls() -> None:
    """Before the first WebSocket, which would stall the program while it reads the system's root certificates."""
    quieten_qt()
    QSslSocket.setActiveBackend("cert-only")


def limit_buffers(socket: QWebSocket, most_bytes: int) -> None:
    # Both default to 2 GiB, and a frame is buffered before the message limit is looked at.
    socket.setMaxAllowedIncomingFrameSize(most_bytes)
    socket.setMaxAllowedIncomingMessageSize(most_bytes)
    if tcp := socket.findChild(QTcpSocket):
        _BacklogLimit(tcp)


class _BacklogLimit(QObject):
    """Qt answers every WebSocket ping by itself, and queues the answers without limit for a peer that never reads."""

    def __init__(self, tcp: QTcpSocket) -> None:
        super().__init__(tcp)
        self._tcp = tcp
        # Not queued: on Windows, a queued call waits for as long as bytes keep coming.
        tcp.readyRead.connect(self._check)

    def _check(self) -> None:
        if self._tcp.bytesToWrite() > _MOST_UNSENT:
            self._tcp.abort()


def disable_nagle(socket: QAbstractSocket) -> None:
    # Nagle's algorithm would hold the second of two messages for 40 ms.
    socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)


def plain_address(address: QHostAddress) -> str:
    """A dual-stack socket reports IPv4 peers as `::ffff:a.b.c.d`."""
    return address.toString().removeprefix("::ffff:")


class SocketLink:
    def __init__(self, socket: QWebSocket) -> None:
        self._socket: QWebSocket | None = socket

    def send(self, message: str) -> None:
        if self._socket is not None:
            self._socket.sendTextMessage(message)

    def flush(self) -> None:
        if self._socket is not None:
            self._socket.flush()

    def unsent(self) -> int:
        return self._socket.bytesToWrite() if self._socket is not None else 0

    def close(self) -> None:
        """Politely at first. Later, because Qt may report the disconnection before `close` returns."""
        socket, self._socket = self._socket, None
        if socket is not None:
            QTimer.singleShot(0, socket, lambda: socket.close() if socket.isValid() else socket.abort())
            later(round(FAREWELL_SECONDS * 1000), socket, lambda: discard(socket))
