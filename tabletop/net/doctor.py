"""Finds out why hosting or joining fails, by trying discovery and the table's port apart."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer

from tabletop.lifetime import later
from tabletop.net import adapters
from tabletop.net.connection_attempt import attempt
from tabletop.net.discovery import Finder, FoundTable, can_be_found
from tabletop.protocol import limits, wire
from tabletop.protocol.address import Address
from tabletop.protocol.findings import Finding, Sign
from tabletop.protocol.reasons import Reason
from tabletop.protocol.replies import Farewell, Greeting

_LISTEN_MS = 2300  # three questions: Wi-Fi loses broadcasts readily
_MOST_TABLES_TRIED = 8


class NetworkCheck(QObject):
    """Begins at once, waits for nothing, and is over in eight seconds at most. It takes no seat."""

    finished = Signal(list)  # of `Finding`

    def __init__(self, address: Address | None, parent: QObject) -> None:
        super().__init__(parent)
        self._address = address
        self._adapters = adapters.adapters()
        self._findings = [self._connection(), *([] if address else [self._hosting()])]
        self._tables: list[FoundTable] | None = None
        self._probes = [[_Probe(address, self)]] if address else []
        self._finder = Finder(self)
        self._finder.start()
        later(_LISTEN_MS, self, self._listened)

    def _connection(self) -> Finding:
        if adapters.loopback_only():
            return Finding(Sign.CONFINED)
        if all(adapter.virtual for adapter in self._adapters):
            return Finding(Sign.NO_NETWORK)
        return Finding(Sign.CONNECTED, ", ".join(adapters.own_addresses()))

    def _hosting(self) -> Finding:
        server = QTcpServer(self)
        server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        listens = server.listen(adapters.listening_address())
        server.close()
        if not listens:
            return Finding(Sign.CANNOT_LISTEN)
        return Finding(Sign.CAN_HOST if can_be_found(self) else Sign.CANNOT_BE_FOUND)

    def _listened(self) -> None:
        self._tables = self._finder.tables
        self._finder.stop()
        if self._address is None:
            tried = self._tables[:_MOST_TABLES_TRIED]
            self._probes = [[_Probe(address, self) for address in table.addresses] for table in tried]
        self.finish_if_done()

    def finish_if_done(self) -> None:
        if self._tables is None or not all(probe.outcome for probes in self._probes for probe in probes):
            return
        tables, self._tables = self._tables, None
        conclusions = list(self._conclusions(tables))
        if any(finding.sign in (Sign.TABLE_WELL, Sign.DISCOVERY_BLOCKED) for finding in conclusions):
            # Friends may play over a VPN alone.
            self._findings = [finding for finding in self._findings if finding.sign is not Sign.NO_NETWORK]
        self.finished.emit([*self._findings, *conclusions])

    def _conclusions(self, tables: list[FoundTable]) -> Iterator[Finding]:
        # With no network, whatever else failed is no news.
        offline = self._findings[0].sign is Sign.NO_NETWORK
        if not self._probes and not offline:
            yield Finding(Sign.NONE_FOUND)
        for probes in self._probes:
            best = max(probes, key=lambda probe: isinstance(probe.outcome, Greeting))
            finding = self._judge(best, tables)
            if not (offline and finding.sign in (Sign.OTHER_NETWORK, Sign.NO_SUCH_HOST, Sign.SILENCE)):
                yield finding

    def _judge(self, probe: "_Probe", tables: list[FoundTable]) -> Finding:
        where, outcome = str(probe.address), probe.outcome
        if isinstance(outcome, Greeting):
            return Finding(self._judge_greeting(outcome, probe.ip, tables), where, outcome.name)
        if outcome == Reason.FULL:
            return Finding(Sign.TABLE_FULL, where)
        nearby = [(address, table) for table in tables for address in table.addresses if address.host == probe.ip]
        for address, table in nearby:
            if address.port == probe.address.port:
                sign = Sign.HOST_TOO_OLD if table.protocol < limits.PROTOCOL else Sign.PORT_BLOCKED
                return Finding(sign, where, table.name)
        if nearby:
            return Finding(Sign.WRONG_PORT, str(nearby[0][0]), nearby[0][1].name)
        signs: dict[object, Sign] = {
            Reason.CONNECTION_REFUSED: Sign.NO_TABLE_THERE,
            Reason.NOT_A_TABLE: Sign.NOT_A_TABLE,
            Reason.NO_SUCH_HOST: Sign.NO_SUCH_HOST,
        }
        return Finding(signs.get(outcome, Sign.OTHER_NETWORK if self._is_far(probe.ip) else Sign.SILENCE), where)

    def _judge_greeting(self, greeting: Greeting, ip: str, tables: list[FoundTable]) -> Sign:
        if greeting.protocol < limits.PROTOCOL:
            return Sign.HOST_TOO_OLD
        if all(table.table != greeting.table for table in tables):
            return Sign.DISCOVERY_BLOCKED
        if greeting.protocol > limits.PROTOCOL:
            return Sign.HOST_NEWER
        own = QHostAddress(ip).isLoopback() or any(str(adapter.address.ip) == ip for adapter in self._adapters)
        return Sign.OWN_TABLE if own else Sign.TABLE_WELL

    def _is_far(self, ip: str) -> bool:
        address = QHostAddress(ip)
        subnets = (QHostAddress.parseSubnet(str(adapter.address.network)) for adapter in self._adapters)
        is_ipv4 = address.protocol() == QHostAddress(adapters.LOOPBACK).protocol()
        return is_ipv4 and not any(address.isInSubnet(*subnet) for subnet in subnets)


class _Probe(QObject):
    """Hears a table's greeting, and hangs up."""

    def __init__(self, address: Address, check: NetworkCheck) -> None:
        super().__init__(check)
        self.address, self.ip = address, address.host
        self.outcome: Greeting | str = ""
        self._check = check
        self._attempt = attempt(address, self)
        self._attempt.heard.connect(self._hear)
        self._attempt.failed.connect(self._end)

    def _hear(self, data: str) -> None:
        try:
            message = wire.read_from_host(data)
        except wire.Malformed:
            message = None
        if isinstance(message, Farewell):
            self._end(message.why or Reason.NOT_A_TABLE)
        else:
            self._end(message if isinstance(message, Greeting) else Reason.NOT_A_TABLE)

    def _end(self, outcome: Greeting | str) -> None:
        self.outcome, self.ip = outcome, self._attempt.peer or self.ip
        self._attempt.hang_up()
        self._check.finish_if_done()
