"""Bad connections to a real host, while the others play on."""

import json
import re
import select
import socket
import sys
from pathlib import Path

import pytest
from PySide6.QtNetwork import QTcpSocket

from tabletop.client.notices import Parted
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Kick
from tests.support.peers import BINARY, LOOPBACK, PING, Peer, frame
from tests.support.programs import CODE

TOO_MUCH_DATA = 1009


@pytest.fixture
def table(party):
    """A host's port. Afterwards, a guest who sat there all along must have noticed nothing."""
    host = party.host()
    bystander = party.join(host.address).seated()
    yield host
    assert bystander.say("Still here") is None
    assert bystander.all(Parted) == []


@pytest.fixture
def connect(party, table):
    return lambda: party.peer(table.address.port)


def open_sockets(host):
    counted = []
    host.table_thread.call(lambda table: counted.append(len(table.server.findChildren(QTcpSocket))))
    while not counted:
        host.say("")  # answered after the visit
    return counted[0]


def test_a_stranger_learns_the_name_and_the_head_count_and_no_more(connect):
    stranger = connect()
    stranger.upgrade()
    greeting, farewell = stranger.hello(code="0000").rest()

    assert re.fullmatch("[0-9a-f]{32}", greeting.pop("table"))
    assert len(greeting.pop("challenge")) >= 22
    assert greeting == {"type": "greeting", "protocol": limits.PROTOCOL, "name": "Rigor", "heads": 2}
    assert farewell == {"type": "farewell", "why": Reason.WRONG_CODE}


@pytest.mark.parametrize("admitted", [False, True])
def test_malformed_messages_end_the_connection(connect, admitted):
    for junk in (
        frame(b"goblin"),
        frame(b""),
        frame(b'{"type":"say","text":5}'),
        frame(b'{"type":"ping","x":' + b"[" * 60_000),
        frame(b'{"type":"ping","\\ud800":' + b'{"a":' * 10_000),
        frame(b'{"type":"ping"}', kind=BINARY),
    ):
        pest = connect().admitted(watch=True) if admitted else connect().greeted()
        pest.write(junk)

        assert pest.rest()[-1] == {"type": "farewell", "why": Reason.MALFORMED}, junk[:40]


@pytest.mark.parametrize(
    "junk", [frame(b"\xff\xfe"), frame(b"x", kind=5), b"\xff" * 64], ids=["utf-8", "kind", "noise"]
)
def test_broken_frames_end_the_connection(connect, junk):
    pest = connect().admitted()
    pest.write(junk)
    pest.rest()

    assert pest.close_code in (1002, 1007, TOO_MUCH_DATA)


def test_a_message_may_be_as_large_as_the_limit_and_no_larger(connect):
    ping = b'{"type":"ping"}'
    pest = connect().admitted()
    pest.write(frame(ping.ljust(limits.BYTES_TO_HOST)))
    pest.expect("pong")

    pest.write(frame(ping.ljust(limits.BYTES_TO_HOST + 1)))

    assert {"type": "pong"} not in pest.rest()
    assert pest.close_code == TOO_MUCH_DATA


OVER_HALF = b" " * (limits.BYTES_TO_HOST // 2 + 1)


@pytest.mark.parametrize(
    "junk",
    [frame(b"", claims=2**30), frame(OVER_HALF, last=False) + frame(OVER_HALF, kind=0, last=False)],
    ids=["announced", "in pieces"],
)
def test_an_oversized_message_is_refused_before_it_is_whole(connect, junk):
    pest = connect().greeted()
    pest.write(junk)

    assert pest.rest() == []
    assert pest.close_code == TOO_MUCH_DATA


def test_a_flood_is_answered_up_to_the_limit_and_then_dropped(connect):
    pest = connect().admitted()
    pest.write(frame(b'{"type":"ping"}') * 2000)
    rest = pest.rest()

    assert rest.count({"type": "pong"}) == limits.MESSAGES - 1  # the hello was one
    assert rest[-1] == {"type": "farewell", "why": Reason.FLOODING}


def test_silent_connections_are_dropped(connect, monkeypatch):
    mute_websocket = connect().greeted()
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.2)
    mute, dawdler = connect(), connect()
    dawdler.write(b"GET / HTTP/1.1\r\nHost: ")

    assert mute.read() == dawdler.read() == b""
    assert mute_websocket.rest() == [{"type": "farewell", "why": Reason.NO_GREETING}]


def test_only_the_table_s_own_page_may_open_a_websocket(connect, table):
    assert connect().upgrade(Origin=f"http://{table.address}") == 101
    for origin in ("http://evil.example", "null", f"http://{LOOPBACK}:1", f"http://{table.address}.evil.example"):
        assert connect().upgrade(Origin=origin) == connect().request(Origin=origin) == 403


def test_bad_http_is_answered_with_its_status(connect):
    assert connect().request(method="POST") == 405
    assert connect().request("/no/such/page") == 404
    for junk, status in [
        (b"\x16\x03\x01 tls\r\n\r\n", 400),
        (b"GET http://[ HTTP/1.1\r\n\r\n", 400),
        (b"GET /%00%ff?\xff=%& HTTP/1.1\r\n\xff: \x00\r\n:\r\n\r\n", 400),
        (b"GET / HTTP/2.0\r\n\r\n", 400),
        (b"GET /%00%ff?%ff=%& HTTP/1.1\r\nX: \xff\r\n\r\n", 404),
        (b"GET / HTTP/1.1\r\n\r\n", 200),
        (b"GET / HTTP/1.0\r\n\r\n", 200),
        (b"GET /nothing HTTP/1.1\r\nX: ".ljust(limits.HTTP_HEADER_BYTES - 4, b"x") + b"\r\n\r\n", 404),
        (b"GET /nothing HTTP/1.1\r\nX: ".ljust(limits.HTTP_HEADER_BYTES, b"x"), 431),
    ]:
        pest = connect()
        pest.write(junk)
        assert pest.status() == status, junk[:40]


def test_failed_handshakes_and_departed_guests_leave_no_socket_behind(connect, table):
    before = open_sockets(table)
    for headers in ({"Sec_WebSocket_Key": ""}, {"Sec_WebSocket_Version": 99}, {"Connection": "close"}):
        assert connect().upgrade(**headers) != 101
    connect().admitted().close()
    connect().greeted().hello(code="0000").rest()  # and it never closes its own end

    table.until(lambda: open_sockets(table) == before)


def test_a_guest_that_never_reads_is_dropped_with_all_that_waited_for_it(connect, table):
    before = open_sockets(table)
    pest = connect().admitted()
    table.until(lambda: len(table.view.seats) == 3)
    choked = []
    while not any(choked):
        pest.write(frame(b"x" * 125, kind=PING) * 4000)
        table.table_thread.call(lambda it: choked.extend(s.bytesToWrite() for s in it.server.findChildren(QTcpSocket)))
        table.say("")

    assert table.ask(Kick("p3")) is None

    table.until(lambda: open_sockets(table) == before)


def test_the_silent_websocket_past_the_limit_is_told_that_the_table_is_full(connect, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 600)
    others = [connect().greeted() for _ in range(limits.SILENT_WEBSOCKETS)]
    extra = connect()
    extra.upgrade()

    assert extra.rest() == [{"type": "farewell", "why": Reason.FULL}]
    assert others[-1].hello().expect("welcome")


def test_the_http_connection_past_the_limit_displaces_the_oldest_idle_one(connect, table, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 600)
    idle = [connect() for _ in range(limits.HTTP_CONNECTIONS)]
    table.until(lambda: open_sockets(table) == limits.HTTP_CONNECTIONS + 1)
    assert select.select([idle[0].socket], [], [], 0)[0] == []

    assert connect().request("/nothing") == 404

    assert idle[0].read() == b""
    assert idle[1].request("/nothing") == 404


def test_the_address_with_the_most_idle_connections_makes_way(party, connect, table, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 600)
    monkeypatch.setattr(limits, "HTTP_CONNECTIONS", 8)
    try:
        phone = party.closing(Peer(socket.create_connection((LOOPBACK, table.address.port), 20, ("127.0.0.2", 0))))
    except OSError:
        pytest.skip("this system has only one loopback address")
    hoard = [connect() for _ in range(10)]

    assert [each.read() for each in hoard[:3]] == [b""] * 3
    assert phone.request("/nothing") == 404


def peak_mebibytes(program):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{program.process.pid}/status").read_text())[1]) / 1024


@pytest.mark.skipif(sys.platform != "linux", reason="reads the host's memory from /proc")
def test_those_who_never_read_cost_the_host_little_memory(party):
    host = party.run("host", "host", "--headless", "--port", 0, "--code", CODE, "--goblins", 12)
    bystander = party.join(Address(LOOPBACK, host.port)).seated()
    before = peak_mebibytes(host)
    party.peer(host.port).admitted(watch=True)  # and it reads no further
    pinger, pings = party.peer(host.port).admitted(watch=True), frame(b"x" * 125, kind=PING) * 8000

    assert not all(pinger.write(pings) for _ in range(200))
    runs = [{"text": "Ъ" * 4, "bold": bool(n % 2), "italic": True} for n in range(1000)]
    for _ in range(3):  # 12 MiB of story
        talker = party.peer(host.port).admitted(watch=True)
        for n in range(80):
            talker.write(frame(json.dumps({"type": "say", "id": str(n), "text": runs}, ensure_ascii=False).encode()))
            while str(n) not in talker.expect("update").get("done", ()):
                pass
        talker.close()

    assert bystander.say("Still here") is None
    assert len(bystander.said) == 241
    assert peak_mebibytes(host) - before < 25
    assert host.complaints == []


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limit")
def test_a_host_with_few_file_handles_goes_on_accepting(party):
    host = party.run("host", "host", "--headless", "--port", 0, "--code", CODE)
    port = host.port
    resource = pytest.importorskip("resource")
    resource.prlimit(host.process.pid, resource.RLIMIT_NOFILE, (64, 64))
    for _ in range(100):
        party.peer(port)

    assert party.join(Address(LOOPBACK, port)).seated().view.name == "Rigor Mortis"
