"""Fixtures that put real hosts and guests on real sockets. A conftest imports them."""

import contextlib
import itertools
import socket

import pytest
from PySide6.QtCore import QEvent, QObject

from tabletop.client.notices import Admitted, Answer, News, Parted, Trouble
from tabletop.protocol.address import Address, read_address
from tabletop.protocol.requests import Say
from tabletop.session.launch_options import HostOptions, JoinOptions
from tabletop.session.table_thread import TableThread
from tabletop.store.folders import Folders
from tabletop.text import plain, words
from tests.support.lan import Lan, NoNamespaces
from tests.support.peers import LOOPBACK, Peer
from tests.support.programs import CODE, PATIENCE, Program


class Player(QObject):
    """What a window would know, from a `TableThread` on its own thread."""

    def __init__(self, options, home, qtbot):
        super().__init__()
        self.home, self._qtbot = home, qtbot
        self.notices, self.story, self.view, self.ended = [], [], None, False
        self._requests = itertools.count()
        self.folders = Folders(*(home / name for name in ("data", "config", "cache", "logs")))
        self.table_thread = TableThread(options, self.folders, self)
        self.table_thread.heard.connect(self._hear)
        self.table_thread.ended.connect(self._end)

    def _hear(self, notice):
        self.notices.append(notice)
        match notice:
            case Admitted(afresh=True):
                self.story = []
            case News():
                self.story += notice.entries
                self.view = notice.view or self.view
            case Parted():
                self.view = None

    def _end(self):
        self.ended = True

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE * 1000)
        return condition()

    def all(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)]

    def hears(self, kind, count=1):
        return self.until(lambda: self.all(kind)[count - 1 :])[0]

    def seated(self):
        self.until(lambda: self.view or any(parted.for_good for parted in self.all(Parted)))
        assert self.view, self.all(Parted)
        return self

    @property
    def address(self):
        return read_address(self.seated().view.addresses[0])

    @property
    def troubles(self):
        return [trouble.why for trouble in self.all(Trouble)]

    @property
    def said(self):
        return [plain(entry.lead.text) for entry in self.story if entry.lead.kind == "say"]

    def send(self, request):
        request.id = f"{id(self)}-{next(self._requests)}"
        self.table_thread.ask(request)
        return request.id

    def answer_to(self, id):
        """Why it was refused, or None."""
        return self.until(lambda: [answer for answer in self.all(Answer) if answer.id == id])[0].why

    def ask(self, request):
        return self.answer_to(self.send(request))

    def say(self, text):
        return self.ask(Say(words(text)))

    def hang_up(self, for_good=True):
        if not self.ended:
            self.table_thread.stop(for_good)
            self.until(lambda: self.ended)


class Party(contextlib.ExitStack):
    """Starts players, programs and bare sockets, and ends them all after the test."""

    def __init__(self, folder, qtbot):
        super().__init__()
        self.folder, self._qtbot = folder, qtbot

    def launch(self, options, home):
        player = Player(options, self.folder / home, self._qtbot)
        self.callback(player.hang_up, for_good=False)
        return player

    def host(self, home="host", **options):
        return self.launch(HostOptions(**{"name": "Rigor", "code": CODE, "port": 0} | options), home)

    def join(self, *addresses, home="guest", **options):
        return self.launch(JoinOptions(addresses=addresses, **{"name": "Snik", "code": CODE} | options), home)

    def run(self, home, *arguments, **options):
        return self.enter_context(Program(self.folder / home, *arguments, **options))

    def closing(self, thing):
        return self.enter_context(contextlib.closing(thing))

    def peer(self, port):
        return self.closing(Peer(socket.create_connection((LOOPBACK, port), PATIENCE)))

    def closed_port(self):
        """Held for the whole test, so that nobody else's program can take it."""
        held = self.closing(socket.socket())
        held.bind((LOOPBACK, 0))
        return Address(LOOPBACK, held.getsockname()[1])


@pytest.fixture
def party(tmp_path, qtbot, qapp):
    with Party(tmp_path, qtbot) as made:
        yield made
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def lan():
    with Lan() as made:
        try:
            made.computer(eth0="10.0.0.1/24").firewall()
        except NoNamespaces as error:
            pytest.skip(f"network namespaces with veth and nftables cannot be made here: {error}")
        yield made
