import logging
import socket
import threading

import pytest
from PySide6.QtNetwork import QSslConfiguration, QTcpServer
from PySide6.QtWebSockets import QWebSocket
from shiboken6 import delete

from tabletop.client.notices import Parted, Placed
from tabletop.net import sockets
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Say
from tabletop.session.launch_options import HostOptions, JoinOptions
from tabletop.store.database import FILE_NAME, Database
from tabletop.store.places import Role, SavedJournal
from tabletop.text import words
from tests.support.programs import PATIENCE, saved


def test_the_table_has_its_own_thread_and_plays_on_while_the_window_is_stuck(party):
    host = party.host()
    port, threads = host.address.port, []
    host.table_thread.call(lambda table: threads.append(threading.current_thread()))

    party.peer(port).admitted(name="Snik")  # blocks this thread, as a dialog might

    assert host.until(lambda: threads) != [threading.current_thread()]
    host.until(lambda: len(host.view.seats) == 2)


def test_hanging_up_tells_the_guests_and_frees_the_port_and_the_table(party):
    host = party.host()
    address = host.address
    guest = party.join(address).seated()

    host.hang_up()

    assert guest.hears(Parted) == Parted(Reason.CLOSED, True)
    socket.create_server((address.host, address.port)).close()
    assert not list(host.home.glob("data/*.lock"))


def test_a_slow_guest_who_is_still_talking_as_the_table_closes_hears_the_farewell(party, qtbot, monkeypatch):
    monkeypatch.setattr(sockets, "FAREWELL_SECONDS", PATIENCE)
    host = party.host()
    guest = party.join(host.address).seated()
    dawdling, go_on = threading.Event(), threading.Event()

    def dawdle_and_talk(table):
        dawdling.set()
        go_on.wait(PATIENCE)
        for _ in range(3):
            table.guest.ask(Say(words("And another thing")))
            table.client.findChild(QWebSocket).flush()

    guest.table_thread.call(dawdle_and_talk)
    assert dawdling.wait(PATIENCE)
    with qtbot.assertNotEmitted(host.table_thread.ended, wait=300):
        host.table_thread.stop()
    go_on.set()

    assert guest.hears(Parted) == Parted(Reason.CLOSED, True)
    host.until(lambda: host.ended)


@pytest.mark.parametrize("role", ["host", "guest"])
def test_a_line_hung_up_at_once_says_nothing_and_ends(party, role):
    player = party.host(bots=2) if role == "host" else party.join(party.closed_port())
    player.table_thread.stop()
    player.table_thread.stop()
    player.table_thread.wait()

    player.until(lambda: player.ended)
    assert player.notices == []


@pytest.mark.parametrize("with_its_parent", [False, True])
def test_a_line_deleted_without_hanging_up_closes_the_table_first(party, with_its_parent):
    host = party.host()
    guest = party.join(host.address).seated()

    delete(host if with_its_parent else host.table_thread)
    host.ended = True

    assert guest.hears(Parted).why == Reason.CLOSED


def test_a_guest_who_hangs_up_for_good_leaves_and_one_who_does_not_is_only_away(party):
    host = party.host()
    leaver, napper = (party.join(host.address, home=name, name=name).seated() for name in ("Leaver", "Napper"))

    leaver.hang_up()
    napper.hang_up(for_good=False)

    host.until(lambda: [(seat.player.name, seat.away) for seat in host.view.goblins] == [("Napper", True)])
    assert [saved(guest.home, Role.GUEST)[0].closed for guest in (leaver, napper)] == [True, False]


def test_an_unexpected_error_at_the_start_is_logged_and_told(party, monkeypatch):
    records = []
    monkeypatch.setattr(logging.getLogger("tabletop.session.table_thread"), "handle", records.append)

    guest = party.launch(JoinOptions(name="Snik", addresses=()), "guest")

    assert guest.hears(Parted).why == Reason.UNEXPECTED
    assert records[0].exc_info[0] is IndexError


def test_practice_starts_a_round_and_opens_no_port(party):
    player = party.launch(HostOptions(name="Snik", practice=True, as_goblin=True, bots=3), "solo")
    servers = []
    player.table_thread.call(lambda table: servers.append(table.findChildren(QTcpServer)))

    assert player.until(lambda: player.view and player.view.hand)
    assert servers == [[]]
    assert player.view.addresses == ()


@pytest.mark.parametrize("unsaved_seconds", [0.5, 3600], ids=["meanwhile", "as it ends"])
def test_practice_is_dealt_first_and_then_saved_whole(party, monkeypatch, unsaved_seconds):
    monkeypatch.setattr("tabletop.session.practice._UNSAVED_SECONDS", unsaved_seconds)
    player = party.launch(HostOptions(name="Snik", practice=True, bots=3), "solo")
    player.until(lambda: player.view and player.view.in_play)
    if unsaved_seconds < 1:
        player.hears(Placed)
    else:
        assert not (player.folders.data / FILE_NAME).exists()
    assert player.ask(Say(words("Fools!"))) is None
    player.until(lambda: player.story[-1].lead.kind == "say")
    player.hang_up()

    place, entries = saved(player.folders.data.parent, Role.PRACTICE)
    assert (place.name, place.you) == ("Snik", player.view.you)
    assert [entry.seen_by(place.you) for entry in entries[: len(player.story)]] == player.story
    with Database(player.folders.data) as database:
        assert len(SavedJournal(database, place.id).cards(player.view.deck)) == player.view.deck_size


def test_no_root_certificates_are_read(party):
    party.join(party.host().address).seated()
    assert QSslConfiguration.defaultConfiguration().caCertificates() == []


def test_a_busy_port_gives_way_to_another(party):
    first = party.host()
    second = party.host(home="second", name="Usurper", port=first.address.port)

    assert second.address.port != first.address.port
    assert party.join(second.address).seated().view.name == "Usurper"
