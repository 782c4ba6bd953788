"""A table on this computer: its host, its bots and the player's own seat."""

import random
import secrets
from collections.abc import Sequence

from PySide6.QtCore import QObject

from tabletop.bots.host_bots import HostBots
from tabletop.client.guest import Guest, Ticket
from tabletop.client.notices import Decks, Notice, Trouble
from tabletop.decks.shelf import Shelf
from tabletop.host.host import Host
from tabletop.host.local_link import link_locally
from tabletop.host.ports import Journal, Refusal
from tabletop.protocol import limits
from tabletop.protocol.journal import Entry, NotSaved
from tabletop.protocol.reasons import Failure
from tabletop.protocol.requests import AddBot, Hello
from tabletop.rules.sets import DRAWN
from tabletop.session.darkroom import Darkroom
from tabletop.session.endpoint import Endpoint, Tell
from tabletop.session.launch_options import HostOptions
from tabletop.store.folders import Folders
from tabletop.wording.glares import stock_reasons
from tabletop.wording.language import language


def roll(faces: int) -> int:
    return secrets.randbelow(faces) + 1


class OwnTable(Endpoint):
    host: Host

    def __init__(self, options: HostOptions, folders: Folders, tell: Tell, parent: QObject | None = None) -> None:
        super().__init__(folders, tell, parent)
        self.host_bots = HostBots(language(), random.Random(), self.clock, options.pace)
        self._options, self._shelf = options, Shelf(folders.data)
        self._darkroom = Darkroom(self._shelf.pictures, self)
        self._secret = self._you = ""

    def start(self) -> None:
        try:
            self._start()
        except Refusal as refusal:
            raise Failure(refusal.why) from refusal

    def release(self) -> None:
        self._darkroom.close()
        super().release()

    def _start(self) -> None:
        raise NotImplementedError

    def _make_host(self, table_id: str, journal: Journal) -> None:
        self.host = self.host_bots.host = Host(
            table_id,
            journal,
            self._shelf.mix,
            self.host_bots,
            self._darkroom,
            roll,
            self.clock,
            self._not_saved,
            stock_reasons(),
        )

    def _open_and_sit_down(self, name: str) -> None:
        options = self._options
        choices = {
            "mode": options.mode and options.mode.value,
            "decks": options.decks,
            "rules": options.rules,
            "length": options.length,
            "house": options.house,
        }
        self.host.open(options.code, **{choice: chosen for choice, chosen in choices.items() if chosen})
        hello = Hello(limits.PROTOCOL, "", name, options.portrait, bot=options.bot, draws=DRAWN)
        self.guest = Guest(hello, self, self.clock, self._hear)
        link_locally(self.guest, self.host, self.clock)
        for _ in range(0 if self.host.table.players else options.bots):
            self.guest.ask(AddBot())

    def _hear(self, notice: Notice) -> None:
        self._tell(notice)

    def _not_saved(self, error: NotSaved) -> None:
        self._tell(Trouble(error.why, error.detail))

    def _say_goodbye(self, for_good: bool) -> None:
        self.host.close()
        # A round left unfinished is offered again on the home page.
        self._note(closed=self.host.table.playing is None)

    # The own seat's ticket store. Its story is the journal itself.

    def ticket(self, table: str, name: str) -> Ticket:
        return Ticket(self._secret)

    def admitted(self, you: str, afresh: bool) -> None:
        self._you = you
        self._note(you=you)

    def write(self, entries: Sequence[Entry], decks: Decks) -> None:
        pass
