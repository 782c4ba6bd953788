"""Practice against bots. Nobody else depends on it, so it is dealt first and saved a moment later."""

import secrets
from collections.abc import Sequence

from tabletop.client.guest import new_secret
from tabletop.client.notices import News, Notice, Trouble
from tabletop.host.admission import checked_name
from tabletop.host.ports import Journal
from tabletop.protocol.cards import Card
from tabletop.protocol.journal import Entry, Record
from tabletop.protocol.reasons import Failure, Reason
from tabletop.protocol.requests import Crown, Start
from tabletop.protocol.view import LOBBY
from tabletop.session.own_table import OwnTable

_UNSAVED_SECONDS = 1.0  # in which the table is drawn; loading the store would take a third of that


class _EarlyJournal:
    """In memory, until it is given a journal on disk."""

    def __init__(self) -> None:
        self._records: list[Record] = []
        self._decks: dict[str, Sequence[Card]] = {}
        self._saved: Journal | None = None

    def move_to(self, saved: Journal) -> None:
        for deck, cards in self._decks.items():
            saved.freeze(deck, cards)
        saved.append(self._records)
        self._records, self._decks, self._saved = [], {}, saved

    def append(self, records: Sequence[Record]) -> None:
        if self._saved:
            self._saved.append(records)
        else:
            self._records += records

    def records(self, after: int = 0) -> Sequence[Record]:
        return self._saved.records(after) if self._saved else self._records[after:]

    def entries(self, after: int, most: int) -> Sequence[Entry]:
        if self._saved:
            return self._saved.entries(after, most)
        return [record.entry for record in self._records[after : after + most]]

    def freeze(self, deck: str, cards: Sequence[Card]) -> None:
        if self._saved:
            self._saved.freeze(deck, cards)
        else:
            self._decks[deck] = cards

    def cards(self, deck: str) -> Sequence[Card]:
        return self._saved.cards(deck) if self._saved else self._decks.get(deck, ())

    # Practice is never resumed.

    def checkpoint(self) -> bytes:
        return b""

    def keep_checkpoint(self, checkpoint: bytes) -> None:
        pass


class Practice(OwnTable):
    def _start(self) -> None:
        self._name, self._secret = checked_name(self._options.name), new_secret()
        self._early = _EarlyJournal()
        self._deal_is_due = self._saving_is_due = True
        self._make_host(secrets.token_hex(16), self._early)
        self._open_and_sit_down(self._name)
        self.clock.later(_UNSAVED_SECONDS, self._begin_saving)

    def _hear(self, notice: Notice) -> None:
        super()._hear(notice)
        view = notice.view if isinstance(notice, News) else None
        if self._deal_is_due and view and view.phase == LOBBY and len(view.seats) > self._options.bots:
            self._deal_is_due = False
            if self._options.as_goblin:
                self.guest.ask(Crown(0, view.goblins[0].player.id))
            self.guest.ask(Start(1))

    def _begin_saving(self) -> None:
        from tabletop.store.places import Role, add_place

        if not self._saving_is_due:
            return
        self._saving_is_due = False
        try:
            database = self._open_database()
            place = add_place(database, Role.PRACTICE, self.host.table.id, self._name, self._secret)
            if journal := self._take(database, place):
                journal.note(you=self._you)
                self._early.move_to(journal)
        except Failure as failure:
            self._tell(Trouble(Reason.STORY_NOT_SAVED, failure.detail))

    def _say_goodbye(self, for_good: bool) -> None:
        self._begin_saving()
        super()._say_goodbye(for_good)
