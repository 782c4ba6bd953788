"""One program's end of one table, with all that it holds open. The store is imported late, for practice's sake."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QLockFile, QObject

from tabletop.client.guest import Guest
from tabletop.client.notices import Notice, Placed, Trouble, Unsent
from tabletop.net import sockets
from tabletop.net.clock import QtClock
from tabletop.protocol.journal import NotSaved
from tabletop.protocol.reasons import Reason
from tabletop.store.folders import Folders

if TYPE_CHECKING:
    from tabletop.store.database import Database
    from tabletop.store.places import Place, SavedJournal

Tell = Callable[[Notice], None]

_BUSY_SECONDS = 2.0  # the sockets wait meanwhile, and a greeting is due in five
_GOODBYE_POLL_SECONDS = 0.02


class Endpoint(QObject):
    guest: Guest

    def __init__(self, folders: Folders, tell: Tell, parent: QObject | None) -> None:
        super().__init__(parent)
        self.clock = QtClock(self)
        self.folders = folders
        self._tell = tell
        self._database: Database | None = None
        self._journal: SavedJournal | None = None
        self._lock: QLockFile | None = None

    def start(self) -> None:
        """Raises `Failure`, after which `release` is all that is left to do."""
        raise NotImplementedError

    def stop(self, done: Callable[[], None], for_good: bool = True) -> None:
        """Say goodbye, let it reach the others, and release everything."""
        deadline = self.clock.now() + sockets.FAREWELL_SECONDS

        def finish() -> None:
            if self._lingers() or (not self._goodbye_is_said() and self.clock.now() < deadline):
                self.clock.later(_GOODBYE_POLL_SECONDS, finish)
                return
            self.release()
            done()

        self._say_goodbye(for_good)
        self.clock.later(0, finish)

    def release(self) -> None:
        self.clock.stop()
        self._journal = None
        if self._database is not None:
            self._database.close()
            self._database = None
        if self._lock is not None:
            self._lock.unlock()

    def keep_draft(self, draft: Unsent) -> None:
        self._note(draft=msgspec.json.encode(draft).decode())

    def show_next_address(self) -> None:
        """Only a host has any."""

    def _say_goodbye(self, for_good: bool) -> None:
        raise NotImplementedError

    def _goodbye_is_said(self) -> bool:
        return True

    def _lingers(self) -> bool:
        """Whether to stay a little after the goodbye. It keeps its own time."""
        return False

    def _open_database(self) -> "Database":
        from tabletop.store.database import Database

        self._database = Database(self.folders.data, _BUSY_SECONDS)
        if self._database.set_aside:
            self._tell(Trouble(Reason.DATABASE_DAMAGED, str(self._database.set_aside)))
        return self._database

    def _take(self, database: "Database", place: "Place") -> "SavedJournal | None":
        from tabletop.session.place_locks import lock_place
        from tabletop.store.places import SavedJournal

        self._lock = lock_place(self.folders, place)
        if self._lock is None:
            return None
        self._journal = SavedJournal(database, place.id)
        self._tell(Placed(place.id))
        with contextlib.suppress(msgspec.DecodeError):
            self._tell(msgspec.json.decode(place.draft, type=Unsent))
        return self._journal

    def _note(self, **columns: object) -> None:
        # These are conveniences. A failing disk is reported where it costs a move or the story.
        if self._journal is not None:
            with contextlib.suppress(NotSaved):
                self._journal.note(**columns)
