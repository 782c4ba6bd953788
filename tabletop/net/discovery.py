"""Finding tables on the LAN: a guest asks everyone, over IPv4 and IPv6, and each host answers it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkDatagram, QNetworkProxy, QUdpSocket

from tabletop.net import adapters
from tabletop.net.sockets import plain_address
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.discovery import DISCOVERY_PORT, QUESTION, Answer, Question, read_datagram

_ANY_IPV6 = "::"
_ASK_MS = 1000
_IPV6_LATER_MS = 250  # so that a table with both is known first by the address that people can read
_FORGET_SECONDS = 4.0
_MOST_TABLES = 64
_MOST_ADDRESSES = 8
_MOST_TABLES_OF_ONE_COMPUTER = 32
_ANSWERS_A_SECOND = 500
_ANSWERS_A_SECOND_TO_ONE = 200
_DATAGRAMS_AT_ONCE = 64  # then the other sockets get their turn


def _socket(parent: QObject) -> QUdpSocket:
    socket = QUdpSocket(parent)
    socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    return socket


def _received(socket: QUdpSocket) -> Iterator[tuple[QNetworkDatagram, Question | Answer | None]]:
    for _ in range(_DATAGRAMS_AT_ONCE):
        if not (socket.isValid() and socket.hasPendingDatagrams()):
            return
        datagram = socket.receiveDatagram(limits.BYTES_IN_A_DATAGRAM + 1)
        yield datagram, read_datagram(bytes(datagram.data().data()))


def _listening_sockets(parent: QObject, *besides: str) -> list[QUdpSocket]:
    # Shared, so that two hosts on one computer both hear a broadcast.
    shared = QAbstractSocket.BindFlag.ShareAddress | QAbstractSocket.BindFlag.ReuseAddressHint
    addresses = (adapters.LOOPBACK, adapters.LOOPBACK_BROADCAST) if adapters.loopback_only() else ("0.0.0.0", *besides)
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
        self._second = 0
        self._answered: Counter[str] = Counter()
        self._sockets = _listening_sockets(self, _ANY_IPV6)
        for socket in self._sockets:
            socket.readyRead.connect(self._read)

    def close(self) -> None:
        while self._sockets:
            self._sockets.pop().close()

    def _read(self) -> None:
        for socket in self._sockets:
            for datagram, message in _received(socket):
                if isinstance(message, Question) and self._may_answer(datagram.senderAddress().toString()):
                    answer = msgspec.json.encode(self._answer())
                    socket.writeDatagram(answer, datagram.senderAddress(), datagram.senderPort())

    def _may_answer(self, asker: str) -> bool:
        if (second := int(time.monotonic())) != self._second:
            self._second, self._answered = second, Counter()
        if self._answered[asker] >= _ANSWERS_A_SECOND_TO_ONE or self._answered.total() >= _ANSWERS_A_SECOND:
            return False
        self._answered[asker] += 1
        return True


@dataclass(frozen=True)
class FoundTable:
    table: str
    name: str
    heads: int
    protocol: int
    addresses: tuple[Address, ...]  # each has answered: IPv4 first, and then in the order that they did


class Finder(QObject):
    """Keeps a list of the tables that answer, each once however many adapters it is heard on."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tables: list[FoundTable] = []
        self._heard: dict[str, tuple[Answer, dict[Address, float]]] = {}
        self._socket, self._ipv6_socket = _socket(self), _socket(self)
        self._socket.readyRead.connect(self._read)
        self._ipv6_socket.readyRead.connect(self._read)
        self._ipv6_turn = QTimer(self, singleShot=True, interval=_IPV6_LATER_MS)
        self._ipv6_turn.timeout.connect(self._ask_over_ipv6)
        self._timer = QTimer(self, interval=_ASK_MS)
        self._timer.timeout.connect(self._ask)

    def start(self) -> None:
        if not self._timer.isActive():
            self._socket.bind(QHostAddress(adapters.LOOPBACK if adapters.loopback_only() else "0.0.0.0"), 0)
            self._timer.start()
            self._ask()

    def stop(self) -> None:
        self._timer.stop()
        self._ipv6_turn.stop()
        self._socket.close()
        self._ipv6_socket.close()
        self._heard.clear()
        self.tables = []

    def _ask(self) -> None:
        # Each adapter's own broadcast address: 255.255.255.255 fails where there is no default route.
        broadcasts = [adapter.broadcast for adapter in adapters.adapters() if adapter.broadcast]
        for ip in dict.fromkeys([*broadcasts, adapters.LOOPBACK]):
            self._socket.writeDatagram(QUESTION, QHostAddress(ip), DISCOVERY_PORT)
        self._ipv6_turn.start()
        self._publish()

    def _ask_over_ipv6(self) -> None:
        socket = self._ipv6_socket
        for group in adapters.ipv6_neighbourhoods():
            if socket.localPort() or socket.bind(QHostAddress(_ANY_IPV6), 0):
                socket.writeDatagram(QUESTION, group, DISCOVERY_PORT)

    def _read(self) -> None:
        for datagram, answer in (*_received(self._socket), *_received(self._ipv6_socket)):
            if not isinstance(answer, Answer):
                continue
            address = Address(plain_address(datagram.senderAddress()), answer.port)
            if answer.table in self._heard or self._has_room_for(address.host):
                addresses = self._heard.get(answer.table, (answer, {}))[1]
                if address in addresses or len(addresses) < _MOST_ADDRESSES:
                    addresses[address] = time.monotonic()
                self._heard[answer.table] = (answer, addresses)
        self._publish()

    def _has_room_for(self, ip: str) -> bool:
        """One computer that invents tables must not crowd out the real ones."""
        its_tables = sum(next(iter(addresses)).host == ip for _, addresses in self._heard.values())
        return len(self._heard) < _MOST_TABLES and its_tables < _MOST_TABLES_OF_ONE_COMPUTER

    def _publish(self) -> None:
        stale = time.monotonic() - _FORGET_SECONDS
        fresh = {
            table: (answer, {address: at for address, at in addresses.items() if at > stale})
            for table, (answer, addresses) in self._heard.items()
        }
        self._heard = {table: heard for table, heard in fresh.items() if heard[1]}
        tables = [
            FoundTable(a.table, a.name, a.heads, a.protocol, tuple(sorted(where, key=lambda one: ":" in one.host)))
            for a, where in self._heard.values()
        ]
        if tables != self.tables:
            self.tables = tables
            self.changed.emit()
