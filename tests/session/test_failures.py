"""Each way of not getting in has its own reason, and a failing store is told of."""

import sqlite3
import threading
import time

import pytest

from tabletop.client.notices import Parted, Trouble
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Kick, Lock, Say
from tabletop.session import endpoint
from tabletop.store.database import FILE_NAME, Database
from tabletop.text import words
from tabletop.wording.reasons import sentence
from tests.support.peers import Listener, frame
from tests.support.systems import needs_refusals

TABLE = "ab" * 16


def why_not(guest):
    parted = guest.hears(Parted)
    assert parted.for_good
    guest.hang_up()
    return parted.why


def greet(peer, protocol=limits.PROTOCOL):
    peer.accept_upgrade()
    peer.send("greeting", protocol=protocol, table=TABLE, name="Impostor", heads=1)


def test_wrong_codes_and_then_too_many(party):
    address = party.host().address
    reasons = [why_not(party.join(address, code="0000")) for _ in range(limits.WRONG_CODES + 1)]

    assert reasons == [Reason.WRONG_CODE] * limits.WRONG_CODES + [Reason.TOO_MANY_TRIES]


def test_locked(party):
    host = party.host().seated()
    assert host.ask(Lock(True)) is None

    assert why_not(party.join(host.address)) == Reason.LOCKED


def test_kicked_also_after_a_restart(party):
    host = party.host()
    guest = party.join(host.address).seated()
    assert host.ask(Kick(guest.view.you)) is None

    assert why_not(guest) == why_not(party.join(host.address)) == Reason.KICKED


def test_full(party):
    address = party.host().address
    for _ in range(limits.WATCHERS):
        party.peer(address.port).admitted(watch=True)

    assert why_not(party.join(address, watch=True)) == Reason.FULL


@needs_refusals
def test_refused(party):
    assert why_not(party.join(party.closed_port())) == Reason.CONNECTION_REFUSED


def test_no_answer(party, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.2)
    mute = party.closing(Listener(lambda peer: peer.read()))

    assert why_not(party.join(mute.address)) == Reason.NO_ANSWER


def test_a_host_too_old_is_sent_no_secret(party):
    heard = []
    old = party.closing(Listener(lambda peer: (greet(peer, limits.PROTOCOL - 1), heard.append(peer.rest()))))
    guest = party.join(old.address)

    assert why_not(guest) == Reason.HOST_TOO_OLD
    assert guest.until(lambda: heard) == [[]]


def test_a_typed_name_is_looked_up(party):
    assert party.join(Address("localhost", party.host().address.port)).seated().view.name == "Rigor"


def endless_head(peer):
    peer.write(b"HTTP/1.1 101 Switching Protocols\r\n")
    for _ in range(2000):
        peer.write(b"X-Padding: " + b"x" * 4000 + b"\r\n")
    peer.read()


HOSTILE_HOSTS = {
    "a web server": lambda peer: (peer.head(), peer.write(b"HTTP/1.1 200 OK\r\n\r\n<html>"), peer.read()),
    "hangs up": lambda peer: None,
    "an endless head": endless_head,
    "not JSON": lambda peer: (greet(peer), peer.write(frame(b"hello", masked=False)), peer.read()),
    "nested": lambda peer: (
        greet(peer),
        peer.write(frame(b'{"type":"pong","x":' + b"[" * 500_000, masked=False)),
        peer.read(),
    ),
    "a huge frame": lambda peer: (
        peer.accept_upgrade(),
        peer.write(frame(b"", masked=False, claims=2**30)),
        peer.read(),
    ),
    "a huge message": lambda peer: (
        peer.accept_upgrade(),
        peer.write(b"".join(frame(b" " * 2**18, kind=n == 0, last=False, masked=False) for n in range(5))),
        peer.read(),
    ),
}


@pytest.mark.parametrize("serve", HOSTILE_HOSTS.values(), ids=HOSTILE_HOSTS)
def test_what_is_no_table_is_dropped_at_once(party, serve):
    assert why_not(party.join(party.closing(Listener(serve)).address)) == Reason.NOT_A_TABLE


def test_a_host_that_pings_and_never_reads_is_dropped(party):
    def serve(peer):
        greet(peer)
        for _ in range(400):
            if not peer.write(frame(b"x" * 125, kind=9, masked=False) * 1000):
                dropped.append(True)
                return

    dropped = []
    guest = party.join(party.closing(Listener(serve)).address)

    assert why_not(guest) == Reason.LINK_LOST
    guest.until(lambda: dropped)


def test_a_host_s_unknown_messages_are_passed_over_and_its_text_made_harmless(party):
    def serve(peer):
        greet(peer)
        peer.expect("hello")
        peer.send("welcome", you="p2", since=0)
        peer.send("fireworks", colour="green")
        event = {"kind": "say", "by": "p1", "text": [{"text": "a\u202eb\x00\ud800"}], "sparkle": 3}
        peer.send("update", entries=[{"n": 1, "at": 0, "round": 0, "events": [event]}], view={"you": "p2"})
        peer.read()

    assert party.join(party.closing(Listener(serve)).address).seated().said == ["ab\ufffd"]


def test_a_damaged_database_is_set_aside_with_a_message_and_the_table_opens(party):
    (party.folder / "host/data").mkdir(parents=True)
    (party.folder / "host/data" / FILE_NAME).write_bytes(b"goblins ate it" * 100)

    trouble = party.host().seated().hears(Trouble)

    assert trouble.why == Reason.DATABASE_DAMAGED
    assert (party.folder / trouble.detail).read_bytes() == b"goblins ate it" * 100


def test_with_a_newer_database_one_can_join_but_not_host(party):
    with Database(party.folder / "future/data") as database, database.writing() as sql:
        sql.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = database.path.read_bytes()

    assert why_not(party.host(home="future")) == Reason.DATABASE_TOO_NEW
    guest = party.join(party.host().address, home="future").seated()

    assert guest.say("I can still talk") is None
    assert guest.troubles == [Reason.DATABASE_TOO_NEW]
    assert database.path.read_bytes() == before


def test_a_table_that_could_not_open_with_its_deck_is_not_left_to_resume(party):
    assert why_not(party.host(decks=("gone",))) == Reason.NO_SUCH_DECK
    assert why_not(party.host(resume=True)) == Reason.NOTHING_TO_RESUME


def test_a_garbled_entry_is_named_and_left_as_it_is_and_the_table_resumes(party):
    host = party.host().seated()
    assert host.say("Lost") is host.say("Kept") is None
    host.hang_up()
    with Database(party.folder / "host/data") as database, database.writing() as sql:
        sql.exec_driver_sql("UPDATE entries SET entry = '{' WHERE n = 3")

    host = party.host(resume=True).seated()
    assert (host.all(Trouble), host.said) == ([Trouble(Reason.ENTRY_DAMAGED, "Round 1")], ["Kept"])
    with Database(party.folder / "host/data") as database, database.reading() as sql:
        assert sql.exec_driver_sql("SELECT entry FROM entries WHERE n = 3").scalar() == "{"


def test_a_locked_database_is_waited_for_once_and_named(party):
    host = party.host()
    guest = party.join(host.address).seated()
    holder = party.closing(
        sqlite3.connect(host.home / "data" / FILE_NAME, isolation_level=None, check_same_thread=False)
    )

    holder.execute("BEGIN IMMEDIATE")
    began = time.monotonic()
    requests = [guest.send(Say(words("Lost"))) for _ in range(8)]
    assert [guest.answer_to(request) for request in requests] == [Reason.NOT_SAVED] * 8
    assert time.monotonic() - began < 3 * endpoint._BUSY_SECONDS
    holder.rollback()
    assert guest.say("Kept") is None

    holder.execute("BEGIN IMMEDIATE")  # after a success, a short lock is waited out again
    (release := threading.Timer(0.3, holder.rollback)).start()
    assert guest.say("Waited for") is None
    release.join()

    assert host.until(lambda: host.said[1:]) and host.said == ["Kept", "Waited for"]
    assert set(host.troubles) == {Reason.DATABASE_BUSY}
    assert guest.all(Parted) == []


@pytest.mark.parametrize(
    ("spoil", "mend", "why"),
    [
        ("cat /dev/zero > {disk}/filler; true", "rm {disk}/filler", Reason.DISK_FULL),
        ("mount -o remount,ro {disk}", "mount -o remount,rw {disk}", Reason.DATABASE_READ_ONLY),
    ],
    ids=["full", "read-only"],
)
def test_resuming_a_killed_table_on_a_bad_disk_blames_the_disk(party, lan, spoil, mend, why):
    computer, disk = lan.computer(eth0="192.168.7.2/24"), party.folder / "host" / "data"
    disk.mkdir(parents=True)
    computer.run("mount", "-t", "tmpfs", "-o", "size=4m", "disk", disk)
    killed = party.run("host", "host", "--headless", computer=computer)
    invitation = killed.invitation
    killed.kill()
    computer.run("sh", "-c", spoil.format(disk=disk))

    refused = party.run("host", "host", "--headless", "--resume", computer=computer)

    assert refused.exit_code() == 1
    (complaint,) = refused.complaints
    assert complaint.startswith(sentence(why))
    computer.run("sh", "-c", mend.format(disk=disk))
    assert party.run("host", "host", "--headless", "--resume", computer=computer).invitation == invitation


def test_a_table_that_is_open_on_a_full_disk_is_still_called_open(party, lan):
    computer, disk = lan.computer(eth0="192.168.7.2/24"), party.folder / "host" / "data"
    disk.mkdir(parents=True)
    computer.run("mount", "-t", "tmpfs", "-o", "size=4m", "disk", disk)
    assert party.run("host", "host", "--headless", computer=computer).invitation
    computer.run("sh", "-c", f"cat /dev/zero > {disk}/filler; true")

    second = party.run("host", "host", "--headless", "--resume", computer=computer)

    assert (second.exit_code(), second.complaints) == (1, [sentence(Reason.TABLE_IN_USE)])


def test_a_guest_that_cannot_save_plays_on_and_fills_the_gap_next_time(party):
    host = party.host()
    guest = party.join(host.address).seated()
    guest.table_thread.call(lambda table: table._database.sql.exec_driver_sql("PRAGMA query_only=ON"))

    assert [guest.say(text) for text in ("One", "Two")] == [None, None]
    assert guest.troubles == [Reason.STORY_NOT_SAVED]
    guest.hang_up(for_good=False)

    assert party.join(host.address).seated().said == ["One", "Two"]
