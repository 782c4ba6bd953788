"""A player's favourites, notes and excuses: changed at once in memory, and saved behind their back."""

import logging
from collections import deque
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.protocol.reasons import Failure, Reason
from tabletop.store.card_notes import CardNote, Excuse, Favourite, Note, StruckOut
from tabletop.widgets.context import Context
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

RETRY_MILLISECONDS = 3000


class NoteStore(QObject):
    changed = Signal()
    opened = Signal()
    state_changed = Signal()  # `saved` or `trouble`

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.favourites: set[str] = set()
        self.texts: dict[str, str] = {}
        self.excuses: dict[str, list[Excuse]] = {}
        self.is_open = False
        self._context = context
        self._opening = False
        self._unsaved: deque[CardNote] = deque()  # this thread appends, the saving thread takes what it has saved
        self._early: list[CardNote] = []  # added before the saved ones were read, and newer than they
        self._error: BaseException | None = None
        self._set_aside: Path | None = None
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.catch_up)

    @classmethod
    def of(cls, context: Context) -> "NoteStore":
        """One for all rooms. It outlives them, so a save that failed is still tried again."""
        return context.findChild(cls) or cls(context)

    @property
    def saved(self) -> bool:
        return not self._unsaved

    @property
    def stuck(self) -> bool:
        return self._error is not None and not self.saved

    @property
    def trouble(self) -> str:
        if isinstance(self._error, Failure):
            cause = sentence(self._error.why, self._error.detail)
        elif self._error is not None:
            cause = tr("The disk may be full or read-only ({error}).").format(error=self._error)
        else:
            return sentence(Reason.DATABASE_DAMAGED, str(self._set_aside)) if self._set_aside else ""
        if self.saved:
            return tr("Your notes cannot be read yet.") + " " + cause
        return tr("Your latest changes are not saved yet. The game keeps trying.") + " " + cause

    def add(self, card_note: CardNote) -> None:
        self._unsaved.append(card_note)
        if not self.is_open:
            self._early.append(card_note)
        self._apply(card_note)
        self.changed.emit()
        self.state_changed.emit()
        if self._error is None:  # or every key would queue one more wait for a locked file
            self.catch_up()

    def catch_up(self) -> None:
        """Read the notes if they have not been read, and save what has not been saved."""
        if not self.is_open and not self._opening:
            self._opening = True
            self._context.in_background(self._read, self, self._take, self._fail)
        if self._unsaved:
            self._context.in_background(self._save, self, self._succeed, self._fail)

    def _apply(self, card_note: CardNote) -> None:
        match card_note:
            case Favourite(card, favourite):
                (self.favourites.add if favourite else self.favourites.discard)(card)
            case Note(card, text):
                self.texts[card] = text
            case Excuse(card):
                if card_note not in self.excuses.setdefault(card, []):
                    self.excuses[card].append(card_note)
            case StruckOut(excuse):
                self.excuses[excuse.card] = [kept for kept in self.excuses.get(excuse.card, []) if kept != excuse]

    def _read(self) -> list[CardNote]:
        from tabletop.store.card_note_queries import read_card_notes
        from tabletop.store.database import Database

        with Database(self._context.folders.data) as database:
            self._set_aside = database.set_aside or self._set_aside
            return read_card_notes(database)

    def _save(self) -> None:
        from tabletop.store.card_note_queries import save_card_notes
        from tabletop.store.database import Database

        # Keys typed during one slow save all go in the next.
        if batch := self._unsaved.copy():
            with Database(self._context.folders.data) as database:
                self._set_aside = database.set_aside or self._set_aside
                save_card_notes(database, batch)
            for _ in batch:
                self._unsaved.popleft()

    def _take(self, notes: list[CardNote]) -> None:
        if self.is_open:
            return
        self.excuses.clear()
        for card_note in notes + self._early:
            self._apply(card_note)
        self.is_open = True
        self.opened.emit()
        self._succeed(None)

    def _succeed(self, _: None) -> None:
        recovered, self._error = self._error is not None, None
        self.state_changed.emit()
        if recovered:
            self.catch_up()

    def _fail(self, error: BaseException) -> None:
        if self._error is None:
            logging.getLogger(__name__).warning("The card room's notes are out of reach: %s", error)
        self._error, self._opening = error, False
        self._retry.start()
        self.state_changed.emit()
