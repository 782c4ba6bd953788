"""This computer's addresses, and which of them guests are likeliest to reach."""

import ipaddress
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkAddressEntry, QNetworkInterface

LOOPBACK = "127.0.0.1"
LOOPBACK_BROADCAST = "127.255.255.255"

_MOST_SHOWN = 8
_VIRTUAL = re.compile(
    r"^(tun|tap|wg|utun|ppp|zt|br-|veth|virbr|vmnet|vboxnet|docker|lxc|lxd)"
    r"|vpn|tailscale|zerotier|hamachi|radmin|wireguard|vethernet|virtualbox|vmware|hyper-v|wsl",
    re.IGNORECASE,
)
_INDOORS = re.compile(
    r"^(virbr|vmnet|vboxnet|docker|podman|lxc|lxd|br-[0-9a-f]{12}$)|host-only|vmware network|default switch|\(wsl",
    re.IGNORECASE,
)
# What a computer gives itself to reach IPv4 from an IPv6-only network (RFC 7335), or to feed a proxy (RFC 2544).
_MADE_UP = (ipaddress.IPv4Network("192.0.0.0/24"), ipaddress.IPv4Network("198.18.0.0/15"))
_Flag = QNetworkInterface.InterfaceFlag


def loopback_only() -> bool:
    return os.environ.get("TABLETOP_LOOPBACK", "") not in ("", "0")


@dataclass(frozen=True)
class Adapter:
    name: str
    address: ipaddress.IPv4Interface | ipaddress.IPv6Interface
    wifi: bool = False
    tunnel: bool = False

    @property
    def broadcast(self) -> str | None:
        """Worked out from the mask, because an adapter set up by hand often names none."""
        network = self.address.network
        has_one = network.version == 4 and network.prefixlen <= 30 and not self.tunnel
        return str(network.broadcast_address) if has_one else None

    @property
    def virtual(self) -> bool:
        """A VPN's, a virtual machine's or loopback: it is up even with the Wi-Fi off."""
        return self.tunnel or not self.reachable or bool(_VIRTUAL.search(self.name))

    @property
    def reachable(self) -> bool:
        """From some other device, that is: not only from this computer and its virtual machines."""
        ip = self.address.ip
        return not (ip.is_loopback or _INDOORS.search(self.name) or any(ip in network for network in _MADE_UP))

    @property
    def unlikeliness(self) -> tuple[bool, ...]:
        """The default route is no guide: it may be a VPN, and a party's network may have none."""
        ip = self.address.ip
        unusual = (ip.version == 6, not ip.is_private, not self.wifi, ip.packed[0] != 192)
        return (ip.is_loopback, self.virtual, ip.is_link_local, *unusual)


_OWN = Adapter("lo", ipaddress.IPv4Interface(f"{LOOPBACK}/8"))


def _interfaces() -> Iterator[QNetworkInterface]:
    for interface in [] if loopback_only() else QNetworkInterface.allInterfaces():
        flags = interface.flags()
        if flags & _Flag.IsUp and flags & _Flag.IsRunning and not flags & _Flag.IsLoopBack:
            yield interface


def _is_ipv6(entry: QNetworkAddressEntry) -> bool:
    return entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv6Protocol


def adapters() -> list[Adapter]:
    """The likeliest first. Loopback is always there, and last. Link-local IPv6, which no browser opens, is left out."""
    found = [_OWN]
    for interface in _interfaces():
        # Qt calls a privacy address ineligible. It changes every few hours, so a lasting one goes before it.
        passing = QNetworkAddressEntry.DnsEligibilityStatus.DnsIneligible
        entries = sorted(interface.addressEntries(), key=lambda entry: entry.dnsEligibility() == passing)
        found += [
            Adapter(
                interface.humanReadableName(),
                ipaddress.ip_interface(f"{entry.ip().toString().partition('%')[0]}/{max(entry.prefixLength(), 1)}"),
                wifi=interface.type() == QNetworkInterface.InterfaceType.Wifi,
                tunnel=bool(interface.flags() & _Flag.IsPointToPoint),
            )
            for entry in entries
            if not (_is_ipv6(entry) and entry.ip().isLinkLocal())
        ]
    return sorted(found, key=lambda adapter: adapter.unlikeliness)


def ipv6_neighbourhoods() -> list[QHostAddress]:
    """IPv6 has no broadcast. Each adapter's all-nodes group stands in for it."""
    return [
        QHostAddress(f"ff02::1%{interface.index()}")
        for interface in _interfaces()
        if interface.flags() & _Flag.CanMulticast and not interface.flags() & _Flag.IsPointToPoint
        if any(map(_is_ipv6, interface.addressEntries()))
    ]


def worth_showing(likeliest_first: list[Adapter]) -> list[str]:
    """IPv6 is hard to type, so an adapter shows one such address, and only for want of IPv4."""
    shown: list[Adapter] = []
    for adapter in likeliest_first:
        ip = adapter.address.ip
        second_best = ip.version == 6 and any(other.name == adapter.name for other in shown)
        # An adapter that was given no address picks a link-local one. It serves a cable between two laptops.
        if adapter.reachable and not second_best and not (ip.is_link_local and shown):
            shown.append(adapter)
    return [str(adapter.address.ip) for adapter in shown[:_MOST_SHOWN]]


def own_addresses() -> list[str]:
    """To show to guests. Loopback only when there is nothing else."""
    return worth_showing(adapters()) or [LOOPBACK]


def listening_address() -> QHostAddress:
    return QHostAddress(LOOPBACK) if loopback_only() else QHostAddress(QHostAddress.SpecialAddress.Any)
