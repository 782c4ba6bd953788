"""The host's one TCP port. WebSocket upgrades go to the host, and other requests to the site."""

import sys
from collections import Counter
from http import HTTPStatus

from PySide6.QtCore import QObject, QTimer
from PySide6.QtNetwork import QNetworkProxy, QTcpServer, QTcpSocket
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer

from tabletop.host.host import Host
from tabletop.lifetime import discard, later
from tabletop.net import adapters, http
from tabletop.net.shown_addresses import ShownAddresses
from tabletop.net.sockets import SocketLink, disable_nagle, do_without_tls, limit_buffers, plain_address
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Failure, Reason

_NEIGHBOURING_PORTS = 10
_ADDRESS_CHECK_MS = 5000
_ACCEPT_AGAIN_MS = 100
_BYTES_AT_ONCE = 256 * 1024  # Qt copies what it is given, and forty phones may want the same large story


def _most_connections() -> int:
    """Fewer where file handles are scarce, as on macOS. Qt does not always report running out of them."""
    if sys.platform == "win32":
        return limits.HTTP_CONNECTIONS
    import resource

    handles = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return limits.HTTP_CONNECTIONS if handles < 0 else min(limits.HTTP_CONNECTIONS, handles // 3)


class Server(QObject):
    def __init__(self, host: Host, site: http.Site, parent: QObject) -> None:
        super().__init__(parent)
        self._host, self.site = host, site
        self.connections: dict[_Connection, None] = {}
        self._tcp = QTcpServer(self)
        self._tcp.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._tcp.setListenBacklogSize(limits.HTTP_CONNECTIONS)
        self._tcp.newConnection.connect(self._accept)
        self._tcp.acceptError.connect(self._accept_later)
        do_without_tls()
        self.websockets = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode, self)
        self.websockets.setMaxPendingConnections(limits.HTTP_CONNECTIONS)
        self.websockets.newConnection.connect(self._accept_websockets)
        self._shown = ShownAddresses()
        self._address_check = QTimer(self, interval=_ADDRESS_CHECK_MS)
        self._address_check.timeout.connect(self._check_addresses)

    @property
    def port(self) -> int:
        return self._tcp.serverPort()

    def listen(self, port: int) -> None:
        """On this port if it is free, else on one nearby, else on any. Raises `Failure`."""
        where = adapters.listening_address()
        nearby = range(port, min(port + _NEIGHBOURING_PORTS, 65536)) if port else ()
        if not any(self._tcp.listen(where, candidate) for candidate in (*nearby, 0)):
            raise Failure(Reason.CANNOT_LISTEN, self._tcp.errorString())
        self._check_addresses()
        self._address_check.start()

    def close(self) -> None:
        self._tcp.close()
        self._address_check.stop()

    def is_idle(self) -> bool:
        """Whether every guest has been sent all that it was owed."""
        return not any(socket.isValid() for socket in self.findChildren(QWebSocket))

    def is_answering(self) -> bool:
        """Whether some HTTP request has yet to get all of its answer."""
        return any(connection.asked for connection in self.connections)

    def show_next_address(self) -> None:
        self._shown.flip()
        self._check_addresses()

    def _check_addresses(self) -> None:
        self._host.set_addresses([str(Address(ip, self.port)) for ip in self._shown.in_order()])

    def _accept(self) -> None:
        while self._tcp.hasPendingConnections():
            if self.connections and len(self.connections) >= _most_connections():
                self._make_way()
            _Connection(self._tcp.nextPendingConnection(), self)

    def _make_way(self) -> None:
        """The address with the most idle connections loses its oldest, so that it cannot shut the others out."""
        spare = [connection for connection in self.connections if not connection.asked] or list(self.connections)
        held = Counter(connection.peer for connection in spare)
        max(spare, key=lambda connection: held[connection.peer]).end()

    def _accept_later(self) -> None:
        # After an error Qt stops accepting until it is told to go on.
        later(_ACCEPT_AGAIN_MS, self, self._accept_again)

    def _accept_again(self) -> None:
        if self._tcp.isListening():
            self._tcp.resumeAccepting()

    def _accept_websockets(self) -> None:
        while self.websockets.hasPendingConnections():
            socket = self.websockets.nextPendingConnection()
            socket.setParent(self)
            for connection in list(self.connections):
                connection.hand_over_to(socket)
            if self._shown.note_arrival(plain_address(socket.localAddress()), plain_address(socket.peerAddress())):
                self._check_addresses()
            _GuestSocket(socket, self._host)


class _Connection(QObject):
    """A TCP connection, until it has been answered or has become a WebSocket."""

    def __init__(self, socket: QTcpSocket, server: Server) -> None:
        super().__init__(server)
        self._socket, self._site, self._websockets = socket, server.site, server.websockets
        self._connections = server.connections
        self._connections[self] = None
        self.peer = plain_address(socket.peerAddress())
        self.asked = self._head_only = False
        self._unsent = memoryview(b"")
        disable_nagle(socket)
        socket.setParent(self)
        socket.setReadBufferSize(limits.HTTP_HEADER_BYTES)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self.end)
        self._timeout = QTimer(self, singleShot=True)
        self._timeout.timeout.connect(self.end)
        self._timeout.start(round(limits.GREETING_SECONDS * 1000))

    def end(self) -> None:
        if self._release():
            self._socket.abort()

    def _release(self) -> bool:
        if self not in self._connections:
            return False
        del self._connections[self]
        discard(self)
        return True

    def _read(self) -> None:
        # Only a peek, because Qt reads a WebSocket's handshake for itself.
        request = http.read_request(bytes(self._socket.peek(limits.HTTP_HEADER_BYTES).data()))
        if request is None:
            return
        self._socket.readyRead.disconnect(self._read)
        self.asked = True
        self._wait_for_progress()
        if isinstance(request, HTTPStatus):
            self._answer(http.Response(request))
        elif request.is_foreign:
            self._answer(http.Response(HTTPStatus.FORBIDDEN))
        elif request.method not in ("GET", "HEAD"):
            self._answer(http.Response(HTTPStatus.METHOD_NOT_ALLOWED, headers={"Allow": "GET, HEAD"}))
        elif request.wants_websocket:
            self._upgrade()
        else:
            self._head_only = request.method == "HEAD"
            self._site(request, self._answer)

    def _upgrade(self) -> None:
        self._socket.setReadBufferSize(2 * limits.BYTES_TO_HOST)
        self._websockets.handleConnection(self._socket)

    def hand_over_to(self, websocket: QWebSocket) -> None:
        """If it was made from this connection.

        Qt does not tie the two together, so the connection of a peer that never reads would outlive its WebSocket.
        """
        socket = self._socket
        if socket.peerPort() == websocket.peerPort() and socket.peerAddress() == websocket.peerAddress():
            socket.disconnected.disconnect(self.end)
            socket.setParent(websocket)
            self._release()

    def _answer(self, response: http.Response) -> None:
        if self in self._connections:
            self._unsent = memoryview(b"" if self._head_only else response.body)
            self._socket.bytesWritten.connect(self._write_on)
            self._socket.write(response.head())
            self._write_on()

    def _write_on(self) -> None:
        self._wait_for_progress()
        if self._unsent and self._socket.bytesToWrite() < _BYTES_AT_ONCE:
            piece, self._unsent = self._unsent[:_BYTES_AT_ONCE], self._unsent[_BYTES_AT_ONCE:]
            self._socket.write(bytes(piece))
        if not self._unsent and self._socket.state() == QTcpSocket.SocketState.ConnectedState:
            self._socket.disconnectFromHost()

    def _wait_for_progress(self) -> None:
        self._timeout.start(round(limits.SILENCE_SECONDS * 1000))


class _GuestSocket(QObject):
    def __init__(self, socket: QWebSocket, host: Host) -> None:
        super().__init__(socket)
        limit_buffers(socket, limits.BYTES_TO_HOST)
        self._host, self._link = host, SocketLink(socket)
        socket.textMessageReceived.connect(self._receive)
        socket.binaryMessageReceived.connect(self._receive_binary)
        socket.bytesWritten.connect(self._drained)
        socket.disconnected.connect(self._disconnected)
        self._connection = host.connect(self._link, plain_address(socket.peerAddress()))

    def _receive(self, message: str) -> None:
        self._host.receive(self._connection, message)

    def _receive_binary(self) -> None:
        self._receive("")

    def _drained(self) -> None:
        self._host.drained(self._connection)

    def _disconnected(self) -> None:
        self._link.close()
        # Later, because a failed write reports it while the host is in the middle of announcing.
        QTimer.singleShot(0, self, self._forget)

    def _forget(self) -> None:
        self._host.disconnect(self._connection)
