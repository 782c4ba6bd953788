"""Joining someone else's table: the link to it, and this computer's own copy of the story."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from tabletop.client.guest import Guest, Ticket, has_proved, new_request_id, new_secret
from tabletop.client.notices import Admitted, Answer, Decks, News, Notice, Parted, Trouble
from tabletop.decks.shelf import Shelf
from tabletop.net.client import Client
from tabletop.protocol import limits
from tabletop.protocol.events import Damaged
from tabletop.protocol.journal import Entry, NotSaved
from tabletop.protocol.reasons import Failure, Reason
from tabletop.protocol.requests import Hello, Leave
from tabletop.protocol.view import View
from tabletop.rules.sets import DRAWN
from tabletop.session.endpoint import Endpoint, Tell
from tabletop.session.launch_options import JoinOptions
from tabletop.session.picture_downloads import PictureDownloads
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import Role, add_place, find_places
from tabletop.text import sanitize


class Joining(Endpoint):
    def __init__(self, options: JoinOptions, folders: Folders, tell: Tell, parent: QObject | None = None) -> None:
        super().__init__(folders, tell, parent)
        self._role = Role.WATCHER if options.watch else Role.GUEST
        self._saved_role: Role | None = None
        self._you = self._leaving = ""
        self._linked = False
        self._saving = True
        name = sanitize(options.name)
        hello = Hello(limits.PROTOCOL, "", name, options.portrait, options.code, options.watch, options.bot)
        hello.draws = DRAWN
        self.guest = Guest(hello, self, self.clock, self._hear, options.table)
        self.client = Client(self.guest, options.addresses, self)
        self._downloads = PictureDownloads(Shelf(folders.data).pictures, lambda: self.client.reached, tell, self)

    def start(self) -> None:
        try:
            self._open_database()
        except Failure as failure:
            self._tell(Trouble(failure.why, failure.detail))
        self.client.try_next()

    def _hear(self, notice: Notice) -> None:
        match notice:
            case Admitted() if notice.pass_:
                self._linked = True
                self.client.admitted()
            case Parted():
                self._linked = False
                self.client.parted()
                if notice.again:
                    return
                if notice.why in (Reason.CLOSED, Reason.KICKED):
                    self._note(closed=True)
            case News(view=View() as view) if me := view.seat(view.you):
                self._play_the_role(Role.WATCHER if me.player.watching else Role.GUEST)
            case Answer() if notice.id == self._leaving:
                self._linked = False
                return
        self._tell(notice)
        self._downloads.hear(notice)

    def _play_the_role(self, role: Role) -> None:
        if role != self._saved_role:
            self._saved_role = role
            self._note(role=role)

    def _say_goodbye(self, for_good: bool) -> None:
        if not for_good:
            self._linked = False
            return
        self._note(closed=True)
        if self._linked:
            self._leaving = new_request_id()
            self.guest.ask(Leave(id=self._leaving))

    def _goodbye_is_said(self) -> bool:
        return not self._linked

    def release(self) -> None:
        self.guest.abandon()
        self.client.stop()
        self._downloads.stop()
        super().release()

    # The guest's ticket store.

    def ticket(self, table: str, name: str) -> Ticket:
        try:
            return self._saved_ticket(self._database, table, name) if self._database else Ticket()
        except Failure as error:
            self._give_up_saving(error)
            return Ticket()

    def _saved_ticket(self, database: Database, table: str, name: str) -> Ticket:
        """The latest place at this table that no other running program holds, or a new one.

        One who left may come back in the other role. One who did not is only opening a second screen.
        """
        other = find_places(database, Role.GUEST if self._role is Role.WATCHER else Role.WATCHER, table)
        for place in find_places(database, self._role, table) + [place for place in other if place.closed]:
            if journal := self._take(database, place):
                entries = journal.entries()
                # With a damaged story the seat is still good, and the host tells it again.
                whole = not any(isinstance(entry.lead, Damaged) for entry in entries)
                return Ticket(place.secret, place.you, entries if whole else (), journal.decks(), has_proved(entries))
        place = add_place(database, self._role, table, name, new_secret())
        # A second program, started at the same moment, may have taken even this one.
        return Ticket(place.secret) if self._take(database, place) else Ticket()

    def admitted(self, you: str, afresh: bool) -> None:
        self._you = you
        if self._journal is not None and self._saving:
            try:
                if afresh:
                    self._journal.forget_story()
                self._journal.note(you=you, host=self.client.address.host, port=self.client.address.port, closed=False)
            except NotSaved as error:
                self._give_up_saving(error)

    def write(self, entries: Sequence[Entry], decks: Decks) -> None:
        if self._journal is not None and self._saving:
            try:
                for deck, cards in decks.items():
                    self._journal.freeze(deck, cards)
                if entries:
                    self._journal.copy_down(entries, self._you)
            except NotSaved as error:
                self._give_up_saving(error)

    def _give_up_saving(self, error: Failure) -> None:
        # For the rest of this run, so that the saved story has no gap. The next run catches up from its end.
        self._saving = False
        self._tell(Trouble(Reason.STORY_NOT_SAVED, error.detail))
