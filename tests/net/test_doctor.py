import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget
from shiboken6 import isValid

from tabletop.net import doctor
from tabletop.net.doctor import NetworkCheck
from tabletop.protocol import limits
from tabletop.protocol.discovery import DISCOVERY_PORT, USUAL_PORT
from tabletop.protocol.findings import Finding, Sign
from tabletop.widgets.doctor import show_doctor
from tabletop.wording.diagnosis import describe, firewall_notice, nobody_connects_steps
from tabletop.wording.language import use_language
from tests.support.peers import Listener
from tests.support.programs import CODE, PATIENCE
from tests.support.systems import needs_refusals


def test_the_command_tells_the_faults_of_a_network_apart(party, lan):
    hosting, offline = lan.computer(eth0="192.168.7.1/24"), lan.computer(docker0="172.17.0.1/24")
    guests = {number: lan.computer(eth0=f"192.168.7.{number}/24") for number in (2, 3, 4, 5)}
    hosting.firewall(
        "meta nfproto ipv6 drop",
        f"ip saddr 192.168.7.3 udp dport {DISCOVERY_PORT} drop",
        f"ip saddr 192.168.7.4 tcp dport {USUAL_PORT} drop",
        "ip saddr 192.168.7.5 drop",
    )
    host = party.run("host", "host", "--headless", "--code", CODE, computer=hosting)
    where = host.invitation[0][0]
    cases = [
        (guests[4], [], Sign.PORT_BLOCKED, where),
        (guests[5], [where], Sign.SILENCE, where),
        (guests[2], [], Sign.TABLE_WELL, where),
        (guests[2], ["192.168.7.1:50000"], Sign.WRONG_PORT, where),
        (guests[2], ["10.1.1.1:50000"], Sign.OTHER_NETWORK, "10.1.1.1:50000"),
        (guests[3], [where], Sign.DISCOVERY_BLOCKED, where),
        (guests[3], ["castle.invalid"], Sign.NO_SUCH_HOST, f"castle.invalid:{USUAL_PORT}"),
        (guests[3], [], Sign.NONE_FOUND, ""),
        (offline, [where], Sign.NO_NETWORK, ""),
    ]

    doctors = [party.run("guest", "doctor", *typed, computer=computer) for computer, typed, *_ in cases]

    for program, (_, _, sign, address) in zip(doctors, cases, strict=True):
        finding = Finding(sign, address, "Rigor Mortis")
        found = describe(finding)[0]
        assert (program.exit_code(), program.complaints) == ((0, []) if finding.good else (1, [found]))
        assert any(line.endswith(found) for line in program.lines)
    assert host.announced == []  # nobody took a seat


def table_of(protocol):
    def serve(peer):
        peer.accept_upgrade()
        peer.send("greeting", protocol=protocol, table="ab" * 16, name="<b>Old</b>", heads=1)
        peer.read()

    return serve


@pytest.mark.parametrize(
    ("serve", "sign"),
    [
        (table_of(limits.PROTOCOL - 1), Sign.HOST_TOO_OLD),
        (lambda peer: (peer.accept_upgrade(), peer.send("farewell", why="full"), peer.read()), Sign.TABLE_FULL),
        (lambda peer: peer.write(b"SSH-2.0\r\n\r\n"), Sign.NOT_A_TABLE),
        pytest.param(None, Sign.NO_TABLE_THERE, marks=needs_refusals),
    ],
)
def test_what_answers_at_an_address_is_named(party, own_port, qtbot, monkeypatch, serve, sign):
    monkeypatch.setattr(doctor, "_LISTEN_MS", 0)
    address, owner = party.closing(Listener(serve)).address if serve else party.closed_port(), QObject()

    with qtbot.waitSignal(NetworkCheck(address, owner).finished, timeout=PATIENCE * 1000) as finished:
        pass

    assert [finding.sign for finding in finished.args[0]] == [Sign.CONFINED, sign]


@pytest.mark.qt_log_ignore("does not support propagateSizeHints", extend=True)  # the offscreen platform's
@needs_refusals
def test_the_dialog_opens_at_once_reports_as_text_and_checks_a_typed_address(
    party, own_port, context, qtbot, monkeypatch
):
    monkeypatch.setattr(doctor, "_LISTEN_MS", 0)
    qtbot.addWidget(window := QWidget())
    old, closed = party.closing(Listener(table_of(0))), party.closed_port()
    dialog = show_doctor(window, context, old.address)

    def shows(text):
        labels = [label for label in dialog.findChildren(QLabel) if text in label.text()]
        return any(label.textFormat() == Qt.TextFormat.PlainText for label in labels)

    def check(typed):
        dialog.findChild(QLineEdit).setText(typed)
        qtbot.keyClick(dialog.findChild(QLineEdit), Qt.Key.Key_Return)

    assert shows("crawling along the cables")
    qtbot.waitUntil(lambda: shows(f"“<b>Old</b>” at {old.address} has an older version"), timeout=PATIENCE * 1000)
    check("1.2.3")
    assert shows("not an address")
    check(f" {closed} ")
    qtbot.waitUntil(lambda: shows("has no table open"), timeout=PATIENCE * 1000)
    check(str(old.address))
    dialog.accept()  # in the middle of a check
    qtbot.waitUntil(lambda: not isValid(dialog), timeout=PATIENCE * 1000)


def test_every_finding_and_every_system_has_its_own_words_in_both_languages():
    said = []
    for language in ("en", "ru"):
        use_language(language)
        said += [describe(Finding(sign, "1.2.3.4:5", "Rigor"))[0] for sign in Sign]
        assert all(describe(Finding(sign))[1] for sign in Sign if not Finding(sign).good)
        for system in ("win32", "darwin", "linux"):
            said += [firewall_notice(system), " ".join(nobody_connects_steps(system))]

    assert len(set(said)) == len(said)
