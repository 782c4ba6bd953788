"""Finding tables on the LAN: a guest broadcasts a question, and each host answers it."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkDatagram, QNetworkProxy, QUdpSocket

from tabletop.net import adapters
from tabletop.net.sockets import plain_address
from tabletop.party.connection import RateLimit
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.discovery import DISCOVERY_PORT, QUESTION, Answer, Question, read_datagram

_ASK_MS = 1000
_FORGET_SECONDS = 4.0
_MOST_TABLES = 64
_MOST_ADDRESSES = 8
_ANSWERS_A_SECOND = 200


def _socket(parent: QObject) -> QUdpSocket:
    socket = QUdpSocket(parent)
    socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    return socket


def _received(socket: QUdpSocket) -> Iterator[tuple[QNetworkDatagram, Question | Answer | None]]:
    while socket.hasPendingDatagrams():
        datagram = socket.receiveDatagram(limits.BYTES_IN_A_DATAGRAM + 1)
        yield datagram, read_datagram(bytes(datagram.data().data()))


def _listening_sockets(parent: QObject) -> list[QUdpSocket]:
    # Shared, so that two hosts on one computer both hear a broadcast.
    shared = QAbstractSocket.BindFlag.ShareAddress | QAbstractSocket.BindFlag.ReuseAddressHint
    addresses = (adapters.LOOPBACK, adapters.LOOPBACK_BROADCAST) if adapters.loopback_only() else ("0.0.0.0",)
    return [s for address in addresses if (s := _socket(parent)).bind(QHostAddress(address), DISCOVERY_PORT, shared)]


def can_be_found(parent: QObject) -> bool:
    """Whether a table on this computer would hear the guests' question."""
    sockets = _listening_sockets(parent)
    for socket in sockets:
        socket.close()
    return bool(sockets)


class Beacon(QObject):
    def __init__(self, answer: Callable[[], Answer], parent: QObject) -> None:
        super().__init__(parent)
        self._answer = answer
        self._rate = RateLimit(_ANSWERS_A_SECOND, 1.0)
        self._sockets = _listening_sockets(self)
        for socket in self._sockets:
            socket.readyRead.connect(self._read)

    def close(self) -> None:
        while self._sockets:
            self._sockets.pop().close()

    def _read(self) -> None:
        for socket in self._sockets:
            for datagram, message in _received(socket):
                if isinstance(message, Question) and not self._rate.wait(now := time.monotonic()):
                    self._rate.count(now)
                    answer = msgspec.json.encode(self._answer())
                    socket.writeDatagram(answer, datagram.senderAddress(), datagram.senderPort())


@dataclass(frozen=True)
class FoundTable:
    table: str
    name: str
    heads: int
    protocol: int
    addresses: tuple[Address, ...]  # each has answered; the first to do so comes first


class Finder(QObject):
    """Keeps a list of the tables that answer, each once however many adapters it is heard on."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tables: list[FoundTable] = []
        self._heard: dict[str, tuple[Answer, dict[Address, float]]] = {}
        self._socket = _socket(self)
        self._socket.readyRead.connect(self._read)
        self._timer = QTimer(self, interval=_ASK_MS)
        self._timer.timeout.connect(self._ask)

    def start(self) -> None:
        if not self._timer.isActive():
            self._socket.bind(QHostAddress(adapters.LOOPBACK if adapters.loopback_only() else "0.0.0.0"), 0)
            self._timer.start()
            self._ask()

    def stop(self) -> None:
        self._timer.stop()
        self._socket.close()
        self._heard.clear()
        self.tables = []

    def ask_directly(self, ip: str) -> None:
        self._socket.writeDatagram(QUESTION, QHostAddress(ip), DISCOVERY_PORT)

    def _ask(self) -> None:
        # Each adapter's own broadcast address: 255.255.255.255 fails where there is no default route.
        broadcasts = [adapter.broadcast for adapter in adapters.adapters() if adapter.broadcast]
        for ip in dict.fromkeys([*broadcasts, adapters.LOOPBACK]):
            self.ask_directly(ip)
        self._publish()

    def _read(self) -> None:
        for datagram, answer in _received(self._socket):
            if isinstance(answer, Answer) and (answer.table in self._heard or len(self._heard) < _MOST_TABLES):
                addresses = self._heard.get(answer.table, (answer, {}))[1]
                address = Address(plain_address(datagram.senderAddress()), answer.port)
                if address in addresses or len(addresses) < _MOST_ADDRESSES:
                    addresses[address] = time.monotonic()
                self._heard[answer.table] = (answer, addresses)
        self._publish()

    def _publish(self) -> None:
        stale = time.monotonic() - _FORGET_SECONDS
        fresh = {
            table: (answer, {address: at for address, at in addresses.items() if at > stale})
            for table, (answer, addresses) in self._heard.items()
        }
        self._heard = {table: heard for table, heard in fresh.items() if heard[1]}
        tables = [FoundTable(a.table, a.name, a.heads, a.protocol, tuple(where)) for a, where in self._heard.values()]
        if tables != self.tables:
            self.tables = tables
            self.changed.emit()
