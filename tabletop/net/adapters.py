"""This computer's addresses, and which of them guests are likeliest to reach."""

import ipaddress
import os
import re
from dataclasses import dataclass

from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface

LOOPBACK = "127.0.0.1"
LOOPBACK_BROADCAST = "127.255.255.255"

_MOST_SHOWN = 8
_VIRTUAL = re.compile(
    r"^(tun|tap|wg|utun|ppp|zt|br-|veth|virbr|vmnet|vboxnet|docker|lxc|lxd)"
    r"|vpn|tailscale|zerotier|hamachi|radmin|wireguard|vethernet|virtualbox|vmware|hyper-v|wsl",
    re.IGNORECASE,
)


def loopback_only() -> bool:
    return os.environ.get("TABLETOP_LOOPBACK", "") not in ("", "0")


@dataclass(frozen=True)
class Adapter:
    name: str
    address: ipaddress.IPv4Interface
    wifi: bool = False
    tunnel: bool = False

    @property
    def broadcast(self) -> str | None:
        """Worked out from the mask, because an adapter set up by hand often names none."""
        network = self.address.network
        return None if self.tunnel or network.prefixlen > 30 else str(network.broadcast_address)

    @property
    def virtual(self) -> bool:
        """A VPN's, a virtual machine's or loopback: it is up even with the Wi-Fi off."""
        return self.tunnel or self.address.ip.is_loopback or bool(_VIRTUAL.search(self.name))

    @property
    def unlikeliness(self) -> tuple[bool, ...]:
        """The default route is no guide: it may be a VPN, and a party's network may have none."""
        ip = self.address.ip
        return (ip.is_loopback, self.virtual, ip.is_link_local, not ip.is_private, not self.wifi, ip.packed[0] != 192)


_OWN = Adapter("lo", ipaddress.IPv4Interface(f"{LOOPBACK}/8"))


def adapters() -> list[Adapter]:
    """The likeliest first. Loopback is always there, and last."""
    found = [_OWN]
    flag = QNetworkInterface.InterfaceFlag
    for interface in [] if loopback_only() else QNetworkInterface.allInterfaces():
        flags = interface.flags()
        if flags & flag.IsLoopBack or not (flags & flag.IsUp and flags & flag.IsRunning):
            continue
        found += [
            Adapter(
                interface.humanReadableName(),
                ipaddress.IPv4Interface(f"{entry.ip().toString()}/{max(entry.prefixLength(), 1)}"),
                wifi=interface.type() == QNetworkInterface.InterfaceType.Wifi,
                tunnel=bool(flags & flag.IsPointToPoint),
            )
            for entry in interface.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        ]
    return sorted(found, key=lambda adapter: adapter.unlikeliness)


def own_addresses() -> list[str]:
    """To show to guests. Loopback only when there is nothing else."""
    return [str(adapter.address.ip) for adapter in adapters()[:-1]][:_MOST_SHOWN] or [LOOPBACK]


def listening_address() -> QHostAddress:
    return QHostAddress(LOOPBACK) if loopback_only() else QHostAddress(QHostAddress.SpecialAddress.Any)
