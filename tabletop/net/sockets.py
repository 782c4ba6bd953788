"""A QWebSocket as the party's link."""

from PySide6.QtCore import QTimer
from PySide6.QtNetwork import QAbstractSocket, QHostAddress
from PySide6.QtWebSockets import QWebSocket

_FAREWELL_MS = 1000


def guard(socket: QWebSocket, most_bytes: int) -> None:
    # Both default to 2 GiB, and a frame is buffered before the message limit is looked at.
    socket.setMaxAllowedIncomingFrameSize(most_bytes)
    socket.setMaxAllowedIncomingMessageSize(most_bytes)


def hurry(socket: QAbstractSocket) -> None:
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

    def unsent(self) -> int:
        return self._socket.bytesToWrite() if self._socket is not None else 0

    def close(self) -> None:
        """Politely at first. Later, because Qt may report the disconnection before `close` returns."""
        socket, self._socket = self._socket, None
        if socket is not None:
            QTimer.singleShot(0, socket, socket.close)
            QTimer.singleShot(_FAREWELL_MS, socket, socket.deleteLater)
