"""Hosting a table for others: its saved journal, its port and its beacon."""

import math
import secrets

from PySide6.QtCore import QObject

from tabletop.client.guest import Ticket, new_secret
from tabletop.client.notices import Trouble
from tabletop.client.transcript import ROUNDS_KEPT
from tabletop.host.admission import checked_name
from tabletop.net.discovery import Beacon
from tabletop.net.server import Server
from tabletop.protocol import limits
from tabletop.protocol.discovery import Answer
from tabletop.protocol.reasons import Failure, Reason
from tabletop.session.awake import StayAwake
from tabletop.session.endpoint import Tell
from tabletop.session.launch_options import HostOptions
from tabletop.session.own_table import OwnTable
from tabletop.session.site import TableSite
from tabletop.session.site_words import in_every_language
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import Place, Role, SavedJournal, add_place
from tabletop.store.unfinished_tables import place_to_resume
from tabletop.wording.language import tr
from tabletop.wording.prompts import DECISIONS


class Hosting(OwnTable):
    def __init__(self, options: HostOptions, folders: Folders, tell: Tell, parent: QObject | None = None) -> None:
        super().__init__(options, folders, tell, parent)
        self.server: Server | None = None
        self._beacon: Beacon | None = None
        self._awake = StayAwake()
        self._closed_at = self._last_asked = -math.inf

    def _start(self) -> None:
        database = self._open_database()
        place = self._find_place(database)
        journal = self._take(database, place)
        if journal is None:
            raise Failure(Reason.TABLE_IN_USE)
        self._secret, self._you = place.secret, place.you
        self._make_host(place.table_id, journal)
        if damaged := self.host.table.damaged:
            rounds = ", ".join(tr("Round {round}").format(round=max(round, 1)) for round in dict.fromkeys(damaged))
            self._tell(Trouble(Reason.ENTRY_DAMAGED, rounds))
        port = self._listen(place, journal)
        self._open_and_sit_down(place.name)
        journal.note(port=port, closed=False)

    def _listen(self, place: Place, journal: SavedJournal) -> int:
        self.host.use_a_browser = lambda: in_every_language(DECISIONS["cannot_draw"])
        site = TableSite(self.host, journal, self._shelf.pictures, self.folders, place.id, self)
        self.server = Server(self.host, site, self)
        self.server.listen(self._options.port_to_try(place.port))
        self._beacon = Beacon(self._answer, self)
        self._awake.hold()
        return self.server.port

    def show_next_address(self) -> None:
        if self.server is not None:
            self.server.show_next_address()

    def _find_place(self, database: Database) -> Place:
        options = self._options
        if not options.resume:
            return add_place(database, Role.HOST, secrets.token_hex(16), checked_name(options.name), new_secret())
        if place := place_to_resume(database, options.place):
            return place
        raise Failure(Reason.NOTHING_TO_RESUME)

    def _answer(self) -> Answer:
        greeting, port = self.host.greeting(), self.server.port if self.server else 0
        return Answer(greeting.protocol, greeting.table, greeting.name, greeting.heads, port)

    def _say_goodbye(self, for_good: bool) -> None:
        # A phone fetches its stories over HTTP, and the last round may have ended this very moment.
        if self.host.has_phones() and self.host.table.round_number and self._beacon is not None:
            self._closed_at = self._last_asked = self.clock.now()
            self._beacon.close()
        else:
            self._stop_listening()
        super()._say_goodbye(for_good)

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
        super().release()

    def _stop_listening(self) -> None:
        for listener in (self._beacon, self.server):
            if listener is not None:
                listener.close()

    def ticket(self, table: str, name: str) -> Ticket:
        """The window of a very long table starts with its latest rounds."""
        first = self.host.table.round_number - ROUNDS_KEPT + 1
        if first <= 1 or self._journal is None:
            return super().ticket(table, name)
        return Ticket(self._secret, self._you, [e.seen_by(self._you) for e in self._journal.names_before(first)])
