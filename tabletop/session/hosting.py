"""Hosting a table: its journal, its port, its bots and the host's own seat."""

import math
import random
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from tabletop.bots.host_bots import HostBots
from tabletop.client.guest import Guest, Ticket, new_secret
from tabletop.client.notices import Decks, News, Notice, Trouble
from tabletop.decks.shelf import Shelf
from tabletop.host.admission import checked_name
from tabletop.host.host import Host
from tabletop.host.local_link import link_locally
from tabletop.host.ports import Refusal
from tabletop.protocol import limits
from tabletop.protocol.discovery import Answer
from tabletop.protocol.journal import Entry, NotSaved
from tabletop.protocol.reasons import Failure, Reason
from tabletop.protocol.requests import AddBot, Crown, Hello, Start
from tabletop.protocol.view import LOBBY, View
from tabletop.rules.sets import DRAWN
from tabletop.session.awake import StayAwake
from tabletop.session.darkroom import Darkroom
from tabletop.session.endpoint import Endpoint, Tell
from tabletop.session.launch_options import HostOptions
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import Place, Role, SavedJournal, add_place
from tabletop.store.unfinished_tables import place_to_resume
from tabletop.wording.glares import stock_reasons
from tabletop.wording.language import language, tr
from tabletop.wording.prompts import DECISIONS

if TYPE_CHECKING:
    from tabletop.net.discovery import Beacon
    from tabletop.net.server import Server

_ROUNDS_RETOLD = 30


def roll(faces: int) -> int:
    return secrets.randbelow(faces) + 1


class Hosting(Endpoint):
    host: Host

    def __init__(self, options: HostOptions, folders: Folders, tell: Tell, parent: QObject | None = None) -> None:
        super().__init__(folders, tell, parent)
        self.server: Server | None = None
        self.host_bots = HostBots(language(), random.Random(), self.clock, options.pace)
        self._options, self._darkroom = options, Darkroom(Shelf(folders.data).pictures, self)
        self._beacon: Beacon | None = None
        self._awake = StayAwake()
        self._secret = self._you = ""
        self._closed_at = self._last_asked = -math.inf
        self._practice_due = options.practice

    def start(self) -> None:
        try:
            self._start()
        except Refusal as refusal:
            raise Failure(refusal.why) from refusal

    def _start(self) -> None:
        options, database, shelf = self._options, self._open_database(), Shelf(self.folders.data)
        place = self._find_place(database)
        journal = self._take(database, place)
        if journal is None:
            raise Failure(Reason.TABLE_IN_USE)
        self._secret, self._you = place.secret, place.you
        self.host = self.host_bots.host = Host(
            place.table_id,
            journal,
            shelf.mix,
            self.host_bots,
            self._darkroom,
            roll,
            self.clock,
            self._not_saved,
            stock_reasons(),
        )
        if damaged := self.host.table.damaged:
            rounds = ", ".join(tr("Round {round}").format(round=max(round, 1)) for round in dict.fromkeys(damaged))
            self._tell(Trouble(Reason.ENTRY_DAMAGED, rounds))
        if not options.practice:
            self._listen(place, journal, shelf)
        choices = {
            "mode": options.mode and options.mode.value,
            "decks": options.decks,
            "rules": options.rules,
            "length": options.length,
            "house": options.house,
        }
        self.host.open(options.code, **{name: chosen for name, chosen in choices.items() if chosen})
        journal.note(port=self.server.port if self.server else 0, closed=False)
        hello = Hello(limits.PROTOCOL, "", place.name, options.portrait, bot=options.bot, draws=DRAWN)
        self.guest = Guest(hello, self, self.clock, self._hear)
        link_locally(self.guest, self.host, self.clock)
        for _ in range(0 if self.host.table.players else options.bots):
            self.guest.ask(AddBot())

    def _listen(self, place: Place, journal: SavedJournal, shelf: Shelf) -> None:
        # Imported here, so that practice does not wait for them.
        from tabletop.net.discovery import Beacon
        from tabletop.net.server import Server
        from tabletop.session.site import TableSite
        from tabletop.session.site_words import in_every_language

        self.host.use_a_browser = lambda: in_every_language(DECISIONS["cannot_draw"])
        site = TableSite(self.host, journal, shelf.pictures, self.folders, place.id, self)
        self.server = Server(self.host, site, self)
        self.server.listen(self._options.port_to_try(place.port))
        self._beacon = Beacon(self._answer, self)
        self._awake.hold()

    def show_next_address(self) -> None:
        if self.server is not None:
            self.server.show_next_address()

    def _find_place(self, database: Database) -> Place:
        options = self._options
        if not options.resume:
            role = Role.PRACTICE if options.practice else Role.HOST
            return add_place(database, role, secrets.token_hex(16), checked_name(options.name), new_secret())
        if place := place_to_resume(database, options.place):
            return place
        raise Failure(Reason.NOTHING_TO_RESUME)

    def _hear(self, notice: Notice) -> None:
        self._tell(notice)
        if self._practice_due and isinstance(notice, News) and notice.view is not None:
            self._begin_practice(notice.view)

    def _begin_practice(self, view: View) -> None:
        if view.phase == LOBBY and len(view.seats) > self._options.bots:
            self._practice_due = False
            if self._options.as_goblin:
                self.guest.ask(Crown(0, view.goblins[0].player.id))
            self.guest.ask(Start(1))

    def _answer(self) -> Answer:
        greeting, port = self.host.greeting(), self.server.port if self.server else 0
        return Answer(greeting.protocol, greeting.table, greeting.name, greeting.heads, port)

    def _not_saved(self, error: NotSaved) -> None:
        self._tell(Trouble(error.why, error.detail))

    def _say_goodbye(self, for_good: bool) -> None:
        # A phone fetches its stories over HTTP, and the last round may have ended this very moment.
        if self.host.has_phones() and self.host.table.round_number and self._beacon is not None:
            self._closed_at = self._last_asked = self.clock.now()
            self._beacon.close()
        else:
            self._stop_listening()
        self.host.close()
        # A round left unfinished is offered again on the home page.
        self._note(closed=self.host.table.playing is None)

    def _goodbye_is_said(self) -> bool:
        return self.server is None or self.server.is_idle()

    def _lingers(self) -> bool:
        now = self.clock.now()
        if self.server is not None and self.server.is_answering():
            self._last_asked = now
        return now < min(self._last_asked + limits.STORY_QUIET_SECONDS, self._closed_at + limits.STORY_GRACE_SECONDS)

    def release(self) -> None:
        self._stop_listening()
        self._awake.release()
        self._darkroom.close()
        super().release()

    def _stop_listening(self) -> None:
        for listener in (self._beacon, self.server):
            if listener is not None:
                listener.close()

    # The own seat's ticket store. Its story is the journal itself.

    def ticket(self, table: str, name: str) -> Ticket:
        """The window of a very long table starts with its latest rounds."""
        first = self.host.table.round_number - _ROUNDS_RETOLD + 1
        if first <= 1 or self._journal is None:
            return Ticket(self._secret)
        return Ticket(self._secret, self._you, [e.seen_by(self._you) for e in self._journal.names_before(first)])

    def admitted(self, you: str, afresh: bool) -> None:
        self._note(you=you)

    def write(self, entries: Sequence[Entry], decks: Decks) -> None:
        pass
