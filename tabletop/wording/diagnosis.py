"""What the doctor says, and the advice that a host gets about firewalls and networks."""

import sys

from tabletop.protocol.discovery import DISCOVERY_PORT
from tabletop.protocol.findings import Finding, Sign
from tabletop.wording.language import QT_TR_NOOP, tr

# What was found, and what to do about it.
_FINDINGS: dict[Sign, tuple[str, str]] = {
    Sign.CONNECTED: (QT_TR_NOOP("This computer is on a network, as {address}."), ""),
    Sign.CONFINED: (QT_TR_NOOP("TABLETOP_LOOPBACK is set, so only tables on this computer can be reached."), ""),
    Sign.CAN_HOST: (QT_TR_NOOP("This computer can open a table."), ""),
    Sign.TABLE_WELL: (QT_TR_NOOP("The table “{name}” at {address} answers. You can join it."), ""),
    Sign.OWN_TABLE: (
        QT_TR_NOOP("The table “{name}” is open on this computer, at {address}."),
        QT_TR_NOOP("A firewall only shows from outside. If guests cannot join, run this check on their computer."),
    ),
    Sign.HOST_NEWER: (
        QT_TR_NOOP("The table “{name}” at {address} has a newer version of the game."),
        QT_TR_NOOP("You can join it all the same. Update when you can."),
    ),
    Sign.NO_NETWORK: (
        QT_TR_NOOP("This computer is not on any network."),
        QT_TR_NOOP("Turn on Wi-Fi or plug in the cable, and connect to the same network as the others."),
    ),
    Sign.CANNOT_LISTEN: (
        QT_TR_NOOP("This computer will not let the game open a port."),
        QT_TR_NOOP("Allow the game in your antivirus or firewall, or let somebody else host."),
    ),
    Sign.CANNOT_BE_FOUND: (
        QT_TR_NOOP("Another program holds UDP port {discovery}, so a table here would not show in the guests' lists."),
        QT_TR_NOOP("You can still host: have the guests type the address from your screen."),
    ),
    Sign.NONE_FOUND: (
        QT_TR_NOOP("No table answers: either none is open, or this network blocks the search."),
        QT_TR_NOOP("If one is open, check again with the address from the host's screen."),
    ),
    Sign.DISCOVERY_BLOCKED: (
        QT_TR_NOOP("The table “{name}” answers at {address}, but the search for tables is blocked."),
        QT_TR_NOOP("It will not show in the list. Type that address and you can play."),
    ),
    Sign.PORT_BLOCKED: (
        QT_TR_NOOP("The table “{name}” is open at {address}, but its port is blocked."),
        QT_TR_NOOP(
            "The host should allow the game in their firewall and antivirus, and on Windows make the network Private."
        ),
    ),
    Sign.WRONG_PORT: (
        QT_TR_NOOP("The table “{name}” is on that computer, but on another port."),
        QT_TR_NOOP("Join at {address}."),
    ),
    Sign.HOST_TOO_OLD: (
        QT_TR_NOOP("The table “{name}” at {address} has an older version of the game."),
        QT_TR_NOOP("Ask the host to update, or open http://{address} in a browser and play there."),
    ),
    Sign.TABLE_FULL: (
        QT_TR_NOOP("The table at {address} answers, but has no room for another connection."),
        QT_TR_NOOP("Try again when somebody leaves."),
    ),
    Sign.NO_TABLE_THERE: (
        QT_TR_NOOP("The computer at {address} answers, but has no table open on that port."),
        QT_TR_NOOP("Ask the host to open the table, and compare the address with the one on their screen."),
    ),
    Sign.NOT_A_TABLE: (
        QT_TR_NOOP("Some other program answers at {address}."),
        QT_TR_NOOP("Compare the address with the one on the host's screen, the number after the colon too."),
    ),
    Sign.NO_SUCH_HOST: (
        QT_TR_NOOP("This network knows no computer called {address}."),
        QT_TR_NOOP("Type the numbers from the host's screen instead."),
    ),
    Sign.OTHER_NETWORK: (
        QT_TR_NOOP("Nothing answers at {address}, which is on a different network from this computer."),
        QT_TR_NOOP("Connect to the same Wi-Fi as the host, and turn off any VPN."),
    ),
    Sign.SILENCE: (
        QT_TR_NOOP("Nothing answers at {address}: neither the table's port nor the search."),
        QT_TR_NOOP(
            "If the address is right, the host's firewall blocks the game, or this Wi-Fi keeps devices apart. "
            "A phone's hotspot gets round the second."
        ),
    ),
}


def describe(finding: Finding) -> tuple[str, str]:
    """What was found, and what to do about it, which may be nothing."""
    found, advice = (
        tr(text).format(address=finding.address, name=finding.name, discovery=DISCOVERY_PORT) if text else ""
        for text in _FINDINGS[finding.sign]
    )
    return found, advice


def firewall_notice(platform: str = sys.platform) -> str:
    """To show before a table first opens its port."""
    if platform == "win32":
        return tr(
            "Windows may now ask whether to let the game through its firewall. Tick both Private and Public networks "
            "and choose Allow, or your friends cannot reach the table. The game never uses the internet."
        )
    if platform == "darwin":
        return tr(
            "macOS may now ask whether the game may accept incoming connections and find devices on the local "
            "network. Choose Allow, or your friends cannot reach the table. The game never uses the internet."
        )
    return tr(
        "If a firewall asks about the game, allow it, or your friends cannot reach the table. "
        "The game never uses the internet."
    )


def nobody_connects_steps(platform: str = sys.platform) -> list[str]:
    """For a host whose lobby stays empty, the likeliest cause first."""
    if platform == "win32":
        own = [
            tr(
                "Windows hides you on a Public network. Open Settings → Network & internet → Wi-Fi, choose your "
                "network and make it Private."
            ),
            tr(
                "If you turned down the firewall's question, search the Start menu for “Allow an app through Windows "
                "Firewall” and tick the game, or Python, in both columns."
            ),
        ]
    elif platform == "darwin":
        own = [
            tr(
                "In System Settings, allow the game under Network → Firewall → Options and under "
                "Privacy & Security → Local Network."
            )
        ]
    else:
        step = tr("If this computer has a firewall, open the table's TCP port and UDP port {discovery}.")
        own = [step.format(discovery=DISCOVERY_PORT)]
    return [
        tr("Check that everyone is on the same Wi-Fi, with VPNs off, and have them type the address from your screen."),
        tr("Turn mobile data off on the phones. When the Wi-Fi has no internet, a phone goes around it."),
        tr("Scan with the Camera app itself. If the page opens but never connects, try another browser."),
        tr("If the poster offers another address, show that one."),
        *own,
        tr("Guest, hotel and café Wi-Fi often keeps devices apart. Move everyone to the main network."),
        tr("If all else fails, turn on a phone's hotspot and all connect to it. The game uses no mobile data."),
    ]
