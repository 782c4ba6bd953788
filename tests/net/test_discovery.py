import contextlib
import ipaddress
import json
import random
import socket

import pytest
from PySide6.QtCore import QObject
from PySide6.QtNetwork import QUdpSocket

from tabletop.net import discovery
from tabletop.net.adapters import LOOPBACK_BROADCAST, Adapter, worth_showing
from tabletop.net.discovery import Finder
from tabletop.protocol.address import Address
from tests.support.peers import LOOPBACK
from tests.support.programs import CODE, PATIENCE

pytestmark = pytest.mark.usefixtures("own_port")


@pytest.fixture
def finder(qapp):
    made = Finder()
    made.start()
    yield made
    made.stop()


def udp(party, ip=LOOPBACK):
    made = party.closing(socket.socket(type=socket.SOCK_DGRAM))
    made.settimeout(PATIENCE)
    try:
        made.bind((ip, 0))
    except OSError:
        pytest.skip("this system has only one loopback address")
    return made


def answer(number, **fields):
    usual = {"type": "yes-dark-lord!", "protocol": 1, "table": f"{number:032x}", "name": "Liar", "heads": 1, "port": 9}
    return json.dumps(usual | fields).encode()


def test_two_tables_on_one_computer_are_listed_once_each_and_a_closed_one_is_forgotten(party, monkeypatch, request):
    monkeypatch.setattr(discovery, "_ASK_MS", 50)
    first, second = party.host(name="First", bots=2).seated(), party.host(home="second", name="Second").seated()
    finder = request.getfixturevalue("finder")

    expected = [("First", 3, (first.address,)), ("Second", 1, (second.address,))]
    first.until(lambda: sorted((table.name, table.heads, table.addresses) for table in finder.tables) == expected)

    monkeypatch.setattr(discovery, "_FORGET_SECONDS", 0.5)
    first.hang_up()
    second.until(lambda: [table.name for table in finder.tables] == ["Second"])


def test_a_table_opens_and_can_be_joined_even_if_the_discovery_port_is_taken(party):
    owner = QObject()
    assert discovery.can_be_found(owner)
    party.closing(socket.socket(type=socket.SOCK_DGRAM)).bind((LOOPBACK, discovery.DISCOVERY_PORT))
    with contextlib.suppress(OSError):  # only Linux has this address
        party.closing(socket.socket(type=socket.SOCK_DGRAM)).bind((LOOPBACK_BROADCAST, discovery.DISCOVERY_PORT))

    assert not discovery.can_be_found(owner)
    assert party.join(party.host().address).seated().view.name == "Rigor"


def test_a_host_answers_nothing_but_the_question_and_never_tells_the_code(party):
    host = party.host().seated()
    pest, asker, beacon = udp(party), udp(party), (LOOPBACK, discovery.DISCOVERY_PORT)
    for junk in (b"", b"\xff" * 300, b"[" * 500, discovery.QUESTION.strip(), discovery.QUESTION * 30, answer(1)):
        pest.sendto(junk, beacon)
    asker.sendto(discovery.QUESTION, beacon)

    reply = json.loads(asker.recv(4096))

    assert reply.keys() == {"type", "protocol", "table", "name", "heads", "port"}
    assert reply["port"] == host.address.port
    assert CODE not in map(str, reply.values())
    pest.setblocking(False)
    with pytest.raises(BlockingIOError):
        pest.recv(4096)


def test_hostile_replies_are_ignored_or_made_harmless(party, finder, qtbot):
    pest, where = udp(party), (LOOPBACK, finder.findChild(QUdpSocket).localPort())
    for junk in (b"", b"[" * 500, b"\x00" * 9000, answer(1, port=0), answer(2, heads=-1), answer(3, table="../x")):
        pest.sendto(junk, where)
    pest.sendto(answer(4, name="\u202eA\nB" + "c" * 100, address="203.0.113.9"), where)

    qtbot.waitUntil(lambda: bool(finder.tables), timeout=PATIENCE * 1000)

    assert [(table.name, table.addresses) for table in finder.tables] == [("A B" + "c" * 21, (Address(LOOPBACK, 9),))]


def test_a_computer_that_invents_tables_does_not_crowd_out_a_real_one(party, finder, qtbot):
    pest, where = udp(party, "127.0.0.66"), (LOOPBACK, finder.findChild(QUdpSocket).localPort())
    for number in range(100):
        pest.sendto(answer(number), where)
    udp(party).sendto(answer(1000, name="Real"), where)

    qtbot.waitUntil(lambda: "Real" in [table.name for table in finder.tables], timeout=PATIENCE * 1000)

    assert len(finder.tables) < 64


def test_the_likeliest_adapter_comes_first():
    likeliest_first = [
        Adapter("Беспроводная сеть", ipaddress.IPv4Interface("10.1.2.3/16"), wifi=True),
        Adapter("Ethernet", ipaddress.IPv4Interface("192.168.0.5/24")),
        Adapter("Ethernet 2", ipaddress.IPv4Interface("169.254.3.4/16")),
        Adapter("VirtualBox Host-Only Network", ipaddress.IPv4Interface("192.168.56.1/24")),
        Adapter("Work", ipaddress.IPv4Interface("10.8.0.2/24"), tunnel=True),
        Adapter("lo", ipaddress.IPv4Interface("127.0.0.1/8")),
    ]
    shuffled = random.Random(1).sample(likeliest_first, len(likeliest_first))

    assert sorted(shuffled, key=lambda adapter: adapter.unlikeliness) == likeliest_first


@pytest.mark.parametrize(
    ("owned", "shown"),
    [
        ("en0=192.0.0.2/32", ""),
        ("en0=192.0.0.2/32 en0=2001:db8::5/64 en0=2001:db8::6/64", "2001:db8::5"),
        ("en0=fd00::5/64 en0=192.168.0.5/24 en1=169.254.3.4/16 Meta=198.18.0.1/16", "192.168.0.5"),
        ("en1=169.254.3.4/16 docker0=172.17.0.1/16 br-0123456789ab=172.18.0.1/16", "169.254.3.4"),
        ("vEthernet(WSL)=172.20.0.1/20 tailscale0=100.64.0.9/32 vEthernet(LAN)=10.0.0.5/24", "10.0.0.5 100.64.0.9"),
    ],
)
def test_only_addresses_that_a_guest_could_reach_are_shown(owned, shown):
    pairs = (pair.split("=") for pair in owned.split())
    found = [Adapter(name, ipaddress.ip_interface(address)) for name, address in pairs]

    assert worth_showing(sorted(found, key=lambda adapter: adapter.unlikeliness)) == shown.split()
