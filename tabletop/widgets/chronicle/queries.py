"""The window's trips to the database. Each runs off the GUI thread, and the module is first imported there."""

from dataclasses import dataclass

from tabletop.chronicle.evening_document import EveningDocument, tell_evening
from tabletop.chronicle.export import export_evening, export_round
from tabletop.chronicle.story_document import StoryDocument, tell
from tabletop.decks.pictures import Pictures
from tabletop.protocol.reasons import Reason
from tabletop.session.place_locks import lock_place
from tabletop.stems import folded, mentions
from tabletop.store import archive
from tabletop.store.archive import RoundLabel
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import Role, find_places
from tabletop.text import plain
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence


@dataclass(frozen=True)
class Contents:
    query: str
    saved: int
    found: list[RoundLabel]  # evening by evening


@dataclass(frozen=True)
class Reading:
    id: int
    document: StoryDocument
    query: str
    found: list[list[int]]  # the passages that match it: of the story, and of the whispers


class Queries:
    def __init__(self, folders: Folders, pictures: Pictures) -> None:
        self._folders, self._pictures = folders, pictures
        self.warning = ""

    def contents(self, query: str) -> Contents:
        with self._open() as database:
            labels = archive.list_rounds(database)
            found = archive.search_rounds(database, labels, query)
        newest = {label.place: label.id for label in reversed(labels)}
        found.sort(key=lambda label: -newest[label.place])
        return Contents(query, len(labels), found)

    def round(self, id: int) -> archive.SavedRound:
        with self._open() as database:
            if (saved := archive.read_round(database, id)) is None:
                raise Complaint(tr("That round is no longer in the chronicle."))
        return saved

    def read(self, id: int, query: str) -> Reading:
        document, wanted = tell(self.round(id), self._pictures), folded(query)
        found = [
            [row for row, p in enumerate(passages) if wanted and mentions(f"{p.heading} {plain(p.text)}", wanted)]
            for passages in (document.story, document.whispers)
        ]
        return Reading(id, document, query, found)

    def read_evening(self, place: int) -> EveningDocument:
        return tell_evening(self._evening(place), self._pictures)

    def export(self, id: int, format: str) -> bytes:
        return export_round(self.round(id), format, self._pictures)

    def export_evening(self, place: int, format: str) -> bytes:
        return export_evening(self._evening(place), format, self._pictures)

    def delete(self, label: RoundLabel) -> None:
        with self._open() as database:
            place = next(place for place in find_places(database, Role(label.role)) if place.id == label.place)
            # Whoever sits at that table holds this lock. Holding it here keeps them from sitting down meanwhile.
            lock = lock_place(self._folders, place)
            try:
                archive.delete_round(database, label.id, table_is_open=lock is None)
            except archive.StillOnTheTable as refusal:
                raise Complaint(
                    tr("This round is still on the table. Delete it once the table has moved on or closed.")
                    if refusal.table_is_open
                    else tr("This round can still be resumed. First finish it, or dismiss its table on the home page.")
                ) from refusal
            finally:
                if lock is not None:
                    lock.unlock()

    def _evening(self, place: int) -> list[archive.SavedRound]:
        with self._open() as database:
            if not (rounds := archive.read_evening(database, place)):
                raise Complaint(tr("This evening has no rounds in the chronicle."))
        return rounds

    def _open(self) -> Database:
        database = Database(self._folders.data)
        if database.set_aside:
            self.warning = sentence(Reason.DATABASE_DAMAGED, str(database.set_aside))
        return database
